//! What the app asks of the network, and what it hears.

use xiangqi_online::protocol::{
    ClientMessage, Code, Invitation, Link, Name, Nearby, Secret, ServerAddress,
};

use crate::model::board::Move;
use crate::model::judge::Ruling;
use crate::model::online::{Parting, Ticket};

#[derive(Clone, Debug)]
pub(crate) enum Request {
    Browse(bool),
    /// Offers the hosted game on the network under this name, or stops.
    Announce(Option<Name>),
    /// Answered by [`Reply::Secret`], since the controller's own chance is not fit for secrets.
    MakeSecret(Plan),
    /// Ends any earlier connection, and hosts the room first if the ticket says so.
    Connect {
        id: u64,
        ticket: Box<Ticket>,
    },
    Send(ClientMessage),
    /// The app is back in view, and its socket may have died meanwhile.
    Hurry,
    /// Ends the connection, and goes on hosting.
    StepAway,
    /// Ends the connection and the hosting, after delivering the host's own parting.
    Close(Option<Parting>),
    /// Tries for a while to deliver these, in place of any earlier ones. Each is answered by
    /// [`Reply::Parted`] if it succeeds.
    Part(Vec<Parting>),
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Nearby(Vec<Nearby>),
    Secret(Plan, Code, Secret),
    /// News of the connection with this id.
    Report(u64, Report),
    /// The room needs no more telling. It has had its last word, unless it has gone.
    Parted(Parting, Option<LastWord>),
}

#[derive(Clone, Debug)]
pub(crate) enum Report {
    /// Where this device reaches its own room.
    Listening(ServerAddress),
    /// Where others reach it; `None` while the device is on no network.
    Reachable(Option<ServerAddress>),
    CannotHost(String),
    Link(Link),
}

/// A way into a room that waits for a fresh secret.
#[derive(Clone, Debug)]
pub(crate) enum Plan {
    Host,
    Create(ServerAddress),
    Join(Invitation),
    Knock(ServerAddress),
}

/// How a room's game stood when its player left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LastWord {
    pub(crate) game: u32,
    pub(crate) moves: Vec<Move>,
    pub(crate) ruling: Option<Ruling>,
}
