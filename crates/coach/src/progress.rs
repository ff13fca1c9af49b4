//! What a player has done and learnt, in the form in which it is stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Explanation, Goal, Grade, Lesson, Puzzle, Rating, Review};
use xiangqi_engine::Level;
use xiangqi_rules::board::{Move, Position, Side};
use xiangqi_rules::judge::{Judge, Outcome};

/// Days since 1 January 1970.
pub type Day = u32;

/// A puzzle says less about a player than a whole game does.
const PUZZLE_WEIGHT: f64 = 0.2;
/// The days until a mistake returns after each time that it is put right. Then it is learnt.
const INTERVALS: [Day; 5] = [1, 3, 7, 21, 60];
/// More from one game would bury the lesson of each.
const MISTAKES_PER_GAME: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    rating: Rating,
    history: Vec<Entry>,
    /// Puzzles by [`Puzzle::id`]. Only the first try at one is rated.
    tried: BTreeSet<String>,
    solved: BTreeSet<String>,
    /// The last day whose daily puzzle was solved, and how many days in a row that makes.
    daily: Option<(Day, u32)>,
    lessons: BTreeSet<String>,
    endgames: BTreeSet<String>,
    mistakes: Vec<Mistake>,
    pub levels_beaten: BTreeSet<Level>,
    /// Whether the player has ever made a move in a game.
    pub has_played: bool,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// The rating after one game, or after one day's run of puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub day: Day,
    pub rating: i32,
    /// The opponent's level, if it was a game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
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

impl Progress {
    pub const fn rating(&self) -> Rating {
        self.rating
    }

    /// Oldest first.
    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    /// Adds what `other` knows, as when a backup is restored. Doing so again changes nothing.
    ///
    /// Two ratings cannot be added, so the one that rests on more games and puzzles stands.
    pub fn merge(&mut self, other: &Self) {
        let weight = |progress: &Self| {
            let games = progress.history.iter().filter(|entry| entry.level.is_some()).count();
            games as f64 + progress.tried.len() as f64 * PUZZLE_WEIGHT
        };
        let mut lesser = other.history.clone();
        if weight(other) > weight(self) {
            self.rating = other.rating;
            std::mem::swap(&mut self.history, &mut lesser);
        }
        let days: BTreeSet<_> = self.history.iter().map(|entry| entry.day).collect();
        lesser.retain(|entry| !days.contains(&entry.day));
        if !lesser.is_empty() {
            self.history.append(&mut lesser);
            self.history.sort_by_key(|entry| entry.day);
        }
        self.tried.extend(other.tried.iter().cloned());
        self.solved.extend(other.solved.iter().cloned());
        self.lessons.extend(other.lessons.iter().cloned());
        self.endgames.extend(other.endgames.iter().cloned());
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

    /// Rates a game that `side` played against `level`, on even terms and without help.
    pub fn record_game(&mut self, level: Level, side: Side, outcome: Outcome, today: Day) {
        let score = outcome.winner().map_or(0.5, |winner| f64::from(winner == side));
        self.rating = self.rating.after(level.elo(), score, 1.0);
        self.note_rating(Some(level.get()), today);
    }

    /// Records that `puzzle` was solved unaided, or that a wrong move or a hint spoilt the try.
    pub fn record_try(&mut self, puzzle: &Puzzle, unaided: bool, today: Day) {
        if matches!(puzzle.goal, Goal::Improve { .. }) {
            self.reschedule(puzzle, unaided, today);
        } else if self.tried.insert(puzzle.id()) {
            self.rating = self.rating.after(puzzle.rating, f64::from(unaided), PUZZLE_WEIGHT);
            self.history.pop_if(|last| last.day == today && last.level.is_none());
            self.note_rating(None, today);
        }
    }

    /// Records that the player reached the end of `puzzle`, with help or without.
    pub fn record_solved(&mut self, puzzle: &Puzzle, today: Day) {
        if !matches!(puzzle.goal, Goal::Improve { .. }) {
            self.solved.insert(puzzle.id());
        }
        if puzzle == Puzzle::daily(today) && !self.has_solved_daily(today) {
            self.daily = Some((today, self.streak(today).saturating_add(1)));
        }
    }

    fn note_rating(&mut self, level: Option<u8>, day: Day) {
        self.history.push(Entry { day, rating: self.rating.value(), level, unknown: Map::new() });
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

    /// Turns the worst of `side`'s mistakes into puzzles, due at once. Only tactical ones make
    /// fair puzzles. Calling it again for the same game adds nothing.
    pub fn collect_mistakes(&mut self, game: &Judge, review: &Review, side: Side, today: Day) {
        let is_tactical = |ply| {
            let why = review.explanation(game, ply);
            matches!(why, Some(Explanation::Allows { .. } | Explanation::Misses(_)))
        };
        let mut worst: Vec<_> = (review.moves.iter().enumerate())
            .filter(|&(ply, m)| m.side == side && m.grade >= Grade::Mistake && is_tactical(ply))
            .collect();
        worst.sort_by(|(_, a), (_, b)| b.loss.total_cmp(&a.loss));
        for (ply, reviewed) in worst.into_iter().take(MISTAKES_PER_GAME) {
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
