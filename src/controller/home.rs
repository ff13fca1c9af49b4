//! Home, which has no state of its own.

use super::context::{Context, Unfinished};
use super::scene::Scene;
use crate::model::board::{Position, Side};
use crate::model::coach::{Discipline, Goal, Ladder, Lesson, Rating, Topic};
use crate::model::engine::Level;
use crate::model::saved::Seat;
use crate::model::settings::Role;

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) lead: (Lead, Scene),
    pub(crate) today: Vec<Errand>,
    /// The one for games, once anything is known of the player.
    pub(crate) rating: Option<Rating>,
    /// The player has a seat in a room to go back to.
    pub(crate) has_seat: bool,
}

/// The card at the top.
#[derive(Clone, Debug)]
pub(crate) enum Lead {
    Continue {
        seats: [Seat; 2],
        move_number: u32,
        turn: Side,
        is_yours: bool,
    },
    Welcome,
    Course(Course<&'static Lesson>),
    /// The level that the last choices lead to, and the highest that has been beaten.
    NextGame {
        level: Level,
        best: Option<Level>,
    },
}

/// How far the player is through the lessons, or a chapter of the ladder.
#[derive(Clone, Debug)]
pub(crate) struct Course<T> {
    pub(crate) next: T,
    /// Of `next`, from 1.
    pub(crate) number: usize,
    pub(crate) done: usize,
    pub(crate) count: usize,
}

impl<T> Course<&'static T> {
    /// `None` once all are done.
    fn through(all: &'static [T], is_done: impl Fn(&T) -> bool) -> Option<Self> {
        let (next, number) = all.iter().zip(1..).find(|(each, _)| !is_done(each))?;
        Some(Self {
            next,
            number,
            done: all.iter().filter(|each| is_done(each)).count(),
            count: all.len(),
        })
    }
}

/// Something that is worth doing today.
#[derive(Clone, Debug)]
pub(crate) enum Errand {
    Daily {
        side: Side,
        goal: Goal,
        is_solved: bool,
        streak: u32,
    },
    Lesson(Course<&'static Lesson>),
    /// With the topic of its next stage.
    Ladder(Course<Topic>),
    Mistakes(usize),
    /// So many moves of the repertoire are due.
    Lines(usize),
    Puzzles,
    /// Saying how much one has played.
    Experience,
}

pub(super) fn show(cx: &Context) -> Shown {
    let progress = &cx.progress;
    let mut lessons =
        Course::through(Lesson::all(), |lesson| progress.has_finished_lesson(lesson.id));
    let lead = match &cx.unfinished {
        Some(game) => resume(game),
        None => lessons.take_if(|_| !progress.has_played).map_or_else(|| next_game(cx), learn),
    };
    Shown {
        lead,
        today: today(lessons, cx),
        rating: progress.ratings.knows_player().then(|| progress.ratings.get(Discipline::Games)),
        has_seat: cx.seats.ticket.is_some(),
    }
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

fn learn(course: Course<&'static Lesson>) -> (Lead, Scene) {
    let (position, lead) = match course.done {
        0 => (Position::start(), Lead::Welcome),
        _ => (course.next.steps[0].position, Lead::Course(course)),
    };
    (lead, Scene::new(&position, None, false))
}

fn next_game(cx: &Context) -> (Lead, Scene) {
    let (settings, progress) = (&cx.settings, &cx.progress);
    let matched = progress.ratings.get(Discipline::Games).opponent().level();
    let level = if settings.match_strength { matched } else { settings.level };
    let lead = Lead::NextGame { level, best: progress.levels_beaten.last().copied() };
    (lead, Scene::new(&Position::start(), None, settings.role == Role::Black))
}

fn today(lessons: Option<Course<&'static Lesson>>, cx: &Context) -> Vec<Errand> {
    let (day, progress) = (cx.now.day(), &cx.progress);
    let puzzle = progress.daily_puzzle(day);
    let daily = Errand::Daily {
        side: puzzle.position.turn(),
        goal: puzzle.goal,
        is_solved: progress.has_solved_daily(day),
        streak: progress.streak(day),
    };
    // Someone who wins games without the lessons is not told how the pieces move.
    let lessons = lessons.filter(|course| course.done > 0 || progress.levels_beaten.is_empty());
    let question = progress.ratings.wants_experience().then_some(Errand::Experience);
    let puzzles = match progress.mistakes_due(day).count() {
        0 => question.is_none().then_some(Errand::Puzzles),
        due => Some(Errand::Mistakes(due)),
    };
    let due: usize = Side::ALL.map(|side| cx.repertoire.due(side, day)).iter().sum();
    let lines = (due > 0).then_some(Errand::Lines(due));
    [question, Some(daily), lessons.map(Errand::Lesson), ladder(cx), lines, puzzles]
        .into_iter()
        .flatten()
        .collect()
}

fn ladder(cx: &Context) -> Option<Errand> {
    let (ladder, stage) = (Ladder::shipped(), cx.progress.next_stage()?);
    let chapter = &ladder.chapters[ladder.chapter_of(stage)];
    let done =
        chapter.stages.clone().filter(|&stage| cx.progress.has_cleared(ladder.id(stage))).count();
    Some(Errand::Ladder(Course {
        next: chapter.topic,
        number: stage + 1,
        done,
        count: chapter.stages.len(),
    }))
}
