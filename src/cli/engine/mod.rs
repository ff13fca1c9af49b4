//! `xiangqi engine`: speaks UCI or UCCI on standard input and output.

mod command;
mod options;
mod player;
mod report;
mod work;

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Sender};
use std::thread;

use command::Command;
use player::Player;

/// Speak UCI or UCCI on standard input and output
#[derive(clap::Parser)]
#[command(version)]
pub(super) struct Arguments {}

/// The two protocols differ in a few words, and in how options and clocks are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Dialect {
    Uci,
    Ucci,
}

enum Event {
    Heard(Command),
    /// The search thread has nothing more to do.
    Done,
}

pub(super) fn run(_: Arguments) -> anyhow::Result<()> {
    let (events, inbox) = mpsc::channel();
    let mut player = Player::new(events.clone());
    thread::Builder::new().spawn(move || listen(&events))?;
    for event in inbox {
        if let Event::Heard(command) = event {
            player.hear(command)?;
        }
        if player.carry_on()?.is_break() {
            break;
        }
    }
    Ok(())
}

/// Never waits for a search, so that `stop` and `quit` are always heard.
fn listen(events: &Sender<Event>) {
    let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
    let commands = lines.flat_map(|line| command::parse(&String::from_utf8_lossy(&line)));
    for command in commands.chain([Command::EndOfInput]) {
        if events.send(Event::Heard(command)).is_err() {
            return;
        }
    }
}
