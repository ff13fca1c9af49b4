//! Reads one line of UCI or UCCI.

use std::time::Duration;

use anyhow::{Context, anyhow, bail};

use super::Dialect;
use crate::model::board::{Move, Position, Side};
use crate::model::engine::Limits;
use crate::model::judge::{Judge, MoveLimit};

pub(super) enum Command {
    Greet(Dialect),
    IsReady,
    NewGame,
    SetOption { name: String, value: String },
    Position(Judge),
    Ban(Vec<Move>),
    Go(Go),
    Perft(u32),
    PonderHit,
    Stop,
    Quit,
}

#[derive(Default)]
pub(super) struct Go {
    pub(super) limits: Limits,
    pub(super) clock: Option<Duration>,
    pub(super) increment: Duration,
    pub(super) moves_to_go: Option<u32>,
    pub(super) infinite: bool,
    pub(super) ponder: bool,
}

/// What a command's meaning depends on.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub(super) turn: Side,
    /// UCCI's `time` and `increment` count seconds unless `usemillisec` is set.
    pub(super) milliseconds: bool,
}

/// `None` for a line that asks for nothing.
pub(super) fn parse(line: &str, setting: Setting) -> anyhow::Result<Option<Command>> {
    let words: Vec<_> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
    Ok(Some(match words[..] {
        [] | ["debug", ..] => return Ok(None),
        ["uci"] => Command::Greet(Dialect::Uci),
        ["ucci"] => Command::Greet(Dialect::Ucci),
        ["isready"] => Command::IsReady,
        ["ucinewgame"] | ["setoption", "newgame"] => Command::NewGame,
        ["setoption", "name", ref rest @ ..] => {
            let (name, value) = split_at_word(rest, "value");
            Command::SetOption { name: name.join(" "), value: value.join(" ") }
        }
        ["setoption", name, ref value @ ..] => {
            Command::SetOption { name: name.into(), value: value.join(" ") }
        }
        ["position", ref rest @ ..] => Command::Position(position(rest)?),
        ["banmoves", ref moves @ ..] => {
            Command::Ban(moves.iter().map(|word| word.parse()).collect::<Result<_, _>>()?)
        }
        ["go", "perft", depth] => {
            let depth = depth.parse().ok().filter(|&depth| depth <= 7);
            Command::Perft(depth.context("go perft needs a depth from 0 to 7")?)
        }
        ["go", ref rest @ ..] => Command::Go(go(rest, setting)?),
        ["ponderhit", ..] => Command::PonderHit,
        ["stop"] => Command::Stop,
        ["quit"] => Command::Quit,
        _ => bail!("unknown command {:?}", line.trim().chars().take(40).collect::<String>()),
    }))
}

fn split_at_word<'a>(words: &'a [&'a str], word: &str) -> (&'a [&'a str], &'a [&'a str]) {
    let index = words.iter().position(|&other| other == word);
    index.map_or((words, &[]), |index| (&words[..index], &words[index + 1..]))
}

fn position(words: &[&str]) -> anyhow::Result<Judge> {
    let (start, moves) = split_at_word(words, "moves");
    let start = match start {
        ["startpos"] => Position::start(),
        ["fen", fen @ ..] => fen.join(" ").parse()?,
        _ => bail!("position needs `startpos` or `fen FEN`"),
    };
    let mut judge = Judge::new(start, MoveLimit::default());
    for (number, word) in (1..).zip(moves) {
        judge.play(word.parse()?).with_context(|| format!("move {number}, {word}, is illegal"))?;
    }
    Ok(judge)
}

fn go(words: &[&str], setting: Setting) -> anyhow::Result<Go> {
    let mut go = Go::default();
    let mut words = words.iter().copied().filter(|&word| word != "draw").peekable();
    let ours = |word: &str| word.starts_with('w') == (setting.turn == Side::Red);
    let unit = Duration::from_millis(if setting.milliseconds { 1 } else { 1000 });
    while let Some(word) = words.next() {
        if word == "depth" && words.peek() == Some(&"infinite") {
            continue;
        }
        // A clock that has run out may be sent as a negative time.
        let mut number = || match words.next().map(str::parse::<i128>) {
            Some(Ok(number)) => Ok(number.clamp(0, u64::MAX.into()) as u64),
            _ => Err(anyhow!("go {word} needs a whole number")),
        };
        let small = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        match word {
            "infinite" => go.infinite = true,
            "ponder" => go.ponder = true,
            "depth" => go.limits.depth = Some(small(number()?)),
            "mate" => go.limits.depth = Some(small(number()?).saturating_mul(6)),
            "nodes" => go.limits.nodes = Some(number()?),
            "movetime" => go.limits.time = Some(Duration::from_millis(number()?)),
            "movestogo" => go.moves_to_go = Some(small(number()?)).filter(|&moves| moves > 0),
            "wtime" | "btime" if ours(word) => go.clock = Some(Duration::from_millis(number()?)),
            "winc" | "binc" if ours(word) => go.increment = Duration::from_millis(number()?),
            "time" => go.clock = Some(unit * small(number()?)),
            "increment" => go.increment = unit * small(number()?),
            "wtime" | "btime" | "winc" | "binc" | "opptime" | "oppincrement" | "oppmovestogo" => {
                number()?;
            }
            "searchmoves" => {
                while let Some(mv) = words.peek().and_then(|word| word.parse().ok()) {
                    go.limits.only.push(mv);
                    words.next();
                }
            }
            _ => bail!("go has no limit called {word:?}"),
        }
    }
    Ok(go)
}
