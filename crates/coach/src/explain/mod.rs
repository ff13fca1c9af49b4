//! Why a move was a mistake, from the lines that follow it and the better move.

mod inroad;

use inroad::SOON;
pub use inroad::{Inroad, InroadKind};

use super::Marks;
use super::material::{captures, taken, winning_capture, worth};
use super::motif::Motif;
use super::tactic::{Tactic, Variation, outcome};
use xiangqi_rules::board::{Bitboard, Kind, Move, Piece, Position};
use xiangqi_rules::judge::{Judge, Ruling};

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
    /// The move, or the `reply` to it, ends the game by a rule other than mate.
    Ends { reply: Option<Move>, ruling: Ruling },
}

/// How a piece came to be there for the taking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    /// The move put it there.
    Walked,
    /// It could be won before the move too.
    Ignored,
    /// This piece, which moved, was its guard.
    Unguarded(Piece),
}

impl Explanation {
    /// Why `played` is worse than `best`. `reply` is best play after `played`.
    pub(super) fn find(
        game: &Judge,
        played: Move,
        best: &Variation,
        reply: &Variation,
    ) -> Option<Self> {
        let before = game.position();
        let after = before.play(played).ok()?;
        let missed = Tactic::find(before, best, None)
            .filter(|tactic| is_at_stake(tactic, before, played, best, reply));
        let tactical = match (Self::punishment(game, played, best, reply), missed) {
            (Some(Self::Allows { tactic, .. }), Some(missed)) if missed.gain() > tactic.gain() => {
                Some(Self::Misses(missed))
            }
            (Some(punishment), _) => Some(punishment),
            (None, missed) => missed.map(Self::Misses),
        };
        // An attack on the general matters more than a soldier, and a soldier more than a step.
        let (attacks, steps) = InroadKind::ALL.split_at(2);
        let positional = |kinds| Self::positional(kinds, before, &after, best, reply);
        match &tactical {
            Some(Self::Allows { tactic, .. } | Self::Misses(tactic))
                if tactic.gain() < worth(Kind::Advisor) =>
            {
                let near = if tactic.line.len() <= SOON { tactical } else { None };
                positional(attacks).or(near).or_else(|| positional(steps))
            }
            _ => tactical.or_else(|| positional(&InroadKind::ALL)),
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

    /// An inroad counts only if the other line lacks it.
    fn positional(
        kinds: &[InroadKind],
        before: &Position,
        after: &Position,
        best: &Variation,
        reply: &Variation,
    ) -> Option<Self> {
        kinds.iter().find_map(|&kind| {
            let only_in = |start, line: &Variation, other_start, other: &Variation| {
                let found = Inroad::find(start, &line.moves, 0, kind)?;
                Inroad::find(other_start, &other.moves, 1, kind).is_none().then_some(found)
            };
            let conceded = only_in(after, reply, before, best).map(Self::Concedes);
            conceded.or_else(|| only_in(before, best, after, reply).map(Self::Forgoes))
        })
    }

    /// The moves that prove it. They follow the mistake, unless [`Self::is_instead`].
    pub fn line(&self) -> &[Move] {
        match self {
            Self::Allows { tactic, .. } | Self::Misses(tactic) => &tactic.line,
            Self::Concedes(inroad) | Self::Forgoes(inroad) => &inroad.line,
            Self::Ends { reply, .. } => reply.as_slice(),
        }
    }

    /// Whether the line is played instead of the mistake. If so, its marks belong on the
    /// position before the mistake.
    pub const fn is_instead(&self) -> bool {
        matches!(self, Self::Misses(_) | Self::Forgoes(_))
    }

    pub fn marks(&self) -> Marks {
        let (arrows, points) = match self {
            Self::Allows { tactic, .. } | Self::Misses(tactic) => {
                (tactic.arrows(), tactic.points())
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
        return Some(Lapse::Walked);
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
