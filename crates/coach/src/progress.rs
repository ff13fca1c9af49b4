//! What a player has done and learnt, in the form in which it is stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Explanation, Goal, Ladder, Lesson, Puzzle, RatingChange, Ratings, Review, Viewpoint};
use xiangqi_engine::Level;
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::Judge;

/// Days since 1 January 1970.
pub type Day = u32;

/// Each hint eases the next puzzles a step, up to so many.
const MOST_EASING: u8 = 4;
/// The days until a mistake returns after each time that it is put right. Then it is learnt.
const INTERVALS: [Day; 5] = [1, 3, 7, 21, 60];
/// More from one game would bury the lesson of each.
const MISTAKES_PER_GAME: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    #[serde(flatten)]
    pub ratings: Ratings,
    /// Puzzles by [`Puzzle::id`]. Only the first try at one is rated.
    tried: BTreeSet<String>,
    solved: BTreeSet<String>,
    /// Those whose last try had a wrong move or a hint.
    missed: BTreeSet<String>,
    /// A hint leaves the rating alone, so these steps lead to easier puzzles in its place.
    pub(crate) easing: u8,
    /// A day's puzzle, fixed before that day's first try moved the rating.
    chosen_daily: Option<(Day, String)>,
    /// The last day whose daily puzzle was solved, and how many days in a row that makes.
    daily: Option<(Day, u32)>,
    lessons: BTreeSet<String>,
    /// The steps that are done, as `LESSON-N`, counted from 1.
    lesson_steps: BTreeSet<String>,
    endgames: BTreeSet<String>,
    /// The problems of the ladder and of imported collections that are cleared, by [`Problem::id`].
    ///
    /// [`Problem::id`]: crate::Problem::id
    stages: BTreeSet<String>,
    /// The stage of the ladder that was cleared last.
    last_stage: Option<String>,
    mistakes: Vec<Mistake>,
    pub levels_beaten: BTreeSet<Level>,
    /// Whether the player has ever made a move in a game.
    pub has_played: bool,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// How a try at a puzzle was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Solved,
    Wrong,
    /// It is not rated.
    Hinted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Mistake {
    fen: String,
    played: Move,
    best: Move,
    /// How many times in a row it has been put right.
    streak: usize,
    /// `None` once it is learnt. It is kept so that a second review does not bring it back.
    due: Option<Day>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Mistake {
    fn puzzle(&self) -> Option<Puzzle> {
        let position: Position = self.fen.parse().ok()?;
        (position.is_legal(self.best) && position.is_legal(self.played)).then(|| Puzzle {
            position,
            goal: Goal::Improve { played: self.played },
            line: vec![self.best],
            themes: Vec::new(),
            rating: 0,
        })
    }
}

fn step_id(lesson: &Lesson, step: usize) -> String {
    format!("{}-{}", lesson.id, step + 1)
}

impl Progress {
    /// Adds what `other` knows, as when a backup is restored. Doing so again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        self.ratings.merge(&other.ratings, other.tried.len() > self.tried.len());
        self.missed.extend(other.missed.difference(&self.tried).cloned());
        if self.chosen_daily.as_ref().map(|(day, _)| day)
            < other.chosen_daily.as_ref().map(|(day, _)| day)
        {
            self.chosen_daily.clone_from(&other.chosen_daily);
        }
        self.tried.extend(other.tried.iter().cloned());
        self.solved.extend(other.solved.iter().cloned());
        self.lessons.extend(other.lessons.iter().cloned());
        self.lesson_steps.extend(other.lesson_steps.iter().cloned());
        self.endgames.extend(other.endgames.iter().cloned());
        self.stages.extend(other.stages.iter().cloned());
        self.last_stage = self.last_stage.take().or_else(|| other.last_stage.clone());
        self.levels_beaten.extend(&other.levels_beaten);
        self.has_played |= other.has_played;
        self.daily = self.daily.max(other.daily);
        for mistake in &other.mistakes {
            if self.mistakes.iter().all(|known| known.fen != mistake.fen) {
                self.mistakes.push(mistake.clone());
            }
        }
        for (name, value) in &other.unknown {
            self.unknown.entry(name).or_insert_with(|| value.clone());
        }
    }

    /// Whether the next try at `puzzle` moves the rating, unless it takes a hint.
    pub fn would_rate(&self, puzzle: &Puzzle) -> bool {
        !matches!(puzzle.goal, Goal::Improve { .. }) && !self.has_tried(puzzle)
    }

    /// Records whatever came first in a try at `puzzle`: its solution, a wrong move or a hint.
    pub fn record_try(
        &mut self,
        puzzle: &Puzzle,
        attempt: Attempt,
        today: Day,
    ) -> Option<RatingChange> {
        let is_solved = attempt == Attempt::Solved;
        if matches!(puzzle.goal, Goal::Improve { .. }) {
            self.reschedule(puzzle, is_solved, today);
            return None;
        }
        self.chosen_daily = Some((today, self.daily_puzzle(today).id()));
        if is_solved {
            self.missed.remove(&puzzle.id());
        } else {
            self.missed.insert(puzzle.id());
        }
        if !self.tried.insert(puzzle.id()) {
            return None;
        }
        if attempt == Attempt::Hinted {
            self.easing = self.easing.saturating_add(1).min(MOST_EASING);
            return None;
        }
        self.easing = self.easing.saturating_sub(is_solved.into());
        Some(self.ratings.record_puzzle(puzzle.rating, is_solved, today))
    }

    /// Records that the player reached the end of `puzzle`, with help or without.
    pub fn record_solved(&mut self, puzzle: &Puzzle, today: Day) {
        if puzzle == self.daily_puzzle(today) && !self.has_solved_daily(today) {
            self.daily = Some((today, self.streak(today).saturating_add(1)));
        }
        if !matches!(puzzle.goal, Goal::Improve { .. }) {
            self.solved.insert(puzzle.id());
        }
    }

    /// It suits the player, and stays the same all day however the rating moves.
    pub fn daily_puzzle(&self, today: Day) -> &'static Puzzle {
        let chosen = self.chosen_daily.as_ref().filter(|(day, _)| *day == today);
        let chosen = chosen.and_then(|(_, id)| Puzzle::with_id(id));
        let fresh = || Puzzle::next(self, None, None, today.into());
        chosen.or_else(fresh).expect("the collection is not empty")
    }

    /// The puzzles that were last tried without success or with a hint, the easiest first.
    pub fn failed_puzzles(&self) -> Vec<&'static Puzzle> {
        let ids: BTreeSet<_> = self.tried.difference(&self.solved).chain(&self.missed).collect();
        let mut puzzles: Vec<_> = ids.into_iter().filter_map(|id| Puzzle::with_id(id)).collect();
        puzzles.sort_by_key(|puzzle| puzzle.rating);
        puzzles
    }

    pub(crate) fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.tried.contains(&puzzle.id())
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }

    pub fn has_solved_daily(&self, today: Day) -> bool {
        self.daily.is_some_and(|(day, _)| day == today)
    }

    /// The days in a row, up to today or yesterday, on which the daily puzzle was solved.
    pub fn streak(&self, today: Day) -> u32 {
        self.daily.filter(|&(day, _)| today.saturating_sub(day) <= 1).map_or(0, |(_, days)| days)
    }

    pub fn finish_lesson(&mut self, id: &str) {
        self.lessons.insert(id.to_owned());
    }

    /// Records a step, counted from 0. The lesson is finished with the last that was left.
    pub fn finish_step(&mut self, lesson: &Lesson, step: usize) {
        self.lesson_steps.insert(step_id(lesson, step));
        if self.steps_left(lesson).is_empty() {
            self.finish_lesson(lesson.id);
        }
    }

    /// The steps of `lesson` that have not been done, in order.
    pub fn steps_left(&self, lesson: &Lesson) -> Vec<usize> {
        if self.has_finished_lesson(lesson.id) {
            return Vec::new();
        }
        (0..lesson.steps.len())
            .filter(|&n| !self.lesson_steps.contains(&step_id(lesson, n)))
            .collect()
    }

    pub fn has_finished_lesson(&self, id: &str) -> bool {
        self.lessons.contains(id)
    }

    /// The index of the first lesson that is not finished.
    pub fn next_lesson(&self) -> Option<usize> {
        Lesson::all().iter().position(|lesson| !self.has_finished_lesson(lesson.id))
    }

    pub fn finish_endgame(&mut self, id: &str) {
        self.endgames.insert(id.to_owned());
    }

    pub fn has_finished_endgame(&self, id: &str) -> bool {
        self.endgames.contains(id)
    }

    pub fn clear_stage(&mut self, id: &str) {
        self.stages.insert(id.to_owned());
        if Ladder::shipped().number_of(id).is_some() {
            self.last_stage = Some(id.to_owned());
        }
    }

    pub fn has_cleared(&self, id: &str) -> bool {
        self.stages.contains(id)
    }

    /// The stage to play next, counted from 0: onwards from the last that was cleared, and then
    /// those that were skipped.
    pub fn next_stage(&self) -> Option<usize> {
        let ladder = Ladder::shipped();
        let last = self.last_stage.as_ref().and_then(|id| ladder.number_of(id)).unwrap_or(0);
        (last..ladder.stages.len())
            .chain(0..last)
            .find(|&stage| !self.has_cleared(ladder.id(stage)))
    }

    /// Turns the worst of the player's mistakes in a deep review into puzzles, due at once. Only
    /// tactical ones make fair puzzles. Calling it again for the same game adds nothing.
    pub fn collect_mistakes(&mut self, game: &Judge, review: &Review, view: Viewpoint, today: Day) {
        let is_tactical = |&ply: &usize| {
            let why = review.fault(game, ply).and_then(|fault| fault.reason);
            matches!(why, Some(Explanation::Allows { .. } | Explanation::Misses(_)))
        };
        for ply in review.mistakes(view).into_iter().filter(is_tactical).take(MISTAKES_PER_GAME) {
            let reviewed = &review.moves[ply];
            let fen = game.positions()[ply].to_string();
            if self.mistakes.iter().all(|known| known.fen != fen) {
                let played = reviewed.played;
                let best = reviewed.best;
                let unknown = Map::new();
                self.mistakes.push(Mistake {
                    fen,
                    played,
                    best,
                    streak: 0,
                    due: Some(today),
                    unknown,
                });
            }
        }
    }

    /// Makes one of the player's mistakes the first that is due, whether or not it was learnt.
    pub fn revisit_mistake(&mut self, before: &Position, played: Move, best: Move, today: Day) {
        let fen = before.to_string();
        let known = self.mistakes.iter().position(|known| known.fen == fen);
        let (streak, unknown) = known
            .map(|index| self.mistakes.remove(index))
            .map(|m| (m.streak, m.unknown))
            .unwrap_or_default();
        self.mistakes.insert(0, Mistake { fen, played, best, streak, due: Some(today), unknown });
    }

    /// The player's own mistakes whose day has come.
    pub fn mistakes_due(&self, today: Day) -> impl Iterator<Item = Puzzle> {
        let due = self.mistakes.iter().filter(move |m| m.due.is_some_and(|day| day <= today));
        due.filter_map(Mistake::puzzle)
    }

    /// The day on which a mistake next returns.
    pub fn next_mistake_day(&self) -> Option<Day> {
        self.mistakes.iter().filter_map(|mistake| mistake.due).min()
    }

    fn reschedule(&mut self, puzzle: &Puzzle, right: bool, today: Day) {
        let mut mistakes = self.mistakes.iter_mut();
        let Some(mistake) = mistakes.find(|m| m.puzzle().as_ref() == Some(puzzle)) else { return };
        let wait = if right { INTERVALS.get(mistake.streak) } else { INTERVALS.first() };
        mistake.due = wait.map(|&days| today.saturating_add(days));
        mistake.streak = if right { mistake.streak.saturating_add(1) } else { 0 };
    }
}
