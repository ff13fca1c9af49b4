//! `xiangqi engine`: speaks UCI or UCCI on standard input and output.

mod command;
mod options;
mod report;
mod session;

use std::io::{self, BufRead};

use session::Session;

#[derive(clap::Parser)]
pub(super) struct Arguments {}

/// The two protocols differ in a few words, and in how options and clocks are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Dialect {
    Uci,
    Ucci,
}

pub(super) fn run(_: Arguments) -> anyhow::Result<()> {
    let mut session = Session::new();
    for line in io::stdin().lock().split(b'\n') {
        if session.obey(&String::from_utf8_lossy(&line?))?.is_break() {
            return Ok(());
        }
    }
    // A script that pipes in its commands still gets its answer.
    Ok(session.await_search()?)
}
