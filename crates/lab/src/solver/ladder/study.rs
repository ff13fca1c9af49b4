//! Finds draws to hold in the endgame tables: runs of moves of which each is the only one.

use fastrand::Rng;

use xiangqi_coach::{Problem, Target};
use xiangqi_engine::endgame::{Ending, Verdict, names, probe};
use xiangqi_rules::board::{Move, Position, Side};

/// So many positions of one ending are tried, before another is.
const SAMPLES: usize = 1500;
/// With fewer moves to choose from, the right one is found by chance.
const FEWEST_CHOICES: usize = 4;

/// A position of a random ending in which Red must find so many only `moves` in a row.
pub(super) fn study(moves: usize, random: &mut Rng) -> Option<Problem> {
    let ending = Ending::named(random.choice(names().collect::<Vec<_>>())?);
    (0..SAMPLES).find_map(|_| {
        let position = ending.position(random.usize(..ending.placings()), Side::Black)?.flipped();
        let line =
            only_moves(&position, moves, &mut Vec::new()).filter(|_| !position.in_check())?;
        Some(Problem { position, target: Target::Hold, line })
    })
}

/// `seen` has the positions that the line must not come back to.
fn only_moves(position: &Position, moves: usize, seen: &mut Vec<u64>) -> Option<Vec<Move>> {
    let is_quiet_draw = |at: &Position, mv: Move| {
        at.kind_at(mv.to()).is_none() && probe(&at.after(mv)) == Some(Verdict::Draw)
    };
    let choices = position.legal_moves();
    let holding: Vec<_> = choices
        .iter()
        .copied()
        .filter(|&mv| probe(&position.after(mv)) <= Some(Verdict::Draw))
        .collect();
    let &[mv] = &holding[..] else { return None };
    let is_forced = position.in_check() && choices.len() > 1;
    if !is_quiet_draw(position, mv)
        || choices.len() < FEWEST_CHOICES && !is_forced
        || seen.contains(&position.key())
    {
        return None;
    }
    if moves == 1 {
        return Some(vec![mv]);
    }
    seen.push(position.key());
    let after = position.after(mv);
    let mut tries = after.moves().filter(|&reply| is_quiet_draw(&after, reply));
    tries.find_map(|reply| {
        Some([vec![mv, reply], only_moves(&after.after(reply), moves - 1, seen)?].concat())
    })
}
