//! What the pages show from which an exercise is chosen.

use crate::controller::context::Context;
use crate::controller::scene::Scene;
use crate::model::board::Side;
use crate::model::coach::{Day, Drill, Goal, Lesson, Puzzle, Rating, Theme};

const GRAPHED: usize = 100;
const LISTED: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct PuzzleList {
    pub(crate) daily: (Scene, Side, Goal),
    pub(crate) has_solved_daily: bool,
    pub(crate) streak: u32,
    pub(crate) revision: Revision,
    /// How many are done, and how many there are.
    pub(crate) endgames: (usize, usize),
    pub(crate) themes: Vec<(Theme, usize, usize)>,
    pub(crate) rating: Rating,
}

/// The player's own mistakes, as puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Revision {
    Due(usize),
    InDays(Day),
    Nothing,
}

#[derive(Clone, Debug)]
pub(crate) struct LessonList {
    /// Each with whether it is done.
    pub(crate) lessons: Vec<(&'static Lesson, bool)>,
    pub(crate) next: Option<usize>,
}

/// Each endgame with its index, and whether it is done.
#[derive(Clone, Debug)]
pub(crate) struct EndgameList {
    pub(crate) to_win: Vec<(usize, &'static Drill, bool)>,
    pub(crate) to_hold: Vec<(usize, &'static Drill, bool)>,
}

#[derive(Clone, Debug)]
pub(crate) struct RatingPage {
    pub(crate) rating: Rating,
    /// None, or at least two.
    pub(crate) graph: Vec<i32>,
    /// The latest first.
    pub(crate) steps: Vec<RatingStep>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RatingStep {
    /// The opponent's, if it was a game.
    pub(crate) level: Option<u8>,
    pub(crate) days_ago: Day,
    pub(crate) change: i32,
    pub(crate) rating: i32,
}

pub(super) fn puzzles(cx: &Context) -> PuzzleList {
    let (today, progress) = (cx.now.day(), &cx.progress);
    let daily = Puzzle::daily(today);
    let side = daily.position.turn();
    let drills = Drill::all().iter().filter(|drill| progress.has_finished_endgame(drill.id));
    let count = |theme| {
        let puzzles = Puzzle::all().iter().filter(|puzzle| puzzle.themes.contains(&theme));
        (
            theme,
            puzzles.clone().filter(|puzzle| progress.has_solved(puzzle)).count(),
            puzzles.count(),
        )
    };
    PuzzleList {
        daily: (Scene::new(&daily.position, None, side == Side::Black), side, daily.goal),
        has_solved_daily: progress.has_solved_daily(today),
        streak: progress.streak(today),
        revision: match (progress.mistakes_due(today).count(), progress.next_mistake_day()) {
            (0, Some(day)) => Revision::InDays(day.saturating_sub(today)),
            (0, None) => Revision::Nothing,
            (due, _) => Revision::Due(due),
        },
        endgames: (drills.count(), Drill::all().len()),
        themes: Theme::ALL.into_iter().map(count).collect(),
        rating: progress.rating(),
    }
}

pub(super) fn lessons(cx: &Context) -> LessonList {
    let lessons = Lesson::all().iter().map(|l| (l, cx.progress.has_finished_lesson(l.id)));
    LessonList { lessons: lessons.collect(), next: cx.progress.next_lesson() }
}

pub(super) fn endgames(cx: &Context) -> EndgameList {
    let drills = Drill::all().iter().enumerate();
    let rows =
        drills.map(|(index, drill)| (index, drill, cx.progress.has_finished_endgame(drill.id)));
    let (to_hold, to_win) = rows.partition(|(_, drill, _)| drill.is_defence());
    EndgameList { to_win, to_hold }
}

pub(super) fn rating(cx: &Context) -> RatingPage {
    let history = cx.progress.history();
    let mut values = vec![Rating::default().value()];
    values.extend(history.iter().map(|entry| entry.rating));
    let steps = history.iter().zip(&values).rev().take(LISTED).map(|(entry, &before)| RatingStep {
        level: entry.level,
        days_ago: cx.now.day().saturating_sub(entry.day),
        change: entry.rating.saturating_sub(before),
        rating: entry.rating,
    });
    let graphed = if history.is_empty() { 0 } else { GRAPHED };
    RatingPage {
        rating: cx.progress.rating(),
        graph: values[values.len().saturating_sub(graphed)..].to_vec(),
        steps: steps.collect(),
    }
}
