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
    SetOption {
        name: String,
        value: String,
    },
    /// `None` if it was refused: a move for the position before would be taken as real.
    Position(Option<Judge>),
    Ban(Vec<Move>),
    /// `None` if it was refused, which still calls for an answer.
    Go(Option<Box<Go>>),
    Perft(u32),
    PonderHit,
    Stop,
    Quit,
    /// Says what was wrong with a line.
    Complain(anyhow::Error),
    EndOfInput,
}

#[derive(Default)]
pub(super) struct Go {
    pub(super) limits: Limits,
    /// UCI's, by side and in milliseconds.
    clocks: [Clock; 2],
    /// UCCI's, which counts seconds unless `usemillisec` is set.
    own_clock: Clock,
    pub(super) moves_to_go: Option<u32>,
    pub(super) infinite: bool,
    pub(super) ponder: bool,
}

#[derive(Clone, Copy, Default)]
struct Clock {
    left: Option<u64>,
    increment: u64,
}

impl Go {
    /// The time that `side` has left, and its increment.
    pub(super) fn clock(&self, side: Side, in_milliseconds: bool) -> Option<(Duration, Duration)> {
        let (clock, unit) = match self.own_clock.left {
            Some(_) => (self.own_clock, if in_milliseconds { 1 } else { 1000 }),
            None => (self.clocks[side.index()], 1),
        };
        let time = |count: u64| Duration::from_millis(count.saturating_mul(unit));
        Some((time(clock.left?), time(clock.increment)))
    }
}

/// What `line` asks for. A bad line asks for a complaint, and then for whatever keeps a board
/// program from waiting for ever or from taking a wrong move.
pub(super) fn parse(line: &str) -> Vec<Command> {
    let words: Vec<_> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
    let Some((first, rest)) = words.split_first() else { return Vec::new() };
    let refused = |error, instead| vec![Command::Complain(error), instead];
    let set_up = |words| match position(words) {
        Ok(judge) => vec![Command::Position(Some(judge))],
        Err(error) => refused(error, Command::Position(None)),
    };
    vec![match (first.to_ascii_lowercase().as_str(), rest) {
        ("debug", _) => return Vec::new(),
        ("uci", _) => Command::Greet(Dialect::Uci),
        ("ucci", _) => Command::Greet(Dialect::Ucci),
        ("isready", _) => Command::IsReady,
        ("ucinewgame", _) | ("setoption", ["newgame"]) => Command::NewGame,
        ("setoption", ["name", rest @ ..]) => {
            let (name, value) = split_at_word(rest, "value");
            Command::SetOption { name: name.join(" "), value: value.join(" ") }
        }
        ("setoption", [name, value @ ..]) => {
            Command::SetOption { name: (*name).into(), value: value.join(" ") }
        }
        ("position", _) => return set_up(rest),
        // Programs made for the engine Cyclone leave out the word `position`.
        ("fen" | "startpos" | "moves", _) => return set_up(&words),
        (board, _) if board.contains('/') => return set_up(&words),
        ("banmoves", _) => {
            let ban = Command::Ban(rest.iter().filter_map(|word| word.parse().ok()).collect());
            match rest.iter().find_map(|word| word.parse::<Move>().err()) {
                Some(error) => return refused(error.into(), ban),
                None => ban,
            }
        }
        ("go", ["perft", depth]) => match depth.parse() {
            Ok(depth @ ..=7) => Command::Perft(depth),
            _ => return refused(anyhow!("go perft needs a depth from 0 to 7"), Command::Go(None)),
        },
        ("go", _) => match go(rest) {
            Ok(go) => Command::Go(Some(go.into())),
            Err(error) => return refused(error, Command::Go(None)),
        },
        ("ponderhit", _) => Command::PonderHit,
        ("stop", _) => Command::Stop,
        ("quit", _) => Command::Quit,
        _ => {
            let start: String = line.trim().chars().take(40).collect();
            Command::Complain(anyhow!("unknown command {start:?}"))
        }
    }]
}

fn split_at_word<'a>(words: &'a [&'a str], word: &str) -> (&'a [&'a str], &'a [&'a str]) {
    let index = words.iter().position(|&other| other == word);
    index.map_or((words, &[]), |index| (&words[..index], &words[index + 1..]))
}

fn position(words: &[&str]) -> anyhow::Result<Judge> {
    let (start, moves) = split_at_word(words, "moves");
    let start = match start {
        ["startpos"] | ["fen", "startpos"] => Position::start(),
        ["fen", fen @ ..] => fen.join(" ").parse()?,
        [board, ..] if board.contains('/') => start.join(" ").parse()?,
        _ => bail!("position needs `startpos` or `fen FEN`"),
    };
    let mut judge = Judge::new(start, MoveLimit::default());
    for (number, word) in (1..).zip(moves) {
        judge.play(word.parse()?).with_context(|| format!("move {number}, {word}, is illegal"))?;
    }
    Ok(judge)
}

fn go(words: &[&str]) -> anyhow::Result<Go> {
    let mut go = Go::default();
    let mut words = words.iter().copied().peekable();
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
        let side = if word.starts_with('b') { Side::Black } else { Side::Red };
        match word {
            "infinite" => go.infinite = true,
            "ponder" => go.ponder = true,
            "depth" => go.limits.depth = Some(small(number()?)),
            "mate" => go.limits.depth = Some(small(number()?).saturating_mul(6)),
            "nodes" => go.limits.nodes = Some(number()?),
            "movetime" => go.limits.time = Some(Duration::from_millis(number()?)),
            "movestogo" => go.moves_to_go = Some(small(number()?)).filter(|&moves| moves > 0),
            "wtime" | "btime" => go.clocks[side.index()].left = Some(number()?),
            "winc" | "binc" => go.clocks[side.index()].increment = number()?,
            "time" => go.own_clock.left = Some(number()?),
            "increment" => go.own_clock.increment = number()?,
            "searchmoves" | "banmoves" => {
                let Limits { only, banned, .. } = &mut go.limits;
                let moves = if word == "banmoves" { banned } else { only };
                while let Some(mv) = words.peek().and_then(|word| word.parse().ok()) {
                    moves.push(mv);
                    words.next();
                }
            }
            // The opponent's clock, an offer of a draw, or a word of some other engine.
            _ => {}
        }
    }
    Ok(go)
}
