//! Notations that name points: ICCS (`h2e2`, `H2-E2`) and algebraic (`Che2`, `Cxe6`, `g5`).

use super::written::Cursor;
use super::{ReadError, only_legal};
use crate::board::{Kind, Move, Piece, Position, Square};

/// Ranks are as written, since some programs count them from 0 and others from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Coordinates {
    letter: Option<char>,
    from_file: Option<u8>,
    from_rank: Option<u8>,
    to: (u8, u8),
}

impl Coordinates {
    pub(super) fn scan(cursor: &mut Cursor) -> Option<Self> {
        let start = *cursor;
        Self::scan_algebraic(cursor).or_else(|| {
            *cursor = start;
            Self::scan_capitals(cursor)
        })
    }

    fn scan_algebraic(cursor: &mut Cursor) -> Option<Self> {
        let letter = cursor.take(|c| Piece::from_letter(c).filter(|_| c.is_uppercase()).map(|_| c));
        let (file, rank) = (cursor.take(file_of), scan_rank(cursor));
        let mut ahead = *cursor;
        ahead.take(|c| matches!(c, 'x' | '-' | ':').then_some(()));
        match (ahead.take(file_of), scan_rank(&mut ahead)) {
            (Some(to_file), Some(to_rank)) if letter.is_some() || file.is_some() => {
                *cursor = ahead;
                Some(Self { letter, from_file: file, from_rank: rank, to: (to_file, to_rank) })
            }
            _ => Some(Self { letter, from_file: None, from_rank: None, to: (file?, rank?) }),
        }
    }

    fn scan_capitals(cursor: &mut Cursor) -> Option<Self> {
        let point = |cursor: &mut Cursor| {
            Some((cursor.take(|c| file_of(c.to_ascii_lowercase()))?, scan_rank(cursor)?))
        };
        let (file, rank) = point(cursor)?;
        cursor.take(|c| (c == '-').then_some(()));
        let to = point(cursor)?;
        Some(Self { letter: None, from_file: Some(file), from_rank: Some(rank), to })
    }

    pub(super) const fn names_a_piece(&self) -> bool {
        self.letter.is_some()
    }

    /// The number of Red's back rank, if a rank 0 or 10 gives it away.
    pub(super) fn first_rank(&self) -> Option<u8> {
        [self.from_rank, Some(self.to.1)].into_iter().find_map(|rank| match rank? {
            0 => Some(0),
            10 => Some(1),
            _ => None,
        })
    }

    pub(super) fn resolve(&self, position: &Position, first_rank: u8) -> Result<Move, ReadError> {
        let point = |file, rank: u8| Square::new(file, rank.checked_sub(first_rank)?);
        let to = point(self.to.0, self.to.1).ok_or(ReadError::Unreadable)?;
        let between_points = |file, rank| {
            let mv = Move::new(point(file, rank).ok_or(ReadError::Unreadable)?, to);
            position.check_move(mv).map(|()| mv).map_err(|refusal| ReadError::Illegal(mv, refusal))
        };
        if let (None, Some(file), Some(rank)) = (self.letter, self.from_file, self.from_rank) {
            return between_points(file, rank);
        }
        let kind = self.letter.and_then(Piece::from_letter).map_or(Kind::Soldier, |p| p.kind);
        let candidates = (position.pieces(position.turn(), kind).into_iter())
            .filter(|from| self.from_file.is_none_or(|file| file == from.file()))
            .filter(|from| self.from_rank.is_none_or(|rank| rank == from.rank() + first_rank))
            .map(|from| Move::new(from, to));
        only_legal(position, kind, candidates).or_else(|error| {
            // A phone's keyboard turns h2e2 into H2e2, which looks like a horse's move.
            let file = self.letter.and_then(|letter| file_of(letter.to_ascii_lowercase()));
            match (file, self.from_file, self.from_rank) {
                (Some(file), None, Some(rank)) => between_points(file, rank).or(Err(error)),
                _ => Err(error),
            }
        })
    }
}

fn file_of(letter: char) -> Option<u8> {
    matches!(letter, 'a'..='i').then(|| letter as u8 - b'a')
}

fn scan_rank(cursor: &mut Cursor) -> Option<u8> {
    let rank = cursor.take(|c| c.to_digit(10))? as u8;
    Some(cursor.take(|c| (rank == 1 && c == '0').then_some(10)).unwrap_or(rank))
}
