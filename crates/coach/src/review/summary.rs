//! What a deep review comes to: accuracy, the key moments and the story.

use std::collections::HashSet;

use super::story::{self, Episode};
use super::{Fault, LEADING, Merit, Review, ReviewedMove, WINNING, careless};
use crate::Grade;
use xiangqi_rules::board::{Kind, Move, Position, Side};
use xiangqi_rules::judge::{Judge, Outcome};

const TURNING_POINTS: usize = 3;
/// More would bury the lesson of each.
const MISTAKES_SHOWN: usize = 4;
const FINDS_SHOWN: usize = 2;

/// Whose game it was, and how it ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint {
    /// `None` where both sides are of interest.
    pub player: Option<Side>,
    /// The moves before it came from a record, and are nobody's here.
    pub first_ply: usize,
    pub outcome: Option<Outcome>,
}

/// What a move is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Praised,
    Graded(Grade),
    /// 败着: the loser's last mistake in a game that could still be held.
    Losing(Grade),
}

/// One move, and all that the review says of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub ply: usize,
    pub before: Position,
    pub played: Move,
    pub best: Move,
    pub label: Label,
    pub fault: Option<Fault>,
    pub merit: Option<Merit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Red's and Black's.
    pub accuracy: [Option<u8>; 2],
    pub hanging: [Vec<Kind>; 2],
    pub story: Vec<Episode>,
    /// The worst mistakes first, and then the best finds.
    pub moments: Vec<Moment>,
}

impl Label {
    pub const fn grade(self) -> Grade {
        match self {
            Self::Praised => Grade::Best,
            Self::Graded(grade) | Self::Losing(grade) => grade,
        }
    }

    /// Whether a list of moves marks it.
    pub fn is_notable(self) -> bool {
        self == Self::Praised || self.grade() >= Grade::Inaccuracy
    }

    /// The name in message ids.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Praised => "praised",
            Self::Graded(grade) => grade.id(),
            Self::Losing(_) => "losing",
        }
    }
}

impl Review {
    /// The moves that are the player's, or anyone's in a game of two others, with their plies.
    fn own(&self, view: Viewpoint) -> impl DoubleEndedIterator<Item = (usize, &ReviewedMove)> {
        let moves = self.verdicts().iter().enumerate().skip(view.first_ply);
        moves.filter(move |(_, m)| view.player.is_none_or(|side| side == m.side))
    }

    /// The plies of the mistakes and blunders, the worst first. Of those that come to the same
    /// two moves, the one missed and the one allowed, the worst stands for all.
    pub fn mistakes(&self, view: Viewpoint) -> Vec<usize> {
        let mut blamed: Vec<_> = self.own(view).filter(|(_, m)| m.is_blamed()).collect();
        blamed.sort_by(|(_, a), (_, b)| b.grade.cmp(&a.grade).then(b.loss.total_cmp(&a.loss)));
        let mut seen = HashSet::new();
        let is_new = |(_, m): &(usize, &ReviewedMove)| {
            let reply = m.evidence.as_ref().and_then(|evidence| evidence.reply.moves.first());
            seen.insert((m.side, m.best, reply.copied()))
        };
        blamed.into_iter().filter(is_new).map(|(ply, _)| ply).collect()
    }

    /// The plies of both sides' worst mistakes, in the order of play.
    pub fn turning_points(&self, view: Viewpoint) -> Vec<usize> {
        let mut plies = self.mistakes(Viewpoint { player: None, ..view });
        plies.truncate(TURNING_POINTS);
        plies.sort_unstable();
        plies
    }

    /// The mistake after which `loser` was never in the game again.
    pub(super) fn last_chance(&self, loser: Side, view: Viewpoint) -> Option<usize> {
        let verdicts = self.verdicts();
        let is_behind = |m: &&ReviewedMove| m.chance_of(loser) < 1.0 - LEADING;
        let from = verdicts.len() - verdicts.iter().rev().take_while(is_behind).count();
        let mut since = verdicts.iter().enumerate().skip(from.max(view.first_ply));
        since
            .find(|(_, m)| m.side == loser && m.is_blamed() && m.had() > 1.0 - WINNING)
            .map(|(ply, _)| ply)
    }

    pub fn label(&self, ply: usize, view: Viewpoint) -> Option<Label> {
        let verdict = self.verdicts().get(ply)?;
        let has_lost = view.outcome.and_then(Outcome::winner) == Some(!verdict.side);
        Some(if verdict.praise.is_some() {
            Label::Praised
        } else if has_lost && self.last_chance(verdict.side, view) == Some(ply) {
            Label::Losing(verdict.grade)
        } else {
            Label::Graded(verdict.grade)
        })
    }

    pub fn moment(&self, game: &Judge, ply: usize, view: Viewpoint) -> Option<Moment> {
        let (verdict, before) = (self.verdicts().get(ply)?, *game.positions().get(ply)?);
        Some(Moment {
            ply,
            before,
            played: verdict.played,
            best: verdict.best,
            label: self.label(ply, view)?,
            fault: self.fault(game, ply),
            merit: verdict.merit(&before),
        })
    }

    /// From 0 to 100, or `None` before `side` has moved.
    fn accuracy(&self, side: Side, view: Viewpoint) -> Option<u8> {
        let mut sum = 0.0;
        let mut weights = 0.0;
        for (_, reviewed) in self.own(Viewpoint { player: Some(side), ..view }) {
            let (worth, weight) = reviewed.accuracy();
            sum += weight * worth;
            weights += weight;
        }
        (weights > 0.0).then(|| (100.0 * sum / weights).round() as u8)
    }

    /// `None` until the review of all of `game` is deep.
    pub fn summary(&self, game: &Judge, view: Viewpoint) -> Option<Summary> {
        let verdicts = self.verdicts();
        if !self.is_deep() || !verdicts.iter().map(|m| m.played).eq(game.moves().iter().copied()) {
            return None;
        }
        let hanging = |side| careless::left_hanging(game, verdicts, side, view.first_ply);
        let moments = self.key_plies(view).into_iter();
        Some(Summary {
            accuracy: Side::ALL.map(|side| self.accuracy(side, view)),
            hanging: Side::ALL.map(hanging),
            story: story::tell(self, game, view),
            moments: moments.filter_map(|ply| self.moment(game, ply, view)).collect(),
        })
    }

    /// In a game with few mistakes, the costliest inaccuracies are what there is to learn from.
    fn key_plies(&self, view: Viewpoint) -> Vec<usize> {
        let best_of = |weight: fn(&ReviewedMove) -> Option<f32>| {
            let mut found: Vec<_> =
                self.own(view).filter_map(|(ply, m)| Some((weight(m)?, ply))).collect();
            found.sort_by(|a, b| b.0.total_cmp(&a.0));
            found.into_iter().map(|(_, ply)| ply)
        };
        let mut plies = self.mistakes(view);
        plies.truncate(MISTAKES_SHOWN);
        let is_losing = |&ply: &usize| matches!(self.label(ply, view), Some(Label::Losing(_)));
        let losing =
            self.own(view).filter(|(_, m)| m.is_blamed()).map(|(ply, _)| ply).find(is_losing);
        plies.extend(losing.filter(|ply| !plies.contains(ply)));
        let lesser = best_of(|m| (m.grade == Grade::Inaccuracy).then_some(m.loss));
        plies.extend(lesser.take((MISTAKES_SHOWN - 1).saturating_sub(plies.len())));
        plies.extend(best_of(|m| Some(m.kept() - m.praise.as_ref()?.otherwise)).take(FINDS_SHOWN));
        plies
    }
}
