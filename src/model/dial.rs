//! Setting a clock to any time and increment.

use std::ops::RangeInclusive;

use crate::model::game::TimeControl;

/// Where the dials stand until there is a clock.
pub(crate) const USUAL: TimeControl = TimeControl { minutes: 10, increment_seconds: 0 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dial {
    Minutes,
    Increment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Adjustment {
    To(Dial, u16),
    /// Not a value, so that quick taps all count.
    By(Dial, i16),
}

impl Dial {
    /// What a room accepts.
    pub(crate) fn range(self) -> RangeInclusive<u16> {
        match self {
            Self::Minutes => 1..=180,
            Self::Increment => 0..=180,
        }
    }

    pub(crate) fn read(self, control: TimeControl) -> u16 {
        match self {
            Self::Minutes => control.minutes,
            Self::Increment => control.increment_seconds,
        }
    }
}

impl Adjustment {
    pub(crate) fn apply(self, clock: &mut Option<TimeControl>) {
        let control = clock.get_or_insert(USUAL);
        let (dial, wanted) = match self {
            Self::To(dial, value) => (dial, value),
            Self::By(dial, step) => (dial, dial.read(*control).saturating_add_signed(step)),
        };
        let value = wanted.clamp(*dial.range().start(), *dial.range().end());
        match dial {
            Dial::Minutes => control.minutes = value,
            Dial::Increment => control.increment_seconds = value,
        }
    }
}
