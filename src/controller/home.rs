//! Home, which has no state of its own.

use super::context::{Context, Unfinished};
use super::scene::Scene;
use crate::model::board::{Position, Side};
use crate::model::coach::Lesson;
use crate::model::saved::Seat;

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) lead: Option<(Lead, Scene)>,
    /// The player has a seat in a room to go back to.
    pub(crate) has_seat: bool,
}

/// The card at the top.
#[derive(Clone, Debug)]
pub(crate) enum Lead {
    Continue { seats: [Seat; 2], move_number: u32, turn: Side, is_yours: bool },
    Welcome,
    Course { next: &'static Lesson, done: usize, count: usize },
}

pub(super) fn show(cx: &Context) -> Shown {
    let lead = match &cx.unfinished {
        Some(game) => Some(resume(game)),
        None if cx.progress.has_played => None,
        None => course(cx),
    };
    Shown { lead, has_seat: cx.seats.ticket.is_some() }
}

fn resume(Unfinished { table, judge, .. }: &Unfinished) -> (Lead, Scene) {
    let turn = judge.position().turn();
    let lead = Lead::Continue {
        seats: table.seats,
        move_number: judge.position().move_number().into(),
        turn,
        is_yours: table.lone_player() == Some(turn),
    };
    (lead, Scene::after(judge, table.flipped))
}

fn course(cx: &Context) -> Option<(Lead, Scene)> {
    let all = Lesson::all();
    let next = &all[cx.progress.next_lesson()?];
    let done = all.iter().filter(|lesson| cx.progress.has_finished_lesson(lesson.id)).count();
    let (lead, position) = match done {
        0 => (Lead::Welcome, Position::start()),
        _ => (Lead::Course { next, done, count: all.len() }, next.steps[0].position),
    };
    Some((lead, Scene::new(&position, None, false)))
}
