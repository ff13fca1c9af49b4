//! Who plays a game, and how play stands.

use serde::{Deserialize, Serialize};

use super::{Counted, Stake, Unknown, Unrated};
use crate::model::board::Side;
use crate::model::engine::{Level, Strength};
use crate::model::game::{Clock, Cursor, Game, Match, MatchState};
use crate::model::judge::{MoveLimit, Ruling};

/// Who moves for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Seat {
    Human,
    Computer(Level),
    Remote,
}

/// What a game played in the app has beyond its record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Table {
    /// Red's, then Black's.
    pub(crate) seats: [Seat; 2],
    /// How much of the main line stands on the board. The rest was undone, and can be redone.
    pub(crate) ply: usize,
    /// The moves that came from a record. A rematch starts after them.
    pub(crate) start_ply: usize,
    pub(crate) limit: MoveLimit,
    pub(crate) clock: Option<Clock>,
    /// The clocks at each ply of an unfinished game, for undo and redo.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    readings: Vec<Option<[u64; 2]>>,
    pub(crate) ruling: Option<Ruling>,
    /// Black is at the bottom.
    pub(crate) flipped: bool,
    /// The result will not count towards the rating: there was help or a handicap, or a result
    /// has counted already.
    casual: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unrated: Option<Unrated>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    counted: Option<Counted>,
    /// The computer's, where it matches the player's. Its seat has the nearest level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) matched: Option<Strength>,
    /// Two people chose to play on through repetitions.
    pub(crate) ignores_repetition: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Table {
    /// A lone player sits at the bottom.
    pub(crate) fn new(seats: [Seat; 2], limit: MoveLimit) -> Self {
        Self {
            seats,
            ply: 0,
            start_ply: 0,
            limit,
            clock: None,
            readings: Vec::new(),
            ruling: None,
            flipped: seats[0] != Seat::Human && seats[1] == Seat::Human,
            casual: false,
            unrated: None,
            counted: None,
            matched: None,
            ignores_repetition: false,
            unknown: Unknown::new(),
        }
    }

    pub(crate) fn seat(&self, side: Side) -> Seat {
        self.seats[side.index()]
    }

    /// The side of the only person at this device.
    pub(crate) fn lone_player(&self) -> Option<Side> {
        let is_human = |side| self.seat(side) == Seat::Human;
        Side::ALL.into_iter().find(|&side| is_human(side) && !is_human(!side))
    }

    /// Whether two computers play.
    pub(crate) fn is_watched(&self) -> bool {
        self.seats.iter().all(|seat| matches!(seat, Seat::Computer(_)))
    }

    /// Whether two people play on this device.
    pub(crate) fn is_shared(&self) -> bool {
        self.seats == [Seat::Human; 2]
    }

    /// How well the computer plays `side`, if it does.
    pub(crate) fn strength(&self, side: Side) -> Option<Strength> {
        let Seat::Computer(level) = self.seat(side) else { return None };
        Some(self.matched.unwrap_or(level.into()))
    }

    /// Gives a lone player an opponent of this strength.
    pub(crate) fn match_with(&mut self, strength: Strength) {
        if let Some(player) = self.lone_player()
            && let Seat::Computer(level) = &mut self.seats[(!player).index()]
        {
            *level = strength.level();
            self.matched = Some(strength);
        }
    }

    /// `None` unless a person plays the computer.
    pub(crate) fn stake(&self) -> Option<Stake> {
        self.strength(!self.lone_player()?)?;
        Some(match self.counted {
            Some(counted) => Stake::Counted(counted),
            None if self.casual => Stake::Unrated(self.unrated.unwrap_or(Unrated::Unknown)),
            None => Stake::Open,
        })
    }

    /// The first reason stands.
    pub(crate) fn forgo_rating(&mut self, reason: Unrated) {
        if self.stake() == Some(Stake::Open) {
            self.casual = true;
            self.unrated = Some(reason);
        }
    }

    pub(crate) fn count(&mut self, counted: Counted) {
        self.casual = true;
        self.counted = Some(counted);
    }

    /// Play goes on from before the result, whose points have been given back if `is_refunded`.
    pub(crate) fn take_back_result(&mut self, is_refunded: bool) {
        if self.counted.take().is_some() {
            self.casual = !is_refunded;
            self.unrated = self.casual.then_some(Unrated::AlreadyCounted);
        }
    }

    /// Takes up `game` where play stands.
    pub(crate) fn resume(&self, game: Game) -> Match {
        let node = game.main_node(self.ply);
        let mut cursor = Cursor::new(game, self.limit);
        cursor.go_to(node);
        let state = MatchState {
            clock: self.clock,
            readings: self.readings.clone(),
            ruling: self.ruling,
            ignores_repetition: self.ignores_repetition,
            ..MatchState::default()
        };
        Match::resume(cursor, state)
    }

    /// This table with play as it stands in `game` at `now`.
    pub(crate) fn with(&self, game: &Match, now: u64) -> Self {
        let mut clock = game.clock();
        if let Some(clock) = &mut clock {
            clock.run(None, now);
        }
        Self {
            ply: game.ply(),
            clock,
            readings: if game.is_over() { Vec::new() } else { game.state().readings.clone() },
            ruling: game.ruling(),
            ignores_repetition: game.state().ignores_repetition,
            ..self.clone()
        }
    }
}
