//! The ways from one screen to another, as plain data.

use super::network::LastWord;
use crate::model::board::Position;
use crate::model::game::Game;
use crate::model::online::Ticket;
use crate::model::saved::{GameId, Table};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Continue,
    PlayComputer,
    TwoPlayers,
    /// The choices for a game that goes on from these moves.
    PlayFrom(Box<Game>),
    /// A new game, which starts after these moves.
    Begin(Box<Game>, Box<Table>),
    /// The room in which the player has a seat, or else the ways into one.
    Online,
    Room(Box<Ticket>),
    Puzzles,
    Editor,
    Solve {
        position: Box<Position>,
        flipped: bool,
    },
    Library,
    /// My games, from which a position is picked for the editor.
    KeptPositions,
    /// The editor, with this position.
    Edit(Box<Position>),
    Lessons,
    NextLesson,
    NextEndgame,
    DailyPuzzle,
    RatedPuzzle,
    Mistakes,
    Rating,
    /// The question that starts it.
    Experience,
    Settings,
}

/// What a saved game is wanted for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    /// Resumes an unfinished game, and replays any other.
    Open,
    Replay,
    Share,
    Review,
    /// Returns it to the game screen that lent it to a review.
    Reclaim,
    /// Returns to the room in which it is being played.
    Rejoin,
    /// Opens the position from which it began in the editor.
    Edit,
    /// Stores this position as the game, unless it is there already.
    Keep(Box<Position>),
    Rename(String),
    Delete,
    /// Takes it out of the bin.
    Undelete,
    /// Records what its room said last.
    Conclude(LastWord),
    /// Shows it on Home.
    Offer,
    /// Drops it if it is blank.
    Tidy,
}

impl Intent {
    pub(super) fn opens_a_screen(&self) -> bool {
        matches!(
            self,
            Self::Open | Self::Replay | Self::Share | Self::Review | Self::Rejoin | Self::Edit
        )
    }
}

#[derive(Clone, Debug)]
pub(super) enum Navigation {
    Open(Route),
    Replace(Route),
    Close,
    Fetch(GameId, Intent),
}
