//! Why a move was a mistake, from the lines that follow it and the better move.

mod flaw;
mod inroad;

use flaw::Choice;
pub(super) use flaw::is_undeveloped;
pub use flaw::{Flaw, FlawKind};
use inroad::SOON;
pub use inroad::{Inroad, InroadKind};

use super::Marks;
use super::material::{PIECE, captures, taken, winning_capture};
use super::motif::Motif;
use super::tactic::{Tactic, Variation, outcome, replay};
use xiangqi_rules::board::{Bitboard, Kind, Move, Piece, Position};
use xiangqi_rules::judge::{Judge, Ruling};

/// The weight of a lost piece, beside which no idea is worth a word.
const TELLING: i32 = 100;
/// Below this a reason is true, but is not why the move was bad.
const USEFUL: i32 = 18;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// The opponent now has this tactic. It starts after the move.
    Allows { tactic: Tactic, lapse: Option<Lapse> },
    /// The player had this tactic. It starts before the move.
    Misses(Tactic),
    /// The opponent now gains ground without yet winning material. It starts after the move.
    Concedes(Inroad),
    /// The player could have gained ground. It starts before the move.
    Forgoes(Inroad),
    /// The move goes against an idea of sound play.
    Flaw(Flaw),
    /// The move, or the `reply` to it, ends the game by a rule other than mate.
    Ends { reply: Option<Move>, ruling: Ruling },
}

/// How a piece came to be there for the taking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    /// The move put it there.
    Walked,
    /// The move took a lesser piece there, which is more than a soldier.
    Traded,
    /// It could be won before the move too.
    Ignored,
    /// This piece, which moved, was its guard.
    Unguarded(Piece),
}

impl Explanation {
    /// The main reason why `played` is worse than `best`. `reply` is best play after `played`, and
    /// `cost` is the difference between them, in the units of material.
    pub(super) fn find(
        game: &Judge,
        played: Move,
        best: &Variation,
        reply: &Variation,
        cost: i32,
    ) -> Option<Self> {
        let before = game.position();
        let after = before.play(played).ok()?;
        let missed = Tactic::find(before, best, None)
            .filter(|tactic| tactic.line[0] != played)
            .filter(|tactic| is_at_stake(tactic, before, played, best, reply));
        let mut found = Vec::from_iter(missed.map(Self::Misses));
        found.extend(Self::punishment(game, played, best, reply));
        if found.iter().all(|why| why.weight(cost) < TELLING) {
            found.extend(Self::plain_capture(before, played, best, reply));
        }
        if found.iter().all(|why| why.weight(cost) < TELLING) {
            let (with_best, with_played) = ((before, &best.moves[..]), (&after, &reply.moves[..]));
            for kind in InroadKind::ALL {
                found.extend(Inroad::find(with_best, with_played, kind).map(Self::Forgoes));
                found.extend(Inroad::find(with_played, with_best, kind).map(Self::Concedes));
            }
            let choice = Choice::new(before, played, &best.moves, &reply.moves);
            found.extend(choice.iter().flat_map(Choice::flaws).map(Self::Flaw));
        }
        found
            .into_iter()
            .filter(|why| why.weight(cost) >= USEFUL)
            .max_by_key(|why| why.weight(cost))
    }

    /// A piece that stands to be won at the head of one line and not of the other, although the
    /// line goes on too wildly to be summed up.
    fn plain_capture(
        before: &Position,
        played: Move,
        best: &Variation,
        reply: &Variation,
    ) -> Option<Self> {
        let after = before.after(played);
        let spoils = |start: &Position, line: &[Move]| {
            let positions = replay(start, line);
            let plies = 0..(positions.len() - 1).min(SOON - 1);
            plies.map(|ply| taken(&positions[ply], line[ply])).collect::<Vec<_>>()
        };
        let (with_best, with_played) = (spoils(before, &best.moves), spoils(&after, &reply.moves));
        let win = |start, line: &Variation, own: &[i32], paid: i32| {
            let answers: i32 = own.iter().skip(1).step_by(2).sum();
            let is_kept = own.first()? - paid - answers >= PIECE;
            is_kept
                .then(|| Tactic::of_capture(start, line.moves[0]))
                .flatten()
                .filter(Tactic::is_decisive)
        };
        let is_matched = |other: &[i32]| other.iter().skip(1).step_by(2).any(|&won| won >= PIECE);
        let paid = taken(before, played);
        let allowed =
            win(&after, reply, &with_played, paid).filter(|_| paid == 0 && !is_matched(&with_best));
        let allowed =
            allowed.map(|tactic| Self::Allows { lapse: lapse(before, played, &tactic), tactic });
        let missed = || {
            win(before, best, &with_best, 0).filter(|_| paid < PIECE && !is_matched(&with_played))
        };
        allowed.or_else(|| missed().map(Self::Misses))
    }

