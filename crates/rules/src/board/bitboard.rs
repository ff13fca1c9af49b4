//! A set of points in one integer.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{Side, Square};
use crate::processor::Wide;

/// Bit `n` stands for the point with index `n`. The top 38 bits are always clear.
///
/// ```
/// use xiangqi_rules::board::Bitboard;
/// use xiangqi_rules::{Position, Side};
///
/// let at_home = Position::start().occupied() & Bitboard::palace(Side::Red);
/// let points: Vec<_> = at_home.into_iter().map(|point| point.to_string()).collect();
/// assert_eq!(points, ["d0", "e0", "f0"]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(Wide);

/// A load is quicker than a shift across two registers.
static SINGLE: [Bitboard; 128] = {
    let mut table = [Bitboard::EMPTY; 128];
    let mut index = 0;
    while index < Square::COUNT {
        table[index] = Bitboard::new(1 << index);
        index += 1;
    }
    table
};

impl Bitboard {
    /// No point.
    pub const EMPTY: Self = Self::new(0);
    /// All ninety.
    pub const FULL: Self = Self::new((1 << Square::COUNT) - 1);
    pub(super) const FIRST_RANK: Self = Self::new(511);
    pub(super) const FIRST_FILE: Self = Self::new(Self::FULL.bits() / Self::FIRST_RANK.bits());

    #[inline(always)]
    pub(super) const fn new(bits: u128) -> Self {
        Self(Wide::new(bits))
    }

    /// Bit `n` is the point with index `n`.
    #[inline(always)]
    pub const fn bits(self) -> u128 {
        self.0.bits()
    }

    /// `|=` for building tables, where operators cannot be used.
    pub(super) const fn add(&mut self, bits: u128) {
        *self = Self::new(self.bits() | bits);
    }

    /// That point alone.
    #[inline]
    pub fn of(square: Square) -> Self {
        SINGLE[square.index() & 127]
    }

    /// The five ranks on `side`'s bank of the river.
    #[inline]
    pub const fn half(side: Side) -> Self {
        Self::new(((1 << 45) - 1) << (45 * side.index()))
    }

    /// The rank at `side`'s own edge.
    #[inline]
    pub const fn back_rank(side: Side) -> Self {
        Self::new(Self::FIRST_RANK.bits() << (81 * side.index()))
    }

    /// The nine points to which a side's general and advisors keep.
    #[inline]
    pub const fn palace(side: Side) -> Self {
        // Three octal digits are one rank.
        Self::new(0o070_070_070 << (63 * side.index()))
    }

    /// Whether `square` is in the set.
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        (self & Self::of(square)).any()
    }

    /// Whether the set has a point.
    #[inline]
    pub const fn any(self) -> bool {
        self.bits() != 0
    }

    /// Whether the set has no point.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.bits() == 0
    }

    /// The number of points.
    #[inline]
    pub const fn len(self) -> u32 {
        self.bits().count_ones()
    }

    /// The bits from `start` on, which may be counted back from 0 by wrapping, of a set that spans
    /// at most 64. It is quicker than a shift across two registers.
    #[inline(always)]
    pub(super) const fn window(self, start: usize) -> u64 {
        (self.bits() as u64 | (self.bits() >> 64) as u64).rotate_right(start as u32)
    }

    /// The point with the lowest index.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        lowest(self.bits())
    }
}

#[inline(always)]
const fn lowest(bits: u128) -> Option<Square> {
    if bits == 0 { None } else { Some(Square::from_index(bits.trailing_zeros() as usize)) }
}

pub struct Squares(u128);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = lowest(self.0)?;
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self.bits())
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | Self::of(square))
    }
}

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self ^ Self::FULL
    }
}

macro_rules! set_operation {
    ($trait:ident, $method:ident, $assign_trait:ident, $assign_method:ident) => {
        impl $trait for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assign_trait for Bitboard {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operation!(BitAnd, bitand, BitAndAssign, bitand_assign);
set_operation!(BitOr, bitor, BitOrAssign, bitor_assign);
set_operation!(BitXor, bitxor, BitXorAssign, bitxor_assign);
