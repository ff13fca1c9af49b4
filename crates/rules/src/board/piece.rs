//! The two sides and their seven kinds of piece.

use std::fmt;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Square;

/// One of the two players. `!side` is the other.
///
/// ```
/// use xiangqi_rules::{Position, Side};
///
/// assert_eq!(!Position::start().turn(), Side::Black);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Moves first, from ranks 0–4.
    Red,
    /// Moves second, from ranks 5–9.
    Black,
}

impl Side {
    /// Red, then Black.
    pub const ALL: [Self; 2] = [Self::Red, Self::Black];

    /// Its place in [`Self::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The change of rank in one step towards the enemy.
    pub const fn forward(self) -> i8 {
        match self {
            Self::Red => 1,
            Self::Black => -1,
        }
    }

    /// In English, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Black => "black",
        }
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }
}

/// What a piece is, whichever side owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// 帅 and 将: one step along a line, inside the palace.
    General,
    /// 仕 and 士: one diagonal step, inside the palace.
    Advisor,
    /// 相 and 象: two diagonal steps over an empty point, never across the river.
    Elephant,
    /// 马: one step along a line onto an empty point, then one diagonally outwards.
    Horse,
    /// 车: any distance along a line.
    Chariot,
    /// 炮: moves as a chariot, and captures over exactly one screen.
    Cannon,
    /// 兵 and 卒: one step forward, or sideways once across the river.
    Soldier,
}

impl Kind {
    /// The general first.
    pub const ALL: [Self; 7] = [
        Self::General,
        Self::Advisor,
        Self::Elephant,
        Self::Horse,
        Self::Chariot,
        Self::Cannon,
        Self::Soldier,
    ];

    /// Its place in [`Self::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// How many each side starts with.
    pub const fn supply(self) -> u32 {
        match self {
            Self::General => 1,
            Self::Soldier => 5,
            _ => 2,
        }
    }

    /// In English, in lower case.
    pub const fn name(self) -> &'static str {
        ["general", "advisor", "elephant", "horse", "chariot", "cannon", "soldier"][self.index()]
    }
}

/// A side's piece.
///
/// ```
/// use xiangqi_rules::{Kind, Piece, Position, Side, Square};
///
/// let cannon = Piece::new(Side::Black, Kind::Cannon);
/// let h7 = Square::new(7, 7).unwrap();
/// assert_eq!(Position::start().piece_at(h7), Some(cannon));
/// assert_eq!(cannon.letter(), 'c');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Who owns it.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
}

impl Piece {
    /// Seven kinds, on two sides.
    pub const COUNT: usize = 14;

    /// The piece of that side and kind.
    #[inline]
    pub const fn new(side: Side, kind: Kind) -> Self {
        Self { side, kind }
    }

    /// Red's kinds are 0–6 and Black's 7–13.
    #[inline]
    pub const fn index(self) -> usize {
        self.side.index() * 7 + self.kind.index()
    }

    /// The letter in a FEN: upper case for Red.
    pub const fn letter(self) -> char {
        b"KABNRCPkabnrcp"[self.index()] as char
    }

    /// Reads a FEN letter, including `H` for the horse and `E` for the elephant.
    pub fn from_letter(letter: char) -> Option<Self> {
        let kind = match letter.to_ascii_uppercase() {
            'K' => Kind::General,
            'A' => Kind::Advisor,
            'B' | 'E' => Kind::Elephant,
            'N' | 'H' => Kind::Horse,
            'R' => Kind::Chariot,
            'C' => Kind::Cannon,
            'P' => Kind::Soldier,
            _ => return None,
        };
        Some(Self::new(if letter.is_ascii_uppercase() { Side::Red } else { Side::Black }, kind))
    }

    /// Whether this piece could ever reach `square` from its starting point.
    pub const fn may_stand_on(self, square: Square) -> bool {
        let file = square.file();
        let rank = square.rank_from(self.side);
        match self.kind {
            Kind::General => square.in_palace(self.side),
            Kind::Advisor => square.in_palace(self.side) && (file + rank) % 2 == 1,
            Kind::Elephant => matches!((file, rank), (2 | 6, 0 | 4) | (0 | 4 | 8, 2)),
            Kind::Soldier => rank >= 5 || (rank >= 3 && file.is_multiple_of(2)),
            Kind::Horse | Kind::Chariot | Kind::Cannon => true,
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.side.name(), self.kind.name())
    }
}
