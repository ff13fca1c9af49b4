//! Positions as one line of text, in Xiangqi's Forsyth–Edwards notation.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Piece, Position, Setup, SetupError, Side, Square};

/// Why a FEN was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    /// The board has this many ranks.
    #[error("a FEN has 10 ranks separated by '/', but this has {0}")]
    RankCount(usize),
    /// This rank (9 is written first) has this many points.
    #[error("rank {0} of the FEN has {1} points instead of 9")]
    RankLength(u8, usize),
    /// This character is neither a piece nor a count of empty points.
    #[error("{0:?} in the FEN is not a piece")]
    Letter(char),
    /// This field should name the side to move.
    #[error("the side to move must be w, r or b, not {0:?}")]
    Turn(String),
    /// This field should be a move counter.
    #[error("{0:?} in the FEN is not a move counter")]
    Counter(String),
    /// The text is well formed, but no game could reach it.
    #[error("impossible position: {0}")]
    Impossible(SetupError),
}

impl FromStr for Setup {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        let excerpt = |field: &str| field.chars().take(20).collect();
        let mut fields = fen.split_whitespace();
        let mut setup = Self { board: read_board(fields.next().unwrap_or(""))?, ..Self::EMPTY };
        setup.turn = match fields.next() {
            None | Some("w" | "r" | "W" | "R") => Side::Red,
            Some("b" | "B") => Side::Black,
            Some(other) => return Err(FenError::Turn(excerpt(other))),
        };
        // Chess's castling and en passant fields are dashes here, or left out.
        let mut counters = fields.filter(|&field| field != "-");
        for counter in [&mut setup.quiet_plies, &mut setup.move_number] {
            if let Some(field) = counters.next() {
                *counter = field.parse().map_err(|_| FenError::Counter(excerpt(field)))?;
            }
        }
        setup.move_number = setup.move_number.max(1);
        counters.next().map_or(Ok(setup), |extra| Err(FenError::Counter(excerpt(extra))))
    }
}

fn read_board(text: &str) -> Result<[Option<Piece>; Square::COUNT], FenError> {
    let ranks = text.split_terminator('/');
    let count = ranks.clone().count();
    if count != 10 {
        return Err(FenError::RankCount(count));
    }
    let mut board = [None; Square::COUNT];
    for (row, rank) in ranks.zip((0..10).rev()) {
        let mut file = 0;
        for letter in row.chars() {
            if let Some(empty @ 1..) = letter.to_digit(10) {
                file += empty as usize;
                continue;
            }
            let piece = Piece::from_letter(letter).ok_or(FenError::Letter(letter))?;
            if file < 9 {
                board[usize::from(rank) * 9 + file] = Some(piece);
            }
            file += 1;
        }
        if file != 9 {
            return Err(FenError::RankLength(rank, file));
        }
    }
    Ok(board)
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (rank, row) in self.board.chunks(9).enumerate().rev() {
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(piece) => f.write_char(piece.letter())?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_char(if rank > 0 { '/' } else { ' ' })?;
        }
        let turn = if self.turn == Side::Red { 'w' } else { 'b' };
        write!(f, "{turn} - - {} {}", self.quiet_plies, self.move_number)
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        fen.parse::<Setup>()?.validate().map_err(FenError::Impossible)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
