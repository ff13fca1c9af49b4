//! What went wrong in a record, where, and what it cost.

use std::{fmt, io};

use super::{Foreign, Limit};
use xiangqi_rules::board::{FenError, Position, Side};
use xiangqi_rules::notation::ReadError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// In an archive, the path of the file at fault.
    pub file: Option<Box<str>>,
    /// Counted from 1 among the file's games, good and bad. `None` means the file as a whole.
    pub game: Option<usize>,
    pub place: Option<Place>,
    /// The move's number and whose it is.
    pub at_move: Option<(u16, Side)>,
    /// The start of the text at fault, which may be empty.
    pub quote: String,
    pub cause: Cause,
    pub loss: Loss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// From 1, in a text file.
    Line(usize),
    /// From 0, in a binary file.
    Byte(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(
        "no game was found: expected PGN, XQF, CBR, CBL, CBF, PFC, DhtmlXQ, a FEN, a list of moves \
         or a ZIP of them. Damaged text, and UTF-16 without a mark, need their encoding named"
    )]
    NoGame,
    #[error("{0}")]
    Foreign(Foreign),
    /// The source of the bytes failed.
    #[error("the file cannot be read: {0}")]
    Unreadable(io::ErrorKind),
    #[error("the limit is {0}")]
    TooLarge(Limit),
    #[error("the record is damaged or cut short")]
    Damaged,
    #[error("the starting position is wrong: {0}")]
    Start(FenError),
    #[error("{0}")]
    Move(ReadError),
    /// The move numbers jump.
    #[error("this number is out of sequence, so moves may be missing")]
    Gap,
    #[error("a bracket has no partner")]
    Unbalanced,
    /// Advertising, a page's title, or a heading in a library.
    #[error("this text is not part of a game")]
    StrayText,
    /// A picture or a read-me file in an archive.
    #[error("this file holds no game")]
    StrayFile,
    #[error("some characters do not fit the encoding that was taken")]
    Encoding,
    #[error("this part of the format is not known")]
    Unsupported,
    /// Only in writing.
    #[error("the format has no room for it")]
    NoRoom,
}

/// What a problem cost, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    /// Some text or detail was left out, and the record itself is sound.
    Detail,
    /// The rest of one line was kept as [`unplayable`](xiangqi_rules::game::Game::unplayable).
    Play,
    /// The game was kept without the rest of one of its lines, and with no result if that was
    /// the main line.
    Moves,
    /// The game was lost; or, where the problem names none, the rest of the file.
    Game,
}

impl Problem {
    pub(super) const fn new(cause: Cause, loss: Loss) -> Self {
        Self {
            file: None,
            game: None,
            place: None,
            at_move: None,
            quote: String::new(),
            cause,
            loss,
        }
    }

    pub(super) fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    /// Blames the move that was to be played in `position`.
    pub(super) fn moving_in(self, position: &Position) -> Self {
        Self { at_move: Some((position.move_number(), position.turn())), ..self }
    }

    pub(super) fn quoting(self, text: &str) -> Self {
        let line = text.trim_start().chars().take_while(|&c| c != '\n').take(80);
        Self { quote: line.collect::<String>().trim_end().into(), ..self }
    }
}

/// A cause that loses the game.
impl From<Cause> for Problem {
    fn from(cause: Cause) -> Self {
        Self::new(cause, Loss::Game)
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof, Unsupported};
        match error.kind() {
            // What an inflater says of its input.
            InvalidData | InvalidInput | UnexpectedEof => Self::Damaged,
            Unsupported => Self::Foreign(Foreign::Sealed),
            kind => Self::Unreadable(kind),
        }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Cause::from(error).into()
    }
}

/// The file's own words are quoted and escaped, so that they cannot command a terminal.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whereabouts = [
            self.file.as_ref().map(|file| format!("{file:?}")),
            self.game.map(|game| format!("game {game}")),
            self.place.map(|place| match place {
                Place::Line(line) => format!("line {line}"),
                Place::Byte(byte) => format!("byte {byte}"),
            }),
            self.at_move.map(|(number, side)| format!("move {number} for {}", side.name())),
            (!self.quote.is_empty()).then(|| format!("{:?}", self.quote)),
        ];
        let whereabouts: Vec<_> = whereabouts.into_iter().flatten().collect();
        if !whereabouts.is_empty() {
            write!(f, "{}: ", whereabouts.join(", "))?;
        }
        let cost = match (self.loss, self.game) {
            (Loss::Detail, _) => " (left out)",
            (Loss::Play, _) => " (the rest of that line is kept, but cannot be played)",
            (Loss::Moves, _) => " (the game is kept, without the rest of that line)",
            (Loss::Game, Some(_)) => " (the game is left out)",
            (Loss::Game, None) => "",
        };
        write!(f, "{}{cost}", self.cause)
    }
}
