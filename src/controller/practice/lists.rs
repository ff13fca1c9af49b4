//! What the pages show from which an exercise is chosen.

use crate::controller::context::Context;
use crate::controller::scene::Scene;
use crate::model::board::{Kind, Piece, Side};
use crate::model::coach::{Day, Discipline, Drill, Entry, Goal, Lesson, Puzzle, Rating, Theme};
use crate::model::endgame;

const GRAPHED: usize = 100;
const LISTED: usize = 20;
/// Each has a board to draw. "Next puzzle" goes on through the rest.
const FAILED_SHOWN: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct PuzzleList {
    pub(crate) daily: (Scene, Side, Goal),
    pub(crate) has_solved_daily: bool,
    pub(crate) streak: u32,
    pub(crate) revision: Revision,
    pub(crate) failed: usize,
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
pub(crate) struct FailedList {
    /// Each with its difficulty, the easiest first.
    pub(crate) first: Vec<((Scene, Side, Goal), i32)>,
    pub(crate) more: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct LessonList {
    /// Each with how many of its steps are left.
    pub(crate) lessons: Vec<(&'static Lesson, usize)>,
    pub(crate) next: Option<usize>,
}

/// Each endgame with its index, and whether it is done.
#[derive(Clone, Debug)]
pub(crate) struct EndgameList {
    pub(crate) to_win: Vec<(usize, &'static Drill, bool)>,
    pub(crate) to_hold: Vec<(usize, &'static Drill, bool)>,
}

/// Each ending of the tables with its name, the stronger side's pieces and the other's, and
/// whether it has been done.
pub(crate) type EndingList = Vec<(&'static str, [Vec<Piece>; 2], bool)>;

#[derive(Clone, Debug)]
pub(crate) struct RatingPage {
    pub(crate) discipline: Discipline,
    pub(crate) rating: Rating,
    /// None, or at least two.
    pub(crate) graph: Vec<i32>,
    /// The latest first.
    pub(crate) steps: Vec<RatingStep>,
    /// Those before, from when games and puzzles had one rating.
    pub(crate) joint_steps: Vec<RatingStep>,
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
    let daily = progress.daily_puzzle(today);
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
        daily: glance(daily),
        has_solved_daily: progress.has_solved_daily(today),
        streak: progress.streak(today),
        revision: match (progress.mistakes_due(today).count(), progress.next_mistake_day()) {
            (0, Some(day)) => Revision::InDays(day.saturating_sub(today)),
            (0, None) => Revision::Nothing,
            (due, _) => Revision::Due(due),
        },
        endgames: (drills.count(), Drill::all().len()),
        themes: Theme::ALL.into_iter().map(count).collect(),
        failed: progress.failed_puzzles().len(),
        rating: progress.ratings.get(Discipline::Puzzles),
    }
}

fn glance(puzzle: &Puzzle) -> (Scene, Side, Goal) {
    let side = puzzle.position.turn();
    (Scene::new(&puzzle.position, None, side == Side::Black), side, puzzle.goal)
}

pub(super) fn failed(cx: &Context) -> FailedList {
    let failed = cx.progress.failed_puzzles();
    let first = failed.iter().take(FAILED_SHOWN).map(|puzzle| (glance(puzzle), puzzle.rating));
    FailedList { first: first.collect(), more: failed.len().saturating_sub(FAILED_SHOWN) }
}

pub(super) fn lessons(cx: &Context) -> LessonList {
    let lessons = Lesson::all().iter().map(|l| (l, cx.progress.steps_left(l).len()));
    LessonList { lessons: lessons.collect(), next: cx.progress.next_lesson() }
}

pub(super) fn endgames(cx: &Context) -> EndgameList {
    let drills = Drill::all().iter().enumerate();
    let rows =
        drills.map(|(index, drill)| (index, drill, cx.progress.has_finished_endgame(drill.id)));
    let (to_hold, to_win) = rows.partition(|(_, drill, _)| drill.is_defence());
    EndgameList { to_win, to_hold }
}

pub(super) fn endings(cx: &Context) -> EndingList {
    let pieces = |name: &str, side| {
        let all = name.chars().filter_map(Piece::from_letter);
        let own: Vec<_> = all.filter(|piece| piece.side == side).collect();
        if own.is_empty() { vec![Piece::new(side, Kind::General)] } else { own }
    };
    let row = |name| {
        (name, Side::ALL.map(|side| pieces(name, side)), cx.progress.has_finished_endgame(name))
    };
    endgame::names().map(row).collect()
}

pub(super) fn rating(discipline: Discipline, cx: &Context) -> RatingPage {
    let ratings = &cx.progress.ratings;
    let own = ratings.history(discipline);
    let joint = ratings.joint_history();
    let start =
        joint.iter().chain(own).next().and_then(|e| Some(e.rating.saturating_sub(e.change?)));
    let mut graph: Vec<_> =
        start.into_iter().chain(joint.iter().chain(own).map(|e| e.rating)).collect();
    graph.drain(..graph.len().saturating_sub(GRAPHED));
    RatingPage {
        discipline,
        rating: ratings.get(discipline),
        graph: if graph.len() < 2 { Vec::new() } else { graph },
        steps: steps(own, cx.now.day()),
        joint_steps: steps(joint, cx.now.day()),
    }
}

fn steps(history: &[Entry], today: Day) -> Vec<RatingStep> {
    let step = |(index, entry): (usize, &Entry)| {
        let before = history[index.saturating_sub(1)].rating;
        RatingStep {
            level: entry.level,
            days_ago: today.saturating_sub(entry.day),
            change: entry.change.unwrap_or(entry.rating.saturating_sub(before)),
            rating: entry.rating,
        }
    };
    history.iter().enumerate().rev().take(LISTED).map(step).collect()
}
