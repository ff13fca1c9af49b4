//! Varied positions for games to start from.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fastrand::Rng;

use crate::scatter::{STREET, force, scatter};
use xiangqi_engine::{Engine, Level, Limits, Turn};
use xiangqi_rules::board::{Kind, Piece, Position, Side, Square};
use xiangqi_rules::judge::{Judge, MoveLimit};

/// A sensible opening that neither side has won, as a match needs.
pub(crate) fn balanced(engine: &mut Engine, random: &mut Rng) -> Position {
    loop {
        let plies = random.u32(6..=10);
        let position = play_loosely(engine, Position::start(), plies, 4, random);
        if lead(engine, position, 5000).is_some_and(|lead| lead.abs() <= 120) {
            return position;
        }
    }
}

/// An opening, a lopsided middle game or an ending, since the evaluation must know all three.
pub(crate) fn varied(engine: &mut Engine, random: &mut Rng) -> Position {
    loop {
        let (start, plies, level) = match random.u32(..100) {
            0..45 => (Position::start(), random.u32(4..=16), random.u8(2..=4)),
            45..70 => (wander(Position::start(), random.u32(2..=10), random), 2, 3),
            70..85 => (thin_out(Position::start(), 3, random), random.u32(6..=20), 2),
            _ => {
                let scattered = wander(Position::start(), random.u32(30..=80), random);
                (thin_out(scattered, random.u32(6..=14), random), 4, 4)
            }
        };
        let position = play_loosely(engine, start, plies, level, random);
        if lead(engine, position, 300).is_some_and(|lead| lead.abs() <= random.i32(250..900)) {
            return position;
        }
    }
}

/// Sparse and sharp, as street endgames are. Games from the opening seldom come to such positions.
pub(crate) fn street(engine: &mut Engine, random: &mut Rng) -> Position {
    loop {
        let position = scatter(&[force(STREET, random), force(STREET, random)], random);
        if lead(engine, position, 300).is_some_and(|lead| lead.abs() <= random.i32(400..1300)) {
            return position;
        }
    }
}

/// `None` if the game is over.
fn lead(engine: &mut Engine, position: Position, nodes: u64) -> Option<i32> {
    let judge = Judge::new(position, MoveLimit::default());
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    let analysis = engine.analyse(&judge, &limits, &AtomicBool::new(false), &mut |_| {});
    if judge.ruling().is_some() {
        return None;
    }
    analysis.lines.first().map(|line| line.score.centi())
}

fn play_loosely(
    engine: &mut Engine,
    mut position: Position,
    plies: u32,
    level: u8,
    random: &mut Rng,
) -> Position {
    let level = Level::new(level).unwrap_or(Level::MAX);
    for _ in 0..plies {
        let turn =
            Turn { strength: level.into(), seed: random.u64(..), time: Duration::MAX, book: false };
        let judge = Judge::new(position, MoveLimit::default());
        let Some(line) = engine.choose(&judge, &turn, &AtomicBool::new(false)) else { break };
        position.make(line.moves[0]);
    }
    position
}

/// Random moves, none of them by a general that is free to stay at home.
fn wander(mut position: Position, plies: u32, random: &mut Rng) -> Position {
    for _ in 0..plies {
        let mut moves = position.legal_moves();
        moves.retain(|mv| position.in_check() || mv.from() != position.general(position.turn()));
        let Some(mv) = random.choice(moves) else { break };
        position.make(mv);
    }
    position
}

/// Takes pieces off, mostly like for like.
fn thin_out(position: Position, pairs: u32, random: &mut Rng) -> Position {
    let mut setup = position.setup();
    let draw = |random: &mut Rng| Kind::ALL[random.usize(1..Kind::ALL.len())];
    for _ in 0..pairs {
        let kind = draw(random);
        for side in Side::ALL {
            let piece = Piece::new(side, if random.u32(..4) == 0 { draw(random) } else { kind });
            let holds = |square: &Square| setup.board[square.index()] == Some(piece);
            if let Some(square) = random.choice(Square::all().filter(holds).collect::<Vec<_>>()) {
                setup.board[square.index()] = None;
            }
        }
    }
    setup.quiet_plies = 0;
    setup.validate().unwrap_or(position)
}
