//! The two players' clocks.

use serde::{Deserialize, Serialize};

use crate::board::Side;

/// The time that each side starts with, and what it gains with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// Each side's time at the start.
    pub minutes: u16,
    /// What a side gains with each of its moves.
    pub increment_seconds: u16,
}

/// Times are milliseconds, and `now` may count from any fixed moment. A stored clock comes back
/// stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    left: [u64; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    per_move: Option<PerMove>,
    #[serde(skip)]
    running: Option<(Side, u64)>,
}

/// The longest that one move may take, and what is left of that for the move in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct PerMove {
    seconds: u16,
    left: u64,
}

impl Clock {
    /// Stopped, with the full time on both.
    pub fn new(control: TimeControl) -> Self {
        Self::standing(control, [u64::from(control.minutes) * 60_000; 2])
    }

    /// Stopped, with this much left for Red and for Black.
    pub fn standing(control: TimeControl, left: [u64; 2]) -> Self {
        Self { control, left, per_move: None, running: None }
    }

    /// With all of `seconds` for the next move. A side that takes longer over one loses on time.
    pub fn with_move_seconds(self, seconds: Option<u16>) -> Self {
        let per_move = seconds.map(|seconds| PerMove { seconds, left: u64::from(seconds) * 1000 });
        Self { per_move, ..self }
    }

    /// On the same terms, as before the first move.
    pub fn reset(&self) -> Self {
        Self::new(self.control).with_move_seconds(self.move_seconds())
    }

    /// The longest that one move may take.
    pub fn move_seconds(&self) -> Option<u16> {
        self.per_move.map(|per_move| per_move.seconds)
    }

    /// What is left of [`Clock::move_seconds`] at `now`, for the side to move.
    pub fn left_for_move(&self, now: u64) -> Option<u64> {
        let spent = self.running.map_or(0, |(_, since)| now.saturating_sub(since));
        self.per_move.map(|per_move| per_move.left.saturating_sub(spent))
    }

    /// The terms that it was set to.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// The side whose time is running.
    pub fn running(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    /// The time that `side` has left at `now`.
    pub fn left(&self, side: Side, now: u64) -> u64 {
        let since = self.running.filter(|&(running, _)| running == side).map_or(now, |(_, at)| at);
        self.left[side.index()].saturating_sub(now.saturating_sub(since))
    }

    /// Runs `side`'s clock from `now`, or stops both.
    pub fn run(&mut self, side: Option<Side>, now: u64) {
        self.left = Side::ALL.map(|side| self.left(side, now));
        let left_for_move = self.left_for_move(now);
        self.per_move =
            self.move_seconds().zip(left_for_move).map(|(seconds, left)| PerMove { seconds, left });
        self.running = side.map(|side| (side, now));
    }

    /// `mover` has moved: it gains the increment, and the other clock runs.
    pub fn press(&mut self, mover: Side, now: u64) {
        self.run(Some(!mover), now);
        *self = self.with_move_seconds(self.move_seconds());
        let left = &mut self.left[mover.index()];
        *left = left.saturating_add(u64::from(self.control.increment_seconds) * 1000);
    }

    /// When the running side's time, or its time for the move, next comes to a whole second, unless
    /// one has run out.
    pub fn next_second(&self, now: u64) -> Option<u64> {
        let left = self.left(self.running()?, now);
        let for_move = self.left_for_move(now).unwrap_or(left);
        Some(now + (left.checked_sub(1)? % 1000).min(for_move.checked_sub(1)? % 1000) + 1)
    }

    /// The side whose time has run out.
    pub fn flagged(&self, now: u64) -> Option<Side> {
        self.running()
            .filter(|&side| self.left(side, now) == 0 || self.left_for_move(now) == Some(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_running_clock_loses_time_and_a_move_earns_the_increment() {
        let mut clock = Clock::new(TimeControl { minutes: 1, increment_seconds: 2 });
        clock.run(Some(Side::Red), 500);
        clock.press(Side::Red, 10_500);
        assert_eq!(Side::ALL.map(|side| clock.left(side, 15_500)), [52_000, 55_000]);
        assert_eq!(clock.flagged(70_499), None);
        assert_eq!(clock.flagged(70_500), Some(Side::Black));
        let seconds = [15_500, 15_501, 70_500].map(|now| clock.next_second(now));
        assert_eq!(seconds, [Some(16_500), Some(16_500), None]);
        clock.run(None, 15_500);
        assert_eq!(clock.left(Side::Black, 900_000), 55_000);
    }

    #[test]
    fn the_time_for_a_move_outlasts_a_stop_and_is_whole_again_after_the_move() {
        let control = TimeControl { minutes: 10, increment_seconds: 0 };
        let mut clock = Clock::new(control).with_move_seconds(Some(30));
        clock.run(Some(Side::Red), 0);
        clock.run(None, 20_000);
        clock.run(Some(Side::Red), 100_000);
        assert_eq!([109_999, 110_000].map(|now| clock.flagged(now)), [None, Some(Side::Red)]);
        clock.press(Side::Red, 105_250);
        assert_eq!(clock.left_for_move(106_250), Some(29_000));
        assert_eq!(clock.reset(), Clock::new(control).with_move_seconds(Some(30)));
    }
}
