//! `xiangqi play`: a game against the computer in the terminal.

mod board;

use std::io::{self, BufRead, Write};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::model::board::{Move, Side};
use crate::model::coach::{self, HintStep};
use crate::model::engine::{Engine, Level, Turn};
use crate::model::game::Match;
use crate::model::judge::{Judge, MoveLimit};
use crate::model::notation::ReadError;
use crate::view::coaching::Coaching;

const THINKING_TIME: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The computer's level, 1 to 12
    #[arg(long, default_value = "3", value_parser = parse_level)]
    level: Level,
    /// Your side: red or black
    #[arg(long, default_value = "red", value_parser = parse_side)]
    side: Side,
    #[command(flatten)]
    start: super::StartOption,
    #[command(flatten)]
    language: super::LanguageOption,
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("the levels are 1 to 12")
}

fn parse_side(text: &str) -> Result<Side, &'static str> {
    Side::ALL
        .into_iter()
        .find(|side| side.name().eq_ignore_ascii_case(text))
        .ok_or("the sides are red and black")
}

struct Sitting<W> {
    /// It has no clock, so every moment is 0.
    game: Match<Judge>,
    engine: Engine,
    player: Side,
    coaching: Coaching,
    /// A move that would end the game by repetition is played once it is typed twice.
    warned_of: Option<Move>,
    out: W,
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    let words = arguments.language.words();
    let mut sitting = Sitting {
        game: Match::new(Judge::new(arguments.start.position()?, MoveLimit::default()), None),
        engine: Engine::new(16),
        player: arguments.side,
        coaching: Coaching { words, notation: words.language().notation() },
        warned_of: None,
        // It drops the colours where they are not wanted.
        out: anstream::stdout(),
    };
    writeln!(sitting.out, "{}", words.say("terminal-help"))?;
    let mut lines = io::stdin().lock().split(b'\n');
    let ruling = loop {
        if let Some(ruling) = sitting.game.judge().ruling() {
            sitting.show_board()?;
            break ruling;
        } else if sitting.game.turn() != sitting.player {
            sitting.computer_moves(arguments.level)?;
            continue;
        }
        sitting.show_board()?;
        match sitting.player_moves(&mut lines)? {
            Answer::Moved => {}
            Answer::Resigned => break sitting.game.resign(sitting.player, 0)?,
            Answer::Left => return Ok(writeln!(sitting.out, "\n{}", sitting.game.position())?),
        }
    };
    Ok(writeln!(sitting.out, "{}", words.ruling(ruling))?)
}

enum Answer {
    Moved,
    Resigned,
    Left,
}

impl<W: Write> Sitting<W> {
    fn show_board(&mut self) -> io::Result<()> {
        let last = self.game.judge().moves().last().copied();
        writeln!(self.out, "\n{}\n", board::draw(self.game.position(), last, self.player))
    }

    fn computer_moves(&mut self, level: Level) -> anyhow::Result<()> {
        let turn = Turn {
            strength: level.into(),
            seed: fastrand::u64(..),
            time: THINKING_TIME,
            book: true,
        };
        let Some(line) = self.engine.choose(self.game.judge(), &turn, &AtomicBool::new(false))
        else {
            return Ok(());
        };
        let mv = line.moves[0];
        let Coaching { words, notation } = self.coaching;
        let written = format!("{} ({mv})", notation.write(self.game.position(), mv));
        writeln!(self.out, "{}", words.with("terminal-reply", &[("move", written.into())]))?;
        Ok(self.game.play(mv, 0)?)
    }

    /// Asks until the position has changed, or the player has had enough.
    fn player_moves(
        &mut self,
        lines: &mut impl Iterator<Item = io::Result<Vec<u8>>>,
    ) -> io::Result<Answer> {
        let words = self.coaching.words;
        let status = if self.game.position().in_check() {
            "status-you-are-checked"
        } else {
            "status-your-move"
        };
        let mut remark = words.say(status);
        loop {
            write!(self.out, "{remark}\n> ")?;
            self.out.flush()?;
            let Some(line) = lines.next().transpose()? else { return Ok(Answer::Left) };
            remark = match String::from_utf8_lossy(&line).trim() {
                "quit" | "exit" => return Ok(Answer::Left),
                "resign" => return Ok(Answer::Resigned),
                "hint" => self.hint(),
                "fen" => self.game.position().to_string(),
                "" | "help" | "?" => words.say("terminal-help"),
                text => {
                    let changed = if text == "undo" { self.undo() } else { self.play(text) };
                    match changed {
                        Ok(()) => return Ok(Answer::Moved),
                        Err(why_not) => why_not,
                    }
                }
            };
        }
    }

    fn play(&mut self, text: &str) -> Result<(), String> {
        let position = *self.game.position();
        let Coaching { words, notation } = self.coaching;
        let mv = notation.read(&position, text).map_err(|error| match error {
            ReadError::Illegal(mv, refusal) => words.refusal(&position, mv, refusal),
            other => words.read_error(&other, self.player),
        })?;
        if let Some(warning) = self.game.warning(mv)
            && self.warned_of != Some(mv)
        {
            self.warned_of = Some(mv);
            return Err(format!(
                "{} {}",
                words.repetition(&position, &warning),
                words.say("terminal-again")
            ));
        }
        self.warned_of = None;
        self.game.play(mv, 0).map_err(|error| error.to_string())
    }

    fn undo(&mut self) -> Result<(), String> {
        let Some(ply) = self.game.before_last_move(self.player) else {
            return Err(self.coaching.words.say("terminal-nothing-to-undo"));
        };
        self.game.take_back(ply, 0);
        Ok(())
    }

    fn hint(&mut self) -> String {
        let hint = coach::hint(&mut self.engine, self.game.judge(), &AtomicBool::new(false));
        hint.map(|hint| self.coaching.hint(&hint, HintStep::Move)).unwrap_or_default()
    }
}
