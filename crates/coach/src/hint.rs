//! A hint in three steps: the threat, the piece, and the move with its reason.

use std::sync::atomic::AtomicBool;

use super::explain::is_undeveloped;
use super::material::{PIECE, exchange, hanging, taken, worth};
use super::motif::mate_threat;
use super::tactic::outcome;
use super::{Marks, Motif, Placed, Scout, Tactic, Variation};
use xiangqi_engine::Engine;
use xiangqi_rules::board::{Kind, Move, Position};
use xiangqi_rules::judge::Judge;

const MOVE_NODES: u64 = 150_000;
const THREAT_NODES: u64 = 15_000;
/// A longer line is a plan, not a threat.
const LONGEST_THREAT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStep {
    Threat,
    Piece,
    Move,
}

impl HintStep {
    pub const fn next(self) -> Option<Self> {
        match self {
            Self::Threat => Some(Self::Piece),
            Self::Piece => Some(Self::Move),
            Self::Move => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub position: Position,
    pub threat: Option<Threat>,
    pub mv: Move,
    pub purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Threat {
    /// The player is in check from this piece.
    Check(Placed),
    /// What the opponent would do if the player could pass.
    Tactic(Box<Tactic>),
}

/// The most telling fact about the hinted move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Wins(Box<Tactic>),
    /// Mate cannot be stopped, and this puts it off longest.
    Resists,
    AnswersCheck,
    /// After it, the search finds no mate for the opponent.
    StopsMate,
    /// Mate is threatened, and it offers its piece so that the search finds none.
    SacrificesToSurvive,
    /// It offers its piece, and best play does not soon win that back.
    Sacrifices,
    /// After it, best play no longer wins this threatened piece.
    Saves(Placed),
    Takes(Placed),
    ThreatensMate,
    Checks,
    /// This piece hangs after it, and did not before.
    Attacks(Placed),
    /// A chariot, horse or cannon leaves its starting point in the opening.
    Develops,
    CrossesRiver,
    /// Nothing short can be said: it is the search's choice.
    Improves,
}

/// The hint for the side to move, unless it has no move or `stop` was set.
pub fn hint(engine: &mut Engine, game: &Judge, stop: &AtomicBool) -> Option<Hint> {
    let mut scout = Scout { engine, stop };
    let position = *game.position();
    let line = scout.best(game, MOVE_NODES);
    let mv = *line.moves.first()?;
    let best = scout.complete(game, &line);
    let threat = threat(&mut scout, game);
    let purpose = purpose(&position, &best, threat.as_ref());
    (!scout.is_stopped()).then_some(Hint { position, threat, mv, purpose })
}

fn threat(scout: &mut Scout<'_>, game: &Judge) -> Option<Threat> {
    let position = game.position();
    let Some(passed) = position.passed() else {
        return Placed::on(position, position.checkers().first()?).map(Threat::Check);
    };
    let game = Judge::new(passed, game.limit());
    let line = scout.best(&game, THREAT_NODES);
    let is_grave = |tactic: &Tactic| tactic.gain() >= worth(Kind::Elephant);
    let searched = Tactic::find(&passed, &scout.complete(&game, &line), None)
        .filter(|tactic| is_grave(tactic) && tactic.line.len() <= LONGEST_THREAT);
    // The search may prefer something slower, while a piece plainly hangs.
    let plain = || {
        let capture = *hanging(position, position.turn()).first()?;
        Tactic::of_capture(&passed, capture).filter(is_grave)
    };
    searched.or_else(plain).map(|tactic| Threat::Tactic(Box::new(tactic)))
}

fn purpose(position: &Position, best: &Variation, threat: Option<&Threat>) -> Purpose {
    let mv = best.moves[0];
    let is_near = |tactic: &Tactic| {
        tactic.is_mate() || tactic.line.len() <= if tactic.gain() >= PIECE { 7 } else { 3 }
    };
    if let Some(tactic) = Tactic::find(position, best, None).filter(is_near) {
        return Purpose::Wins(Box::new(tactic));
    }
    if best.mate.is_some_and(|moves| moves < 0) {
        return Purpose::Resists;
    }
    let is_offered = exchange(position, mv) <= -PIECE;
    if is_offered && matches!(threat, Some(Threat::Tactic(tactic)) if tactic.is_mate()) {
        return Purpose::SacrificesToSurvive;
    }
    if is_offered && threat.is_none() && outcome(position, best) <= -PIECE {
        return Purpose::Sacrifices;
    }
    threat.and_then(|threat| defence(position, best, threat)).unwrap_or_else(|| aim(position, mv))
}

fn defence(position: &Position, best: &Variation, threat: &Threat) -> Option<Purpose> {
    let Threat::Tactic(tactic) = threat else { return Some(Purpose::AnswersCheck) };
    let mv = best.moves[0];
    let after = position.after(best.moves[0]);
    // A check only puts a threat off.
    if after.in_check() {
        return None;
    }
    if matches!(tactic.motif, Motif::Mate { .. }) {
        return Some(Purpose::StopsMate);
    }
    let victim = Placed::on(position, *tactic.points().first()?)?;
    let now_on = if mv.from() == victim.point { mv.to() } else { victim.point };
    let still_hangs = hanging(&after, position.turn()).iter().any(|capture| capture.to() == now_on);
    let still_falls = best.moves.iter().skip(1).step_by(2).take(3).any(|m| m.to() == now_on);
    (!still_hangs && !still_falls).then_some(Purpose::Saves(victim))
}

fn aim(position: &Position, mv: Move) -> Purpose {
    let after = position.after(mv);
    let enemy = !position.turn();
    if let Some(victim) = Placed::on(position, mv.to()) {
        return Purpose::Takes(victim);
    }
    if mate_threat(&after).is_some() {
        return Purpose::ThreatensMate;
    }
    if after.in_check() {
        return Purpose::Checks;
    }
    let hung = hanging(position, enemy);
    let is_new = |capture: &Move| hung.iter().all(|old| old.to() != capture.to());
    let attack = hanging(&after, enemy).into_iter().find(is_new);
    let attack = attack.filter(|&capture| taken(&after, capture) > worth(Kind::Soldier));
    if let Some(target) = attack.and_then(|capture| Placed::on(&after, capture.to())) {
        return Purpose::Attacks(target);
    }
    match position.kind_at(mv.from()) {
        Some(Kind::Soldier) if mv.from().half() != mv.to().half() => Purpose::CrossesRiver,
        Some(Kind::Chariot | Kind::Horse | Kind::Cannon) if is_undeveloped(position, mv.from()) => {
            Purpose::Develops
        }
        _ => Purpose::Improves,
    }
}

impl Hint {
    pub fn marks(&self, step: HintStep) -> Marks {
        let general = self.position.general(self.position.turn());
        let mut marks = Marks::default();
        match (step, &self.threat, &self.purpose) {
            (HintStep::Threat, None, _) => {}
            (HintStep::Threat, Some(Threat::Check(checker)), _) => {
                marks.dangers.push(Move::new(checker.point, general));
            }
            (HintStep::Threat, Some(Threat::Tactic(tactic)), _) => {
                marks.dangers = tactic.arrows();
                marks.points = tactic.points();
            }
            (HintStep::Piece, ..) => marks.points.push(self.mv.from()),
            (HintStep::Move, _, purpose) => {
                marks.advice.push(self.mv);
                marks.points = match purpose {
                    Purpose::Wins(tactic) => tactic.points(),
                    Purpose::Saves(piece) | Purpose::Attacks(piece) => vec![piece.point],
                    _ => Vec::new(),
                };
            }
        }
        marks
    }
}
