//! The warning before a move that would end the game by repetition.

use super::Ui;
use crate::model::board::{Move, Position};
use crate::model::judge::Warning;
use crate::view::board::{Scene, Tone};

impl Ui<'_> {
    /// Words the warning, and shows on `scene` which piece checks or chases which.
    pub(crate) fn repetition_question(
        &self,
        position: &Position,
        mv: Move,
        warning: &Warning,
        scene: &mut Scene,
    ) -> String {
        scene.pending = Some(mv);
        for &(attacker, victim) in &warning.attacks {
            // The attack is made from where the piece would land.
            let from = if attacker == mv.from() { mv.to() } else { attacker };
            scene.arrows.push((Move::new(from, victim), Tone::Bad));
            scene.rings.extend([(attacker, Tone::Note), (victim, Tone::Bad)]);
        }
        self.repetition(position, warning)
    }
}
