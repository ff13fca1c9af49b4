//! Replays the line behind an explanation and tests what it claims. It shares no code with the
//! coach: only the legal moves, the judge and the pieces' values.

use anyhow::{Context, Result, ensure};

use super::geometry::Board;
use super::ideas;
use xiangqi_coach::{Explanation, Lapse, Motif, Placed, Tactic, worth};
use xiangqi_rules::board::{Kind, Move, Position, Square};
use xiangqi_rules::judge::Judge;

/// Mates up to this length are proved again against every defence.
const REPROVED_MATE: u16 = 3;

/// `game` is the game up to `played`.
pub(crate) fn check(game: &Judge, played: Move, explanation: &Explanation) -> Result<()> {
    let before = game.position();
    let after = before.play(played)?;
    match explanation {
        Explanation::Allows { tactic, lapse } => {
            // Keys leave out the counters, which a review of a game under other rules resets.
            ensure!(tactic.start.key() == after.key(), "the line starts elsewhere");
            check_tactic(tactic, before.kind_at(played.to()))?;
            lapse.map_or(Ok(()), |lapse| check_lapse(before, played, tactic, lapse))
        }
        Explanation::Misses(tactic) => {
            ensure!(
                tactic.start.key() == before.key() && tactic.line[0] != played,
                "nothing was missed"
            );
            check_tactic(tactic, None)
        }
        Explanation::Concedes(inroad) => ideas::check_inroad(&after, inroad),
        Explanation::Forgoes(inroad) => ideas::check_inroad(before, inroad),
        Explanation::Flaw(flaw) => ideas::check_flaw(before, played, flaw),
        Explanation::Ends { reply, ruling } => {
            let mut game = game.clone();
            for &mv in [played].iter().chain(reply) {
                game.play(mv)?;
            }
            ensure!(game.ruling() == Some(*ruling), "the judge rules otherwise");
            Ok(())
        }
    }
}

pub(super) fn replay(start: &Position, line: &[Move]) -> Result<Vec<Position>> {
    let mut positions = vec![*start];
    for (ply, &mv) in line.iter().enumerate() {
        positions.push(positions[ply].play(mv)?);
    }
    Ok(positions)
}

pub(super) fn value_on(position: &Position, point: Square) -> i32 {
    position.kind_at(point).map_or(0, worth)
}

/// The most that the side to move nets by captures on `point`.
pub(super) fn net_on(position: &Position, point: Square) -> i32 {
    let captures = position.moves().filter(|mv| mv.to() == point);
    let net = |mv| value_on(position, point) - net_on(&position.after(mv), point);
    captures.map(net).max().unwrap_or(0).max(0)
}

fn mates_in(position: &Position, moves: u16) -> bool {
    let mut options: Vec<_> = position.moves().map(|mv| position.after(mv)).collect();
    options.sort_by_key(|next| !next.in_check());
    moves > 0 && options.iter().any(|next| is_lost(next, moves - 1))
}

fn is_lost(position: &Position, moves: u16) -> bool {
    position.moves().all(|mv| moves > 0 && mates_in(&position.after(mv), moves))
}

pub(super) fn threatens_mate(position: &Position) -> bool {
    position.passed().is_some_and(|passed| (1..=3).any(|moves| mates_in(&passed, moves)))
}

/// `paid` is what the attacker lost just before the line.
pub(crate) fn check_tactic(tactic: &Tactic, paid: Option<Kind>) -> Result<()> {
    let positions = replay(&tactic.start, &tactic.line)?;
    let end = &positions[tactic.line.len()];
    let plies = tactic.line.len();
    if let Motif::Mate { moves, .. } = tactic.motif {
        ensure!(end.moves().next().is_none() && plies % 2 == 1, "the line does not mate");
        ensure!(plies < 2 * usize::from(moves), "the mate is longer");
        ensure!(moves > REPROVED_MATE || is_lost(&positions[1], moves - 1), "there is a defence");
        return Ok(());
    }
    let taken_by = |parity| -> Vec<Kind> {
        let plies = (parity..plies).step_by(2);
        plies.filter_map(|ply| positions[ply].kind_at(tactic.line[ply].to())).collect()
    };
    let won = taken_by(0);
    let lost = [taken_by(1), Vec::from_iter(paid)].concat();
    let sum = |kinds: &[Kind]| kinds.iter().copied().map(worth).sum::<i32>();
    let gain = sum(&won) - sum(&lost);
    ensure!(gain > 0 && gain == sum(&tactic.wins) - sum(&tactic.gives), "the sum is {gain}");
    ensure!(tactic.wins.iter().all(|kind| won.contains(kind)), "that is not what is won");
    ensure!(tactic.gives.iter().all(|kind| lost.contains(kind)), "that is not what is given");
    let last = tactic.line[plies - 1].to();
    ensure!(plies.is_multiple_of(2) || net_on(end, last) < gain, "it is simply taken back");
    check_motif(tactic, &positions).with_context(|| format!("no {}", tactic.motif.id()))
}

