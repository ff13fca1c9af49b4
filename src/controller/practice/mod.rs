//! Puzzles, endgames and lessons: the lists, and the exercise that is open above them.

mod drilling;
mod learning;
mod lists;
mod shown;
mod solving;

#[cfg(test)]
mod tests;

use drilling::Drilling;
use learning::Learning;
pub(crate) use lists::{
    EndgameList, EndingList, FailedList, LessonList, PuzzleList, RatingPage, RatingStep, Revision,
};
pub(crate) use shown::{Brief, Controls, Remark, Shown, Stage, WayOn};
use solving::Solving;
pub(crate) use solving::{PuzzleStake, Source};

use super::context::Context;
use super::desk::{Desk, Help};
use super::hand::Touch;
use super::route::Route;
use super::screen::Behaviour;
use super::thinking::Reply;
use crate::model::board::Move;
use crate::model::coach::{Discipline, Drill, Experience, Lesson};
use crate::model::engine::Level;

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Show(Page),
    Solve(Source),
    /// Opens the lesson with this index.
    Learn(usize),
    Drill(usize),
    /// A fresh position of the tables' ending with this name.
    Ending(&'static str),
    Ladder,
    FirstGame,
    Experience(Experience),
    Hint,
    /// Takes back a wrong move, or else starts the exercise again.
    Retry,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Puzzles,
    Lessons,
    Endgames,
    /// Those of the tables.
    Endings,
    Failed,
    /// The question that starts the ratings.
    Experience,
    Rating(Discipline),
}

#[derive(Clone, Debug)]
enum Exercise {
    Puzzle(Box<Solving>),
    Lesson(Learning),
    Endgame(Box<Drilling>),
}

/// What the three kinds of exercise have in common.
trait Exercising {
    fn desk(&mut self) -> &mut Desk;

    /// Whether the player may move.
    fn is_open(&self) -> bool;

    /// Whether a wrong move stands on the board.
    fn is_wrong(&self) -> bool;

    fn play(&mut self, mv: Move, cx: &mut Context);

    /// The desk has played the opponent's reply.
    fn hear_reply(&mut self, _cx: &mut Context) {}

    /// The move that a hint gives away.
    fn reveal(&mut self, cx: &mut Context) -> Option<Move>;

    fn retry(&mut self);

    /// The exercise after this one, if there is one.
    fn next(&self, cx: &mut Context) -> Option<Exercise>;
}

impl Exercise {
    fn inner(&mut self) -> &mut dyn Exercising {
        match self {
            Self::Puzzle(solving) => solving.as_mut(),
            Self::Lesson(learning) => learning,
            Self::Endgame(drilling) => drilling.as_mut(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Practice {
    /// The page that Home opened, which Back returns to before it leaves.
    first: Page,
    page: Page,
    exercise: Option<Exercise>,
    /// Home opened the exercise, and no list has shown since, so Back leads home.
    skips_lists: bool,
}

impl Practice {
    pub(crate) fn new(page: Page) -> Self {
        Self { first: page, page, exercise: None, skips_lists: false }
    }

    fn at(exercise: Option<Exercise>, page: Page) -> Self {
        Self { skips_lists: exercise.is_some(), exercise, ..Self::new(page) }
    }

    /// Opens the first lesson that is not finished.
    pub(crate) fn at_next_lesson(cx: &Context) -> Self {
        let learning = cx.progress.next_lesson().map(|index| Learning::open(index, cx));
        Self::at(learning.map(Exercise::Lesson), Page::Lessons)
    }

    pub(crate) fn at_puzzle(source: Source, cx: &mut Context) -> Self {
        Self::at(Solving::pick(source, None, cx), Page::Puzzles)
    }

    pub(crate) fn update(&mut self, event: Event, cx: &mut Context) {
        match (event, &mut self.exercise) {
            (Event::Show(page), None) => self.page = page,
            (Event::Solve(source), None) => {
                self.exercise = Solving::pick(source, None, cx);
            }
            (Event::Learn(index), None) if index < Lesson::all().len() => {
                self.exercise = Some(Exercise::Lesson(Learning::open(index, cx)));
            }
            (Event::Drill(index), None) if index < Drill::all().len() => {
                self.exercise = Some(Drilling::new(index).into());
            }
            (Event::Ending(name), None) => {
                self.exercise = Drilling::fresh(name, cx).map(Exercise::from)
            }
            (Event::Ladder, None) => cx.open(Route::Ladder(None)),
            (Event::FirstGame, _) => {
                if !cx.progress.has_played {
                    cx.settings.level = Level::all().next().unwrap_or(Level::MAX);
                }
                cx.replace(Route::PlayComputer);
            }
            (Event::Experience(experience), None) if self.page == Page::Experience => {
                cx.tell_experience(experience);
                cx.close();
            }
            (Event::Hint, Some(exercise)) => {
                let exercise = exercise.inner();
                if exercise.is_wrong() {
                    exercise.retry();
                }
                if exercise.is_open()
                    && let Some(mv) = exercise.reveal(cx)
                {
                    exercise.desk().help_with(mv);
                }
            }
            (Event::Retry, Some(exercise)) => {
                cx.stop_thinking();
                exercise.inner().retry();
            }
            (Event::Next, Some(exercise)) => {
                cx.stop_thinking();
                self.exercise = exercise.inner().next(cx);
                self.skips_lists &= self.exercise.is_some();
            }
            // A touch that was under way when the page changed.
            _ => {}
        }
    }
}

impl Behaviour for Practice {
    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        if let (Reply::Judged(verdict), Some(Exercise::Puzzle(solving))) =
            (reply, &mut self.exercise)
        {
            solving.hear(verdict, cx);
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        if let Some(Exercise::Puzzle(solving)) = &self.exercise {
            solving.ask_if_judging(cx);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.stop_thinking();
        if self.exercise.take().is_some() && !self.skips_lists {
            return;
        }
        match (self.first, std::mem::replace(&mut self.page, self.first)) {
            // The two ratings are tabs of one page.
            (Page::Rating(_), Page::Rating(_)) => cx.close(),
            (first, left) if first == left => cx.close(),
            _ => {}
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        let Some(exercise) = self.exercise.as_mut().map(Exercise::inner) else { return };
        if exercise.is_wrong() && exercise.desk().has_been_seen(cx) {
            exercise.retry();
        } else if exercise.is_open()
            && let Some(mv) = exercise.desk().touch(touch, cx)
        {
            exercise.play(mv, cx);
        }
    }

    fn deadline(&self, _cx: &Context) -> Option<u64> {
        match self.exercise.as_ref()? {
            Exercise::Puzzle(solving) => solving.desk.deadline(),
            Exercise::Lesson(learning) => learning.desk.deadline(),
            Exercise::Endgame(drilling) => drilling.desk.deadline(),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(exercise) = self.exercise.as_mut().map(Exercise::inner)
            && exercise.desk().reply_if_due(cx)
        {
            exercise.hear_reply(cx);
        }
    }
}
