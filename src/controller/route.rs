//! The ways from one screen to another, as plain data.

use super::network::LastWord;
use super::scanning::Scan;
use crate::model::board::{Move, Position, Side};
use crate::model::coach::Theme;
use crate::model::game::Game;
use crate::model::judge::Judge;
use crate::model::judge::Outcome;
use crate::model::library::{Folder, Query};
use crate::model::online::Ticket;
use crate::model::saved::{GameId, SavedGame, Table};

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
        game: Box<Judge>,
        flipped: bool,
    },
    /// The ladder, or this folder as one.
    Ladder(Option<Folder>),
    /// The endings of the tables, to practise.
    Endings,
    Analyse {
        position: Box<Position>,
        flipped: bool,
    },
    Library,
    /// My games, with those that a query finds.
    Games(Box<Query>),
    EnterGame,
    /// The explorer, after these moves and with this side at the bottom.
    Explore(Vec<Move>, Side),
    Repertoire,
    /// The moves of the repertoire that are due.
    Drill,
    /// Guessing this side's moves in a game, from after so many.
    Guess(Box<Game>, Side, usize),
    Habits,
    /// My games, from which a position is picked for the editor.
    KeptPositions,
    /// The editor, with this position.
    Edit(Box<Position>),
    /// The ways to get a picture of a board.
    Photo,
    /// The editor, with the position that was read in a picture.
    Check(Scan),
    /// A picture that was read, to have its corners placed by hand.
    Corners(Scan),
    Lessons,
    NextLesson,
    DailyPuzzle,
    RatedPuzzle,
    ThemedPuzzle(Theme),
    Mistakes,
    Rating,
    /// The question that starts it.
    Experience,
    Settings,
}

impl Route {
    /// The side to guess is the player's, or else the winner's.
    pub(super) fn guess(saved: &SavedGame, ply: usize) -> Self {
        let side =
            saved.own_side().or(saved.game.outcome.and_then(Outcome::winner)).unwrap_or(Side::Red);
        Self::Guess(Game::from_line(&saved.judge_at(saved.current_node())).into(), side, ply)
    }
}

/// What a saved game is wanted for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    /// Resumes an unfinished game, and replays any other.
    Open,
    Replay,
    /// Replays it from where it first reached this position.
    Reach(Box<Position>),
    /// Replays it from after so many moves.
    Visit(usize),
    Details,
    Guess,
    /// Hands it to the page that reviews all games.
    Assess,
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
    /// Sets it as a stage of the ladder.
    Pose,
    /// Shows it on Home.
    Offer,
    /// Drops it if it is blank.
    Tidy,
}

impl Intent {
    pub(super) fn opens_a_screen(&self) -> bool {
        matches!(
            self,
            Self::Open
                | Self::Replay
                | Self::Reach(_)
                | Self::Visit(_)
                | Self::Details
                | Self::Guess
                | Self::Share
                | Self::Review
                | Self::Rejoin
                | Self::Edit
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