fn check_motif(tactic: &Tactic, positions: &[Position]) -> Result<()> {
    let key = tactic.key;
    let line = &tactic.line;
    let before = &positions[key];
    let after = &positions[key + 1];
    let mv = line[key];
    let was = Board::of(before);
    let board = Board::of(after);
    let stands = |placed: Placed| after.piece_at(placed.point) == Some(placed.piece);
    let stood = |placed: Placed| before.piece_at(placed.point) == Some(placed.piece);
    let hits =
        |by: Placed, on: Placed| stands(by) && stands(on) && board.attacks(by.point, on.point);
    let follows =
        |by: Placed, on: Placed| line.get(key + 2) == Some(&Move::new(by.point, on.point));
    let victim = *tactic.motif.targets().first().context("no victim")?;
    let falls_at = |ply: usize| {
        line.get(ply).is_some_and(|mv| positions[ply].piece_at(mv.to()) == Some(victim.piece))
    };
    ensure!((key..line.len()).step_by(2).any(falls_at), "the victim survives");
    ensure!(tactic.wins.contains(&victim.piece.kind), "the victim is only traded");
    ensure!(
        match tactic.motif {
            Motif::Hanging { by, .. } => {
                let is_free = after.moves().all(|reply| reply.to() != victim.point);
                stood(by) && stood(victim) && mv == Move::new(by.point, victim.point) && is_free
            }
            Motif::Capture { by, .. } => stood(by) && mv == Move::new(by.point, victim.point),
            Motif::Fork { by, other, .. } => {
                by.point == mv.to() && hits(by, victim) && hits(by, other) && follows(by, victim)
            }
            Motif::Pin { by, behind, .. } => {
                let exposed = board.without(victim.point).attacks(by.point, behind.point);
                let attacker =
                    |point| after.piece_at(point).is_some_and(|p| p.side == by.piece.side);
                let is_attacked =
                    Square::all().any(|p| attacker(p) && board.attacks(p, victim.point));
                stands(by) && stands(behind) && !hits(by, behind) && exposed && is_attacked
            }
            Motif::Skewer { by, front, .. } => {
                let exposed = board.without(front.point).attacks(by.point, victim.point);
                hits(by, front) && exposed && follows(by, victim)
            }
            Motif::Discovery { by, target, .. } => {
                stood(by) && hits(by, target) && !was.attacks(by.point, target.point)
            }
            Motif::Trap { by, .. } => {
                let mut flights = after.moves().filter(|flight| flight.from() == victim.point);
                let is_unsafe =
                    |to: Move| net_on(&after.after(to), to.to()) > value_on(after, to.to());
                hits(by, victim) && flights.all(is_unsafe)
            }
            Motif::Undermining { guard, .. } => {
                stood(guard) && guard.point == mv.to() && was.attacks(guard.point, victim.point)
            }
            Motif::MateThreat { .. } => threatens_mate(after) && falls_at(key + 2),
            Motif::Check { .. } => after.in_check() && falls_at(key + 2),
            Motif::Combination { .. } | Motif::Mate { .. } => true,
        },
        "the pieces do not stand so"
    );
    Ok(())
}

fn check_lapse(before: &Position, played: Move, tactic: &Tactic, lapse: Lapse) -> Result<()> {
    let point = tactic.line[0].to();
    let holds = match lapse {
        Lapse::Walked => played.to() == point,
        Lapse::Traded => played.to() == point && value_on(before, point) > worth(Kind::Soldier),
        Lapse::Ignored => before.passed().is_some_and(|passed| net_on(&passed, point) > 0),
        Lapse::Unguarded(guard) => {
            // A cannon's screen may be the capturer itself, so look after the capture.
            let board = Board::of(before).without(tactic.line[0].from());
            before.piece_at(played.from()) == Some(guard) && board.attacks(played.from(), point)
        }
    };
    ensure!(holds, "that is not how the piece came to hang");
    Ok(())
}
