//! The ninety points of the board.

use std::fmt;

use super::Side;

/// A point on the board, named as in ICCS: files `a`–`i` from Red's left, ranks `0`–`9` from
/// Red's side.
///
/// ```
/// let point = xiangqi_rules::Square::new(7, 2).unwrap();
/// assert_eq!(point.to_string(), "h2");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// Nine files of ten ranks.
    pub const COUNT: usize = 90;

    /// The point on `file` (0–8) and `rank` (0–9), if the board has one.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 9 && rank < 10 { Some(Self(rank * 9 + file)) } else { None }
    }

    /// The file, 0–8 from Red's left.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % 9
    }

    /// The rank, 0–9 from Red's side.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / 9
    }

    /// Points count along each rank in turn: `a0` is 0, `i0` is 8 and `i9` is 89.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// From 0 for `a0` to 89 for `i9`, rank by rank.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every point, in the order of its index.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// Reads a name such as `h2`, in either letter case.
    pub fn parse(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [file, rank] => Self::from_ascii(file, rank),
            _ => None,
        }
    }

    /// The point with that letter and digit in ICCS, such as `b'h'` and `b'2'`.
    pub const fn from_ascii(file: u8, rank: u8) -> Option<Self> {
        Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'0'))
    }

    /// The point so many files to Red's right and ranks towards Black.
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        Self::new(self.file().wrapping_add_signed(files), self.rank().wrapping_add_signed(ranks))
    }

    /// The same point with left and right exchanged.
    #[inline]
    pub const fn mirrored(self) -> Self {
        Self(self.rank() * 9 + 8 - self.file())
    }

    /// The same point across the river.
    #[inline]
    pub const fn flipped(self) -> Self {
        Self((9 - self.rank()) * 9 + self.file())
    }

    /// The rank counted from `side`'s own edge.
    #[inline]
    pub const fn rank_from(self, side: Side) -> u8 {
        match side {
            Side::Red => self.rank(),
            Side::Black => 9 - self.rank(),
        }
    }

    /// Whose half of the board this is.
    #[inline]
    pub const fn half(self) -> Side {
        if self.0 < 45 { Side::Red } else { Side::Black }
    }

    /// Whether it is one of the nine points of that side's palace.
    pub const fn in_palace(self, side: Side) -> bool {
        self.rank_from(side) <= 2 && self.file() >= 3 && self.file() <= 5
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
