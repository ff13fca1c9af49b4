//! Notations that name points: ICCS (`h2e2`, `H2-E2`) and algebraic (`Che2`, `Cxe6`, `g5`, `xg5`).

use super::written::Scanner;
use super::{ReadError, only_legal};
use crate::board::{Kind, Move, Piece, Position, Square};

/// Ranks are as written, since some programs count them from 0 and others from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Coordinates {
    letter: Option<char>,
    from_file: Option<u8>,
    from_rank: Option<u8>,
    to: (u8, u8),
    /// Nothing but a point was written, which is how XBoard writes a soldier's step forward.
    is_push: bool,
}

impl From<Move> for Coordinates {
    fn from(mv: Move) -> Self {
        Self::between((mv.from().file(), mv.from().rank()), (mv.to().file(), mv.to().rank()))
    }
}

impl Coordinates {
    const fn between((file, rank): (u8, u8), to: (u8, u8)) -> Self {
        Self { letter: None, from_file: Some(file), from_rank: Some(rank), to, is_push: false }
    }

    pub(super) fn scan(scanner: &mut Scanner) -> Option<Self> {
        let start = *scanner;
        Self::scan_algebraic(scanner).or_else(|| {
            *scanner = start;
            Self::scan_capitals(scanner)
        })
    }

    fn scan_algebraic(scanner: &mut Scanner) -> Option<Self> {
        let letter =
            scanner.take(|c| (c.is_uppercase() && Piece::from_letter(c).is_some()).then_some(c));
        let from_file = scanner.take(file_of);
        let from_rank = scan_rank(scanner);
        let mut ahead = *scanner;
        let sign = ahead.take(|c| matches!(c, 'x' | '-' | ':').then_some(c));
        let is_bare_capture = sign == Some('x') && from_rank.is_none();
        match (ahead.take(file_of), scan_rank(&mut ahead)) {
            (Some(file), Some(rank))
                if letter.is_some() || from_file.is_some() || is_bare_capture =>
            {
                *scanner = ahead;
                Some(Self { letter, from_file, from_rank, to: (file, rank), is_push: false })
            }
            _ => {
                let to = (from_file?, from_rank?);
                Some(Self {
                    letter,
                    from_file: None,
                    from_rank: None,
                    to,
                    is_push: letter.is_none(),
                })
            }
        }
    }

    fn scan_capitals(scanner: &mut Scanner) -> Option<Self> {
        let point = |scanner: &mut Scanner| {
            Some((scanner.take(|c| file_of(c.to_ascii_lowercase()))?, scan_rank(scanner)?))
        };
        let from = point(scanner)?;
        scanner.take(|c| (c == '-').then_some(()));
        Some(Self::between(from, point(scanner)?))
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
        let candidates = || self.candidates(position, first_rank);
        if self.is_push
            && let Some(push) = candidates()
                .find(|&mv| mv.from().file() == to.file() && position.check_move(mv).is_ok())
        {
            return Ok(push);
        }
        only_legal(position, self.kind(), candidates()).or_else(|error| {
            // A phone's keyboard turns h2e2 into H2e2, which looks like a horse's move.
            let file = self.letter.and_then(|letter| file_of(letter.to_ascii_lowercase()));
            match (file, self.from_file, self.from_rank) {
                (Some(file), None, Some(rank)) => between_points(file, rank).or(Err(error)),
                _ => Err(error),
            }
        })
    }

    /// The moves of the named piece that fit, legal or not.
    pub(super) fn candidates(
        &self,
        position: &Position,
        first_rank: u8,
    ) -> impl Iterator<Item = Move> {
        let to = self.to.1.checked_sub(first_rank).and_then(|rank| Square::new(self.to.0, rank));
        (position.pieces(position.turn(), self.kind()).into_iter())
            .filter(|from| self.from_file.is_none_or(|file| file == from.file()))
            .filter(move |from| self.from_rank.is_none_or(|rank| rank == from.rank() + first_rank))
            .filter_map(move |from| Some(Move::new(from, to?)))
    }

    fn kind(&self) -> Kind {
        self.letter.and_then(Piece::from_letter).map_or(Kind::Soldier, |piece| piece.kind)
    }
}

fn file_of(letter: char) -> Option<u8> {
    matches!(letter, 'a'..='i').then(|| letter as u8 - b'a')
}

fn scan_rank(scanner: &mut Scanner) -> Option<u8> {
    let rank = scanner.take(|c| c.to_digit(10))? as u8;
    Some(scanner.take(|c| (rank == 1 && c == '0').then_some(10)).unwrap_or(rank))
}
