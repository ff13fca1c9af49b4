//! A move picked out of running text, before it is matched against a position.

use super::coordinates::Coordinates;
use super::description::Description;
use super::{ReadError, chinese, lettered, worded};
use crate::board::{Move, Position, Side};

/// A move as its writer put it, for readers of whole records. One move is read with [`read`](super::read).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written(Form);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Chinese(Description, Option<Side>),
    Wxf(Description),
    Vietnamese(Description),
    /// The letters `P` and `B` and the signs `.` and `-` are in both, with other meanings.
    Either {
        wxf: Description,
        vietnamese: Description,
    },
    Coordinates(Coordinates),
}

/// What one move cannot show about its writer's habits, but a whole game can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    /// Whose letters name the pieces.
    pub letters: Letters,
    /// The number of Red's back rank: 0 in ICCS and XBoard, 1 on pychess.
    pub first_rank: u8,
}

/// Two notations share some letters and signs, with other meanings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Letters {
    /// Not known, so a move that is legal both ways is ambiguous.
    #[default]
    Either,
    /// `P` is a soldier.
    Wxf,
    /// `P` is a cannon.
    Vietnamese,
}

impl Written {
    /// The move that `text` starts with, and the text after it.
    pub fn scan(text: &str) -> Option<(Self, &str)> {
        let start = Scanner(text);
        let (form, end) = if let Some((description, end)) = start.attempt(worded::scan) {
            (Form::Vietnamese(description), end)
        } else if narrow(text.chars().next()?).is_ascii() {
            match (start.attempt(lettered::scan_wxf), start.attempt(lettered::scan_vietnamese)) {
                (Some((wxf, _)), Some((vietnamese, end))) => {
                    (Form::Either { wxf, vietnamese }, end)
                }
                (Some((wxf, end)), None) => (Form::Wxf(wxf), end),
                (None, Some((vietnamese, end))) => (Form::Vietnamese(vietnamese), end),
                (None, None) => {
                    let (coordinates, end) = start.attempt(Coordinates::scan)?;
                    (Form::Coordinates(coordinates), end)
                }
            }
        } else {
            let ((description, side), end) = start.attempt(chinese::scan)?;
            (Form::Chinese(description, side), end)
        };
        Some((Self(form), end.0))
    }

    /// The one legal move that it can mean in `position`.
    pub fn resolve(&self, position: &Position, dialect: Dialect) -> Result<Move, ReadError> {
        match &self.0 {
            Form::Chinese(one, _) | Form::Wxf(one) | Form::Vietnamese(one) => one.resolve(position),
            Form::Coordinates(coordinates) => coordinates.resolve(position, dialect.first_rank),
            Form::Either { wxf, vietnamese } => {
                match (dialect.letters, wxf.resolve(position), vietnamese.resolve(position)) {
                    (Letters::Wxf, reading, _) | (Letters::Vietnamese, _, reading) => reading,
                    (_, Ok(first), Ok(second)) => Err(ReadError::Ambiguous(first, second)),
                    (_, Ok(mv), _) | (_, _, Ok(mv)) => Ok(mv),
                    (_, Err(ReadError::NoSuchPiece(_)), error) | (_, error, _) => error,
                }
            }
        }
    }

    /// Every legal move that it can mean in `position`, for a reader who can tell them apart by the
    /// moves that follow.
    ///
    /// ```
    /// use xiangqi_rules::notation::{Dialect, Written};
    ///
    /// let tandem = "3k5/9/9/2P6/9/2P6/9/9/9/4K4 w".parse()?;
    /// let (written, _) = Written::scan("P7+1").unwrap();
    /// assert_eq!(written.meanings(&tandem, Dialect::default()), ["c4c5".parse()?, "c6c7".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn meanings(&self, position: &Position, dialect: Dialect) -> Vec<Move> {
        match self.resolve(position, dialect) {
            Ok(mv) => vec![mv],
            Err(ReadError::Ambiguous(..)) => {
                let mut moves = self.candidates(position, dialect);
                moves.retain(|&mv| position.check_move(mv).is_ok());
                moves
            }
            Err(_) => Vec::new(),
        }
    }

    fn candidates(&self, position: &Position, dialect: Dialect) -> Vec<Move> {
        match (&self.0, dialect.letters) {
            (Form::Chinese(one, _) | Form::Wxf(one) | Form::Vietnamese(one), _)
            | (Form::Either { wxf: one, .. }, Letters::Wxf)
            | (Form::Either { vietnamese: one, .. }, Letters::Vietnamese) => {
                one.candidates(position).collect()
            }
            (Form::Either { wxf, vietnamese }, Letters::Either) => {
                wxf.candidates(position).chain(vietnamese.candidates(position)).collect()
            }
            (Form::Coordinates(points), _) => {
                points.candidates(position, dialect.first_rank).collect()
            }
        }
    }

    /// Whether it is in Chinese characters.
    pub fn is_chinese(&self) -> bool {
        matches!(self.0, Form::Chinese(..))
    }

    /// Whether it names a piece and a point, as in `Che2`.
    pub fn is_algebraic(&self) -> bool {
        matches!(self.0, Form::Coordinates(points) if points.names_a_piece())
    }

    /// Whose move this is by the custom that Red counts in Chinese numerals and Black in digits.
    pub fn side(&self) -> Option<Side> {
        if let Form::Chinese(_, side) = self.0 { side } else { None }
    }

    /// The letters that this move proves its writer to use.
    pub fn letters(&self) -> Option<Letters> {
        match self.0 {
            Form::Wxf(_) => Some(Letters::Wxf),
            Form::Vietnamese(_) => Some(Letters::Vietnamese),
            _ => None,
        }
    }

    /// The number of Red's back rank, if this move proves it.
    pub fn first_rank(&self) -> Option<u8> {
        if let Form::Coordinates(points) = self.0 { points.first_rank() } else { None }
    }
}

/// The move in ICCS.
impl From<Move> for Written {
    fn from(mv: Move) -> Self {
        Self(Form::Coordinates(mv.into()))
    }
}

/// The ASCII character that a full-width one, or a word processor's dash, stands for.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '\u{3000}' | '\u{a0}' => ' ',
        '‐' | '‑' | '–' | '—' | '−' => '-',
        _ => c,
    }
}

/// The text that is still to be scanned.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a>(&'a str);

impl Scanner<'_> {
    /// Moves past the next character if `meaning` knows it.
    pub(super) fn take<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut rest = self.0.chars();
        let value = meaning(narrow(rest.next()?))?;
        self.0 = rest.as_str();
        Some(value)
    }

    /// As [`Self::take`], allowing one space first.
    pub(super) fn take_padded<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        ahead.take(|c| (c == ' ').then_some(()));
        let value = ahead.take(meaning)?;
        *self = ahead;
        Some(value)
    }

    pub(super) fn skip_while(&mut self, is_skipped: impl Fn(char) -> bool) {
        self.0 = self.0.trim_start_matches(|c| is_skipped(narrow(c)));
    }

    fn attempt<T>(mut self, scan: impl FnOnce(&mut Self) -> Option<T>) -> Option<(T, Self)> {
        Some((scan(&mut self)?, self))
    }
}
