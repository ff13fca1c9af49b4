//! What one reviewed game says of its player.

use xiangqi_coach::{Explanation, FlawKind, Review, Theme, Viewpoint};
use xiangqi_rules::board::{Kind, Move, Position, Side};
use xiangqi_rules::judge::Judge;

const OPENING_MOVES: u16 = 12;
/// Of the twelve chariots, horses and cannons.
const FEWEST_IN_OPENING: u32 = 9;
const MOST_IN_ENDGAME: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middlegame, Self::Endgame];

    pub fn of(position: &Position) -> Self {
        let pieces =
            [Kind::Chariot, Kind::Horse, Kind::Cannon].map(|kind| position.kind(kind).len());
        match pieces.iter().sum() {
            ..=MOST_IN_ENDGAME => Self::Endgame,
            FEWEST_IN_OPENING.. if position.move_number() <= OPENING_MOVES => Self::Opening,
            _ => Self::Middlegame,
        }
    }
}

/// The worth of some moves, weighted as a review's accuracy is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Accuracy {
    pub moves: usize,
    sum: f32,
    weights: f32,
}

impl Accuracy {
    pub fn percent(self) -> Option<u8> {
        (self.weights > 0.0).then(|| (100.0 * self.sum / self.weights).round() as u8)
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            moves: self.moves + other.moves,
            sum: self.sum + other.sum,
            weights: self.weights + other.weights,
        }
    }
}

/// A kind of mistake, by the reason that the review proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Failing {
    HangsPiece,
    AllowsTactic,
    AllowsMate,
    MissesMaterial,
    MissesMate,
    Development,
    Defence,
    Trade,
    Ground,
    Rule,
    /// No reason could be proved.
    Other,
}

impl Failing {
    fn of(reason: Option<&Explanation>) -> Self {
        match reason {
            None => Self::Other,
            Some(Explanation::Allows { tactic, .. }) if tactic.is_mate() => Self::AllowsMate,
            Some(Explanation::Allows { lapse: Some(_), .. }) => Self::HangsPiece,
            Some(Explanation::Allows { .. }) => Self::AllowsTactic,
            Some(Explanation::Misses(tactic)) if tactic.is_mate() => Self::MissesMate,
            Some(Explanation::Misses(_)) => Self::MissesMaterial,
            Some(Explanation::Concedes(_) | Explanation::Forgoes(_)) => Self::Ground,
            Some(Explanation::Ends { .. }) => Self::Rule,
            Some(Explanation::Flaw(flaw)) => match flaw.kind {
                FlawKind::FreePiece => Self::MissesMaterial,
                FlawKind::Trapped => Self::AllowsTactic,
                FlawKind::ChariotAtHome
                | FlawKind::HorseAtHome
                | FlawKind::HorseStuck
                | FlawKind::PalaceHorse
                | FlawKind::LeavesBook => Self::Development,
                FlawKind::EarlyGeneral | FlawKind::BrokenGuards | FlawKind::GuardsApart => {
                    Self::Defence
                }
                FlawKind::TradeBehind
                | FlawKind::TradeOfAttacker
                | FlawKind::Trade
                | FlawKind::DrawnEnding => Self::Trade,
                FlawKind::Retreat | FlawKind::Unprevented(_) => Self::Ground,
            },
        }
    }

    /// The puzzles that train the eye for it.
    pub const fn theme(self) -> Option<Theme> {
        match self {
            Self::AllowsMate | Self::MissesMate => Some(Theme::MateInTwo),
            Self::AllowsTactic => Some(Theme::Fork),
            Self::HangsPiece | Self::MissesMaterial => Some(Theme::Combination),
            _ => None,
        }
    }
}

/// A mistake or a blunder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    pub failing: Failing,
    /// From 0.
    pub ply: usize,
    pub before: Position,
    pub played: Move,
    pub best: Move,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Digest {
    /// In the order of [`Phase::ALL`].
    pub(crate) phases: [Accuracy; 3],
    pub(crate) slips: Vec<Slip>,
}

impl Digest {
    /// Of `side`'s moves from `first_ply` on. `None` until the review of `game` is deep.
    pub fn of(game: &Judge, review: &Review, side: Side, first_ply: usize) -> Option<Self> {
        if !review.is_deep() || review.verdicts().len() != game.moves().len() {
            return None;
        }
        let mut phases = [Accuracy::default(); 3];
        let plies = review.verdicts().iter().zip(game.positions()).skip(first_ply);
        for (reviewed, position) in plies.filter(|(reviewed, _)| reviewed.side == side) {
            let (worth, weight) = reviewed.accuracy();
            let phase = &mut phases[Phase::of(position) as usize];
            *phase = phase.plus(Accuracy { moves: 1, sum: worth * weight, weights: weight });
        }
        let slip = |ply: usize| Slip {
            failing: Failing::of(review.fault(game, ply).and_then(|fault| fault.reason).as_ref()),
            ply,
            before: game.positions()[ply],
            played: review.moves[ply].played,
            best: review.moves[ply].best,
        };
        let view = Viewpoint { player: Some(side), first_ply, outcome: None };
        Some(Self { phases, slips: review.mistakes(view).into_iter().map(slip).collect() })
    }

    pub fn accuracy(&self) -> Accuracy {
        self.phases.into_iter().fold(Accuracy::default(), Accuracy::plus)
    }
}
