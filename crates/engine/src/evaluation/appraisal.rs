//! What the evaluation says of a position: a score, and how far to trust it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appraisal {
    /// In hundredths of a soldier, for the side to move.
    pub score: i32,
    pub unrest: Unrest,
}

/// By how much a short search is likely to move a position's score, as one of eight grades. It is
/// low in a blocked ending, and high while both generals are under attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unrest(u8);

impl Unrest {
    const USUAL: u8 = 3;
    /// The mean change at the usual grade, and how many times that of the next grade is.
    pub const USUAL_SWING: f32 = 32.0;
    pub const GROWTH: f32 = 1.5;

    #[inline(always)]
    pub(super) fn above_usual(grades: i32) -> Self {
        Self((grades + i32::from(Self::USUAL)).clamp(0, 7) as u8)
    }

    /// Takes the lowest three bits.
    #[inline(always)]
    pub(crate) fn from_bits(bits: u64) -> Self {
        Self(bits as u8 & 7)
    }

    #[inline(always)]
    pub(crate) fn bits(self) -> u64 {
        self.0.into()
    }

    /// The mean change, in hundredths of a soldier.
    #[inline(always)]
    pub fn swing(self) -> i32 {
        [9, 14, 21, 32, 48, 72, 108, 162][usize::from(self.0 & 7)]
    }
}

impl Default for Unrest {
    fn default() -> Self {
        Self(Self::USUAL)
    }
}
