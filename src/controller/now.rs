//! The time, which the controller is told with every event.

use crate::model::coach::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Now {
    /// Since the app started. It never runs backwards, so clocks and delays use it.
    pub(crate) millis: u64,
    /// Seconds since 1970, for dates.
    pub(crate) unix: u64,
    /// Seconds that local time is ahead of UTC.
    pub(crate) zone: i32,
}

impl Now {
    /// Local days since 1970.
    pub(crate) fn day(self) -> Day {
        (self.unix.saturating_add_signed(self.zone.into()) / 86_400) as Day
    }
}
