//! What exercises are called.

use crate::model::board::{Kind, Side};
use crate::model::coach::{Drill, Goal, Lesson, Theme};
use crate::view::parts::Ui;

pub(in crate::view) fn lesson_title(ui: &Ui, lesson: &Lesson) -> String {
    ui.say(&format!("lesson-{}", lesson.id))
}

/// The piece that a lesson is about, if it is about one.
pub(super) fn subject(lesson: &Lesson) -> Option<Kind> {
    Kind::ALL.into_iter().find(|kind| kind.name() == lesson.id)
}

pub(super) fn drill_title(ui: &Ui, drill: &Drill) -> String {
    ui.say(&format!("drill-{}", drill.id))
}

pub(super) fn theme_id(theme: Theme) -> String {
    format!("puzzle-theme-{}", theme.id())
}

/// "Red mates in 3".
pub(in crate::view) fn goal(ui: &Ui, side: Side, goal: Goal) -> String {
    let side = ("side", ui.side(side).into());
    match goal {
        Goal::Mate(moves) => ui.with("puzzle-goal-mate", &[side, ("moves", moves.into())]),
        Goal::Material => ui.with("puzzle-goal-material", &[side]),
        Goal::Improve { .. } => ui.with("puzzle-goal-improve", &[side]),
    }
}
