//! Tells a problem that is worth a player's time from a dull one.

use xiangqi_coach::{Idea, MateName, Problem, Target, Topic, worth};
use xiangqi_rules::board::{Kind, Move, Position, Side};

/// Each of Red's turns, with the rest of the line from there.
pub(super) fn turns(problem: &Problem) -> impl Iterator<Item = (Position, &[Move])> {
    let positions = problem.line.iter().scan(problem.position, |position, &mv| {
        Some(std::mem::replace(position, position.after(mv)))
    });
    positions.enumerate().map(|(ply, position)| (position, &problem.line[ply..])).step_by(2)
}

fn count(problem: &Problem, idea: Idea) -> usize {
    turns(problem).filter(|(position, line)| Idea::of(position, line) == Some(idea)).count()
}

/// How often Black blocks a check only to have the piece taken for nothing by the one that checks.
/// That makes a mate longer, and no deeper.
fn padding(problem: &Problem) -> usize {
    let is_padded = |(position, line): &(Position, &[Move])| {
        let [check, block, capture, rest @ ..] = line else { return false };
        position.gives_check(*check)
            && block.to() != check.to()
            && *capture == Move::new(check.to(), block.to())
            && rest.first().is_none_or(|reply| reply.to() != capture.to())
    };
    turns(problem).filter(is_padded).count()
}

/// No game leads to two soldiers on one file before the river, or to a crowd on the last rank.
pub(super) fn looks_natural(position: &Position) -> bool {
    Side::ALL.into_iter().all(|side| {
        let soldiers: Vec<_> = position.pieces(side, Kind::Soldier).into_iter().collect();
        let at_home =
            |file| soldiers.iter().filter(|at| at.half() == side && at.file() == file).count();
        (0..9).all(|file| at_home(file) < 2)
            && soldiers.iter().filter(|at| at.rank_from(side) == 9).count() < 2
    })
}

/// `moves` is the length of the forcing play.
pub(super) fn is_dull(problem: &Problem, topic: Topic, moves: usize) -> bool {
    let (position, key) = (&problem.position, problem.line[0]);
    let sacrifices = count(problem, Idea::Sacrifice);
    let takes_a_piece =
        position.kind_at(key.to()).is_some_and(|kind| worth(kind) > worth(Kind::Advisor));
    let checks = position.moves().filter(|&mv| position.gives_check(mv)).count();
    // A run of checks by one piece, each the only one there is, plays itself.
    let choices = turns(problem)
        .take(moves)
        .filter(|(at, _)| at.moves().filter(|&mv| at.gives_check(mv)).count() > 1)
        .count();
    let mut kinds: Vec<_> = turns(problem)
        .take(moves)
        .filter_map(|(at, line)| at.kind_at(line[0].from()))
        .map(Kind::index)
        .collect();
    kinds.sort_unstable();
    kinds.dedup();
    let least_sacrifices = match topic {
        Topic::Sacrifices => 1 + usize::from(moves > 3),
        Topic::WonEndings => 1,
        Topic::Draws => return false,
        Topic::QuietMoves | Topic::Pattern(MateName::Stalemate) => 0,
        _ => moves.div_ceil(4).min(moves / 4 + usize::from(moves > 6)),
    };
    let is_by_checks = position.gives_check(key);
    takes_a_piece && Idea::of(position, &problem.line) != Some(Idea::Sacrifice)
        || sacrifices < least_sacrifices
        || is_by_checks && moves > 1 && (checks < 2 || 2 * choices <= moves)
        || moves > 3 && kinds.len() < 2
        || 3 * padding(problem) >= moves
}

/// Two problems that share one of these are the same to a player: the same pieces on the board, or
/// the same pieces moving to the same points, on either wing.
pub(super) fn likenesses(problem: &Problem) -> [String; 2] {
    let mut position = problem.position;
    let mut play = String::new();
    // In a won ending the idea is the way into it.
    let plies = if problem.target == Target::Win { 3 } else { problem.line.len() };
    for &mv in problem.line.iter().take(plies) {
        play.extend(position.piece_at(mv.from()).map(|piece| piece.letter()));
        play.push_str(&format!("{}{}", mv.to().file().abs_diff(4), mv.to().rank()));
        position.make(mv);
    }
    // Mates in one have few moves to differ in.
    if problem.line.len() == 1 {
        let mut cast: Vec<_> =
            problem.position.setup().pieces().map(|(_, piece)| piece.letter()).collect();
        cast.sort_unstable();
        play.extend(cast);
    }
    [problem.id(), play]
}
