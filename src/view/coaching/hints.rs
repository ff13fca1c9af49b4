//! A hint's three steps in words.

use super::Coaching;
use super::tactics::Voice;
use crate::model::board::{Move, Position};
use crate::model::coach::{Hint, HintStep, Purpose, Threat};

impl Coaching {
    pub(crate) fn hint(self, hint: &Hint, step: HintStep) -> String {
        match (step, &hint.threat) {
            (HintStep::Threat, Some(Threat::Check(checker))) => {
                let piece = self.words.owned_piece(checker.piece);
                self.words.with("hint-in-check", &[("piece", piece.into())])
            }
            (HintStep::Threat, _) if matches!(&hint.purpose, Purpose::Wins(t) if t.is_mate()) => {
                self.words.say("hint-mate-ahead")
            }
            (HintStep::Threat, Some(Threat::Tactic(tactic))) => {
                self.tactic("hint-threat", tactic, Voice::Gain)
            }
            (HintStep::Threat, None) if matches!(hint.purpose, Purpose::Wins(_)) => {
                self.words.say("hint-gain-ahead")
            }
            (HintStep::Threat, None) => self.words.say("hint-no-threat"),
            (HintStep::Piece, _) => self.look_at(&hint.position, hint.mv),
            (HintStep::Move, _) => self.purpose(hint),
        }
    }

    /// "Look at the horse."
    pub(crate) fn look_at(self, position: &Position, mv: Move) -> String {
        let piece = position.piece_at(mv.from()).map(|piece| self.words.piece(piece));
        self.words.with("hint-piece", &[("piece", piece.unwrap_or_default().into())])
    }

    fn purpose(self, hint: &Hint) -> String {
        let (id, point) = match &hint.purpose {
            Purpose::Wins(tactic) => return self.solution(tactic),
            Purpose::Resists => ("hint-resists", None),
            Purpose::AnswersCheck => ("hint-answers-check", None),
            Purpose::StopsMate => ("hint-stops-mate", None),
            Purpose::SacrificesToSurvive => ("hint-sacrifices-to-survive", None),
            Purpose::Sacrifices => ("hint-sacrifices", None),
            Purpose::Saves(placed) => ("hint-saves", Some(placed.point)),
            Purpose::Takes(placed) => ("hint-takes", Some(placed.point)),
            Purpose::ThreatensMate => ("hint-threatens-mate", None),
            Purpose::Checks => ("hint-checks", None),
            Purpose::Attacks(placed) => ("hint-attacks", Some(placed.point)),
            Purpose::Develops => ("hint-develops", None),
            Purpose::CrossesRiver => ("hint-crosses-river", None),
            Purpose::Improves => ("hint-improves", None),
        };
        let mover = || hint.position.piece_at(hint.mv.from()).map(|piece| self.words.piece(piece));
        let piece = point.map(|point| self.which(&hint.position, point)).or_else(mover);
        let written = self.notation.write(&hint.position, hint.mv);
        self.words
            .with(id, &[("move", written.into()), ("piece", piece.unwrap_or_default().into())])
    }
}
