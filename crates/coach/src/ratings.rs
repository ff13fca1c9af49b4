//! A player's two ratings and their histories, in the form in which they are stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Day, Discipline, Experience, Rating};
use xiangqi_engine::Strength;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ratings {
    /// Version 0.1 had one rating for both. It no longer moves, and starts the two below.
    #[serde(rename = "rating", skip_serializing_if = "Option::is_none")]
    joint: Option<Rating>,
    #[serde(rename = "history")]
    joint_history: Vec<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    experience: Option<Experience>,
    /// Each is there from its first result.
    #[serde(skip_serializing_if = "Option::is_none")]
    game_rating: Option<Track>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle_rating: Option<Track>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Track {
    rating: Rating,
    /// How many results it rests on.
    results: usize,
    history: Vec<Entry>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// A rating after one game, or after one day's run of puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub day: Day,
    pub rating: i32,
    /// The joint rating's entries have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change: Option<i32>,
    /// The opponent's level, if it was a game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// What one result did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub points: i32,
    /// With those points.
    pub rating: i32,
    pub is_provisional: bool,
}

impl Ratings {
    pub fn get(&self, discipline: Discipline) -> Rating {
        match (self.track(discipline), self.inherited()) {
            (Some(track), _) => track.rating,
            (None, Some(joint)) => joint.split(discipline),
            (None, None) => self.experience.unwrap_or_default().first_rating(discipline),
        }
    }

    /// Oldest first.
    pub fn history(&self, discipline: Discipline) -> &[Entry] {
        self.track(discipline).map_or(&[], |track| &track.history)
    }

    /// From when games and puzzles had one rating, oldest first.
    pub fn joint_history(&self) -> &[Entry] {
        &self.joint_history
    }

    /// Whether the game rating rests on anything: an answer or a result.
    pub fn knows_player(&self) -> bool {
        self.game_rating.is_some()
            || self.inherited().is_some()
            || self.experience.unwrap_or_default() != Experience::Unsaid
    }

    /// Whether the player has yet to be asked, and the answer would still tell something.
    pub fn wants_experience(&self) -> bool {
        self.experience.is_none()
            && self.inherited().is_none()
            && self.get(Discipline::Games).is_provisional()
    }

    /// Results that came before the answer still count.
    pub fn set_experience(&mut self, experience: Experience) {
        if !self.wants_experience() {
            return;
        }
        self.experience = Some(experience);
        for discipline in [Discipline::Games, Discipline::Puzzles] {
            if let Some(Track { rating, .. }) = self.slot(discipline) {
                let assumed = Experience::Unsaid.first_rating(discipline);
                *rating = rating.restarted(assumed, experience.first_rating(discipline));
            }
        }
    }

    /// Rates a game on even terms and without help, in which the player scored from 0 to 1.
    pub fn record_game(&mut self, opponent: Strength, score: f64, today: Day) -> RatingChange {
        let level = opponent.level().get();
        self.record(Discipline::Games, opponent.elo(), score, Some(level), today)
    }

    pub(crate) fn record_puzzle(&mut self, rating: i32, solved: bool, today: Day) -> RatingChange {
        self.record(Discipline::Puzzles, rating, f64::from(solved), None, today)
    }

    fn record(
        &mut self,
        discipline: Discipline,
        opponent: i32,
        score: f64,
        level: Option<u8>,
        day: Day,
    ) -> RatingChange {
        let mut track = self.take_track(discipline);
        let before = track.rating.value();
        track.rating = track.rating.after(discipline, opponent, score);
        track.results = track.results.saturating_add(1);
        let rating = track.rating.value();
        let points = rating - before;
        let run = track.history.pop_if(|last| level.is_none() && last.day == day);
        let change = Some(run.and_then(|run| run.change).unwrap_or(0).saturating_add(points));
        track.history.push(Entry { day, rating, change, level, unknown: Map::new() });
        let is_provisional = track.rating.is_provisional();
        *self.slot(discipline) = Some(track);
        RatingChange { points, rating, is_provisional }
    }

    /// Two ratings cannot be added, so the one that rests on more results stands. The history
    /// has a day's puzzles as one entry, so it must be told whether `other` has tried more.
    pub(crate) fn merge(&mut self, other: &Self, has_tried_more: bool) {
        let mut other = other.clone();
        for discipline in [Discipline::Games, Discipline::Puzzles] {
            if self.track(discipline).is_some() || other.track(discipline).is_some() {
                let mut kept = self.take_track(discipline);
                let mut lesser = other.take_track(discipline);
                let is_better_founded = match discipline {
                    Discipline::Games => lesser.results > kept.results,
                    Discipline::Puzzles => has_tried_more,
                };
                if is_better_founded {
                    std::mem::swap(&mut kept, &mut lesser);
                }
                fill_in(&mut kept.history, lesser.history);
                *self.slot(discipline) = Some(kept);
            }
        }
        if other.joint_history.len() > self.joint_history.len() {
            self.joint = other.joint;
            std::mem::swap(&mut self.joint_history, &mut other.joint_history);
        }
        fill_in(&mut self.joint_history, other.joint_history);
        self.experience = self
            .experience
            .filter(|&said| said != Experience::Unsaid)
            .or(other.experience)
            .or(self.experience);
    }

    /// A joint rating that no result has moved says nothing of the player.
    fn inherited(&self) -> Option<Rating> {
        if self.joint_history.is_empty() { None } else { self.joint }
    }

    fn track(&self, discipline: Discipline) -> Option<&Track> {
        match discipline {
            Discipline::Games => self.game_rating.as_ref(),
            Discipline::Puzzles => self.puzzle_rating.as_ref(),
        }
    }

    fn slot(&mut self, discipline: Discipline) -> &mut Option<Track> {
        match discipline {
            Discipline::Games => &mut self.game_rating,
            Discipline::Puzzles => &mut self.puzzle_rating,
        }
    }

    /// The track, or else its start.
    fn take_track(&mut self, discipline: Discipline) -> Track {
        self.slot(discipline).take().unwrap_or_else(|| {
            let is_alike =
                |entry: &&Entry| entry.level.is_some() == (discipline == Discipline::Games);
            Track {
                rating: self.get(discipline),
                results: self.joint_history.iter().filter(is_alike).count(),
                history: Vec::new(),
                unknown: Map::new(),
            }
        })
    }
}

/// Adds the days that only `other` has.
fn fill_in(history: &mut Vec<Entry>, mut other: Vec<Entry>) {
    let days: BTreeSet<_> = history.iter().map(|entry| entry.day).collect();
    other.retain(|entry| !days.contains(&entry.day));
    if !other.is_empty() {
        history.append(&mut other);
        history.sort_by_key(|entry| entry.day);
    }
}