    /// How much it tells of a move that cost `cost`. An elephant does not explain a lost chariot's
    /// worth of chances.
    fn weight(&self, cost: i32) -> i32 {
        let of_idea = |weight: i32| weight - (TELLING - weight) * (cost - PIECE).max(0) / 500;
        match self {
            Self::Ends { .. } => i32::MAX,
            Self::Allows { tactic, .. } | Self::Misses(tactic) => {
                let (gain, plies) = (tactic.gain(), tactic.line.len() as i32);
                if gain >= PIECE {
                    TELLING + gain - 25 * (plies - 1).min(PIECE / 25)
                } else {
                    let share = (100 * gain / cost.max(1)).min(50);
                    42 + share - 3 * plies - if tactic.line.len() > SOON { 10 } else { 0 }
                }
            }
            Self::Concedes(inroad) => of_idea(inroad.weight()),
            Self::Forgoes(inroad) => of_idea(inroad.weight() - 2),
            Self::Flaw(flaw) => of_idea(flaw.kind.weight()),
        }
    }

    /// What `played` loses by force that `best` does not: material or the game.
    pub(super) fn punishment(
        game: &Judge,
        played: Move,
        best: &Variation,
        reply: &Variation,
    ) -> Option<Self> {
        let before = game.position();
        let after = before.play(played).ok()?;
        Self::ending(game, played, reply).or_else(|| {
            let tactic = Tactic::find(&after, reply, before.kind_at(played.to()))
                .filter(|tactic| is_at_stake(tactic, before, played, best, reply))?;
            Some(Self::Allows { lapse: lapse(before, played, &tactic), tactic })
        })
    }

    fn ending(game: &Judge, played: Move, reply: &Variation) -> Option<Self> {
        let mover = game.position().turn();
        let mut game = game.clone();
        let answer = reply.moves.first().copied();
        for (mv, reply) in [(Some(played), None), (answer, answer)] {
            game.play(mv?).ok()?;
            if let Some(ruling) = game.ruling()
                && game.position().has_legal_move()
                && ruling.outcome.winner() != Some(mover)
            {
                return Some(Self::Ends { reply, ruling });
            }
        }
        None
    }

    /// The moves that prove it. They follow the mistake, unless [`Self::is_instead`].
    pub fn line(&self) -> &[Move] {
        match self {
            Self::Allows { tactic, .. } | Self::Misses(tactic) => &tactic.line,
            Self::Concedes(inroad) | Self::Forgoes(inroad) => &inroad.line,
            Self::Flaw(flaw) => &flaw.line,
            Self::Ends { reply, .. } => reply.as_slice(),
        }
    }

    /// Whether the line is played instead of the mistake. If so, its marks belong on the
    /// position before the mistake.
    pub const fn is_instead(&self) -> bool {
        match self {
            Self::Flaw(flaw) => flaw.kind.is_instead(),
            _ => matches!(self, Self::Misses(_) | Self::Forgoes(_)),
        }
    }

    pub fn marks(&self) -> Marks {
        let (arrows, points) = match self {
            Self::Allows { tactic, .. } | Self::Misses(tactic) => {
                (tactic.arrows(), tactic.points())
            }
            Self::Flaw(Flaw { kind, line, played, piece, .. }) if !kind.is_instead() => {
                let point = if *piece == played.from() { played.to() } else { *piece };
                (line.iter().copied().take(1).collect(), vec![point])
            }
            _ => (self.line().iter().copied().take(1).collect(), Vec::new()),
        };
        if self.is_instead() {
            Marks { advice: arrows, points, ..Marks::default() }
        } else {
            Marks { dangers: arrows, points, ..Marks::default() }
        }
    }
}

/// A loss that the better move suffers too is not this move's fault, and a gain that this move
/// makes too is not missed.
fn is_at_stake(
    tactic: &Tactic,
    before: &Position,
    played: Move,
    best: &Variation,
    reply: &Variation,
) -> bool {
    let with_played = taken(before, played) - outcome(&before.after(played), reply);
    (outcome(before, best) - with_played) * 2 >= tactic.gain()
}

fn lapse(before: &Position, played: Move, tactic: &Tactic) -> Option<Lapse> {
    let (Motif::Hanging { victim, .. } | Motif::Capture { victim, .. }) = tactic.motif else {
        return None;
    };
    let point = victim.point;
    if point == played.to() {
        let is_trade = before.kind_at(point).is_some_and(|kind| kind != Kind::Soldier);
        return Some(if is_trade { Lapse::Traded } else { Lapse::Walked });
    }
    let unmoved = before.passed()?;
    if winning_capture(&unmoved, point).is_some() {
        return Some(Lapse::Ignored);
    }
    let guards = captures(&unmoved.play(tactic.line[0]).ok()?, Bitboard::of(point));
    let was_guard = guards.iter().any(|guard| guard.from() == played.from());
    let is_free = matches!(tactic.motif, Motif::Hanging { .. });
    if was_guard && is_free { before.piece_at(played.from()).map(Lapse::Unguarded) } else { None }
}
