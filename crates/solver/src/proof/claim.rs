//! What is to be proved, and the positions that settle it without a search.

use xiangqi_engine::endgame::{Verdict, probe};
use xiangqi_rules::board::{Kind, Move, Position, Side};
use xiangqi_rules::judge::Judge;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// At least a draw, by reaching an ending that the tables hold.
    Hold,
}

/// The moves that the attacker may use. The defender may use any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// 连将杀.
    Checks,
    /// Also quiet moves that threaten a win by checks: 宽紧杀.
    Threats,
    /// Also those that threaten a win by threats.
    Preparations,
}

impl Scope {
    pub(crate) const ALL: [Self; 3] = [Self::Checks, Self::Threats, Self::Preparations];
}

/// That `side`, called the attacker, reaches `goal` in `game`, whoever is to move.
#[derive(Clone, Debug)]
pub struct Claim {
    pub(super) game: Judge,
    pub(super) side: Side,
    pub(super) goal: Goal,
    /// The keys of the earlier positions that could still come back.
    played: Vec<u64>,
    /// Those of them whose return would be ruled on.
    barred: Vec<u64>,
}

impl Claim {
    pub fn new(game: &Judge, side: Side, goal: Goal) -> Self {
        let earlier = game.positions().iter().rev().skip(1);
        let played: Vec<_> =
            earlier.take(game.position().quiet_plies().into()).map(Position::key).collect();
        let is_twice = |&key: &u64| played.iter().filter(|&&other| other == key).count() > 1;
        let barred = played.iter().copied().filter(is_twice).collect();
        Self { game: game.clone(), side, goal, played, barred }
    }

    pub(crate) fn game(&self) -> &Judge {
        &self.game
    }

    /// Claims share a table, so each has keys of its own.
    #[inline]
    pub(super) fn key(&self, position: &Position) -> u64 {
        let claim = (2 * self.goal as usize + self.side.index()) as u64;
        position.key() ^ claim.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    pub(super) fn was_played(&self, position: &Position) -> bool {
        self.played.contains(&position.key())
    }

    #[inline]
    pub(super) fn is_barred(&self, position: &Position) -> bool {
        self.barred.contains(&position.key())
    }

    /// A draw is often reached by taking the last attacker, which need be no check.
    #[inline]
    pub(super) fn allows_quiet(&self, scope: Scope, position: &Position, mv: Move) -> bool {
        scope != Scope::Checks || self.goal == Goal::Hold && position.kind_at(mv.to()).is_some()
    }

    /// If `position` needs no search: the plies within which it reaches the goal, if it does.
    #[inline]
    pub(super) fn settled(&self, position: &Position) -> Option<Option<u8>> {
        if self.is_barred(position) {
            return Some(None);
        }
        let is_dead = !position.has_attackers() && position.has_legal_move();
        let verdict = if is_dead { Verdict::Draw } else { probe(position)? };
        Some(match (verdict, position.turn() == self.side, self.goal) {
            (Verdict::Win(plies), true, Goal::Win) | (Verdict::Loss(plies), false, Goal::Win) => {
                Some(plies)
            }
            (Verdict::Win(_), true, _)
            | (Verdict::Loss(_), false, _)
            | (Verdict::Draw, _, Goal::Hold) => Some(0),
            _ => None,
        })
    }

    /// The same, where the tables' word is proof enough. Their count of a win is not exact if the
    /// loser can check, and they do not know what the game has already repeated.
    pub(super) fn conclusion(&self, position: &Position) -> Option<u8> {
        let plies = self.settled(position)??;
        let guards = position.kind(Kind::Advisor)
            | position.kind(Kind::Elephant)
            | position.kind(Kind::General);
        let is_exact = self.goal == Goal::Hold || (position.side(!self.side) & !guards).is_empty();
        let is_afresh = self.barred.is_empty()
            || position.occupied().len() < self.game.position().occupied().len();
        (is_exact && is_afresh).then_some(plies)
    }
}
