//! The limit on moves without a capture.

use serde::{Deserialize, Serialize};

use crate::board::Position;

/// Further checks do not count towards the limit, so a side cannot check its way to a draw.
const COUNTED_CHECKS: u16 = 10;

/// How many moves each side may make without a capture before the game is drawn.
///
/// ```
/// use xiangqi_rules::{Judge, MoveLimit, Position};
///
/// let mut judge = Judge::new(Position::start(), MoveLimit::Sixty);
/// judge.play("h2e2".parse()?)?;
/// assert_eq!(judge.plies_left(), 119);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveLimit {
    /// The Asian rules.
    #[default]
    Fifty,
    /// The Chinese association's rules.
    Sixty,
}

impl MoveLimit {
    /// Both sides' moves together.
    pub const fn plies(self) -> u16 {
        match self {
            Self::Fifty => 100,
            Self::Sixty => 120,
        }
    }

    /// How many more plies without a capture or a check draw the game. At 0 it is drawn, unless
    /// the side to move has no move.
    #[inline]
    pub fn plies_left(self, position: &Position, checks: CheckTally) -> u16 {
        let uncounted = checks.0[0].max(checks.0[1]).saturating_sub(COUNTED_CHECKS);
        let allowed = self.plies().saturating_add(uncounted.saturating_mul(2));
        allowed.saturating_sub(position.quiet_plies())
    }
}

/// Each side's checks since the last capture. A search keeps one beside each position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CheckTally([u16; 2]);

impl CheckTally {
    /// The tally once a move has led to `position`.
    #[inline]
    pub fn after(mut self, position: &Position) -> Self {
        if position.quiet_plies() == 0 {
            return Self::default();
        }
        let checks = &mut self.0[(!position.turn()).index()];
        *checks = checks.saturating_add(position.in_check().into());
        self
    }
}
