//! Grades every move of a game: a quick pass for the graph, and a deep one for the verdicts.
//!
//! A review keeps only what the searches found. Explanations are worked out from that when they
//! are asked for, so a stored review gains from every later improvement to them.

mod careless;
mod course;
mod look;
mod passes;
mod praise;
mod story;
mod summary;

use serde::{Deserialize, Serialize};

pub use look::Effort;
pub use passes::{Headway, Work, review};
pub use praise::{Merit, Praise};
pub use story::Episode;
pub use summary::{Label, Moment, Summary, Viewpoint};

use super::{Explanation, Grade, Variation};
use xiangqi_rules::board::{Move, Setup, Side};
use xiangqi_rules::game::Scoresheet;
use xiangqi_rules::judge::Judge;

/// The winning chances from which a side is winning, and has the lead.
const WINNING: f32 = 0.85;
const LEADING: f32 = 0.65;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Only their chances count until the review is deep: see [`Self::verdicts`].
    pub moves: Vec<ReviewedMove>,
    #[serde(skip)]
    pub stage: Stage,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Quick,
    Deepening(Work),
    Deep,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub side: Side,
    #[serde(rename = "move")]
    pub played: Move,
    pub best: Move,
    pub grade: Grade,
    /// Red's winning chances after the move, from 0 to 1.
    pub chance: f32,
    /// The winning chances that the move gave up, which is how far the graph falls.
    pub loss: f32,
    /// Kept for an inaccuracy or worse.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
    #[serde(skip)]
    pub praise: Option<Praise>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// Best play instead of the move.
    pub best: Variation,
    /// Best play after it.
    pub reply: Variation,
}

/// What became of a lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swing {
    WinThrownAway,
    WinToLoss,
    LeadToLoss,
}

/// What is held against a move. At least one of the two is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub swing: Option<Swing>,
    pub reason: Option<Explanation>,
}

impl ReviewedMove {
    /// `side`'s winning chances after the move.
    fn chance_of(&self, side: Side) -> f32 {
        if side == Side::Red { self.chance } else { 1.0 - self.chance }
    }

    /// The mover's winning chances after the move.
    fn kept(&self) -> f32 {
        self.chance_of(self.side)
    }

    /// The mover's winning chances before it.
    fn had(&self) -> f32 {
        (self.kept() + self.loss).clamp(0.0, 1.0)
    }

    /// What it gave up, in the units of material.
    fn cost(&self) -> i32 {
        super::grade::cost(self.had(), self.kept())
    }

    /// Its worth, which halves with each tenth of the chances that it gives up, and its weight in
    /// an average, which is less once the game is decided.
    pub fn accuracy(&self) -> (f32, f32) {
        let had = self.had();
        ((-10.0 * self.loss).exp2(), 0.02 + 4.0 * had * (1.0 - had) + 4.0 * self.loss)
    }

    pub fn is_blamed(&self) -> bool {
        self.grade >= Grade::Mistake
    }

    fn swing(&self) -> Option<Swing> {
        let is_lost = self.kept() <= 1.0 - WINNING;
        match self.had() {
            WINNING.. if is_lost => Some(Swing::WinToLoss),
            WINNING.. if self.kept() < 0.6 => Some(Swing::WinThrownAway),
            LEADING.. if is_lost => Some(Swing::LeadToLoss),
            _ => None,
        }
    }
}

impl Review {
    pub fn is_deep(&self) -> bool {
        self.stage == Stage::Deep
    }

    /// Every move with its grade, or none until the deep pass is over.
    pub fn verdicts(&self) -> &[ReviewedMove] {
        if self.is_deep() { &self.moves } else { &[] }
    }

    /// Red's winning chances at the start, and after each move.
    pub fn graph(&self) -> Vec<f32> {
        let start = |m: &ReviewedMove| if m.side == Side::Red { m.had() } else { 1.0 - m.had() };
        self.moves
            .first()
            .map(start)
            .into_iter()
            .chain(self.moves.iter().map(|m| m.chance))
            .collect()
    }

    /// Drops all from the first move on that is not `game`'s, as after an undo. Each verdict rests
    /// on the moves that followed, so only the graph is left of a game that has changed.
    pub fn keep_agreeing_with(&mut self, game: &Judge) {
        let plies = self.moves.iter().zip(game.moves()).zip(game.positions());
        let agreeing = plies.take_while(|&((reviewed, &mv), position)| {
            reviewed.played == mv && position.is_legal(reviewed.best)
        });
        let agreeing = agreeing.count();
        if agreeing != self.moves.len() || agreeing != game.moves().len() {
            self.moves.truncate(agreeing);
            self.stage = Stage::Quick;
        }
    }

    /// Why move `ply` of `game`, counted from 0, is an inaccuracy or worse, if that can be proved.
    pub fn fault(&self, game: &Judge, ply: usize) -> Option<Fault> {
        let reviewed =
            self.verdicts().get(ply).filter(|m| game.moves().get(ply) == Some(&m.played))?;
        let Evidence { best, reply } = reviewed.evidence.as_ref()?;
        let before = Rewinder::of(game).at(ply);
        let reason = Explanation::find(&before, reviewed.played, best, reply, reviewed.cost());
        let swing = reviewed.swing();
        (swing.is_some() || reason.is_some()).then_some(Fault { swing, reason })
    }
}

/// Gives a game as it stood at any ply.
#[derive(Clone, Copy)]
struct Rewinder<'a> {
    game: &'a Judge,
    /// A game that goes on past a ruling was played under other rules of repetition than ours.
    /// Without its history, no move can be blamed for a repetition or for the move limit.
    with_history: bool,
}

impl<'a> Rewinder<'a> {
    fn of(game: &'a Judge) -> Self {
        let mut judge = Judge::new(game.positions()[0], game.limit());
        let mut moves = game.moves().iter();
        let with_history = moves.all(|&mv| judge.ruling().is_none() && judge.play(mv).is_ok());
        Self { game, with_history }
    }

    fn at(self, ply: usize) -> Judge {
        if !self.with_history {
            let position = self.game.positions()[ply];
            let fresh = Setup { quiet_plies: 0, ..position.setup() }.validate();
            return Judge::new(fresh.unwrap_or(position), self.game.limit());
        }
        let mut judge = self.game.clone();
        judge.rewind(ply);
        judge
    }
}
