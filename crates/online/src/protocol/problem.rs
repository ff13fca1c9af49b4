//! The reasons for which a room refuses.

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, thiserror::Error,
)]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    #[error("the move is illegal")]
    IllegalMove,
    #[error("it is the other side's turn")]
    NotYourTurn,
    #[error("the position has changed since that step")]
    Stale,
    #[error("the game has not begun, or is over")]
    NotPlaying,
    #[error("a spectator cannot do that")]
    NotSeated,
    #[error("that cannot be asked now")]
    CannotAsk,
    #[error("nothing awaits that answer")]
    NothingToAnswer,
    #[error("phrases must be two seconds apart")]
    TooTalkative,

    #[error("no room has this code")]
    NoSuchRoom,
    #[error("another room has this code")]
    CodeTaken,
    #[error("both seats are taken")]
    SeatsTaken,
    #[error("no seat has this secret")]
    WrongSecret,
    #[error("the host declined")]
    Declined,
    #[error("the seat is now used from another connection")]
    Replaced,
    #[error("the room has closed")]
    RoomClosed,
    #[error("the room takes no more visitors")]
    RoomFull,
    #[error("the server takes no more rooms or guests")]
    ServerFull,
    #[error("too many attempts from this address: wait a minute")]
    TooManyAttempts,
    #[error("this server speaks version 1")]
    UnknownVersion,
    #[error("the message is malformed")]
    Malformed,
    #[error("the message is too large")]
    TooLarge,

    #[error("too many messages")]
    Flood,
    #[error("the client does not read its messages")]
    TooSlow,
    #[error("the client has been silent for too long")]
    Idle,
    #[error("the server is stopping")]
    Stopping,

    /// A reason from a later server.
    #[error("the server refused")]
    #[serde(other)]
    Other,
}

impl Problem {
    /// Whether the server closes the connection after saying it.
    pub fn closes(self) -> bool {
        use Problem::*;
        !matches!(
            self,
            IllegalMove
                | NotYourTurn
                | Stale
                | NotPlaying
                | NotSeated
                | CannotAsk
                | NothingToAnswer
                | TooTalkative
                | Other
        )
    }

    /// Whether connecting again would only meet it again.
    pub fn is_final(self) -> bool {
        self.closes() && !matches!(self, Self::Flood | Self::TooSlow | Self::Idle | Self::Stopping)
    }

    pub fn because(self, cause: impl std::fmt::Display) -> Refused {
        Refused { reason: self, detail: format!("{self}: {cause}"), seq: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refused {
    pub reason: Problem,
    /// In English, for whoever writes a client.
    pub detail: String,
    /// The action that is refused, if it was one.
    pub seq: Option<u32>,
}

impl From<Problem> for Refused {
    fn from(reason: Problem) -> Self {
        Self { reason, detail: reason.to_string(), seq: None }
    }
}
