//! What network play keeps between runs.

use std::net::{Ipv4Addr, SocketAddr};

use serde::{Deserialize, Serialize};

use crate::model::board::Move;
use crate::model::game::TimeControl;
use crate::model::saved::{GameId, Unknown};
use xiangqi_online::protocol::{Code, Greeting, Name, Secret, ServerAddress};

/// The last choices, which are part of the settings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    pub(crate) name: Name,
    pub(crate) server: Option<ServerAddress>,
    pub(crate) time: Option<TimeControl>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// The secrets with which the player holds seats. They stay on this device, and out of backups.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Seats {
    /// The room that the player is in, or was in when the app ended.
    pub(crate) ticket: Option<Ticket>,
    pub(crate) partings: Vec<Parting>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// A seat that was given up during a game, and whose room has yet to say how that game stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Parting {
    pub(crate) server: ServerAddress,
    pub(crate) code: Code,
    pub(crate) secret: Secret,
    /// Seconds since 1970.
    pub(crate) at: u64,
    /// The player left without resigning.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) keeps_open: bool,
    /// The game's number in the room, and its id in My games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) game: Option<(u32, GameId)>,
}

/// All that is needed to reach a seat again. It is stored before the first connection is made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ticket {
    /// For a hosted room: loopback, with the port once there is one.
    pub(crate) server: ServerAddress,
    /// One who knocks learns it on being let in.
    pub(crate) code: Option<Code>,
    #[serde(rename = "opening")]
    pub(crate) greeting: Greeting,
    pub(crate) hosting: bool,
    /// The room's games are numbered from this id in My games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) series: Option<GameId>,
    /// The number of the latest game that the player has seen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) game: Option<u32>,
    /// The room's games up to this one are in My games with their results.
    pub(crate) games_saved: u32,
    /// The number of the last game that the player resigned, whether or not the room has heard.
    #[serde(default)]
    pub(crate) resigned: Option<u32>,
    /// A move that the player has made and the room has not acknowledged, with its step.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) unsent: Option<(u32, Move)>,
}

impl Ticket {
    pub(crate) fn new(server: ServerAddress, code: Option<Code>, greeting: Greeting) -> Self {
        Self {
            server,
            code,
            greeting,
            hosting: false,
            series: None,
            game: None,
            games_saved: 0,
            resigned: None,
            unsent: None,
        }
    }

    pub(crate) fn hosted(code: Code, greeting: Greeting) -> Self {
        let server = ServerAddress::plain(SocketAddr::from((Ipv4Addr::LOCALHOST, 0)));
        Self { hosting: true, ..Self::new(server, Some(code), greeting) }
    }

    /// Where the latest game is, or will be, in My games.
    pub(crate) fn game_id(&self) -> Option<GameId> {
        Some(self.series.as_ref()?.numbered(self.game?))
    }

    pub(crate) fn parting(&self, resigns: bool, at: u64) -> Option<Parting> {
        Some(Parting {
            server: self.server.clone(),
            code: self.code?,
            secret: self.greeting.secret()?.clone(),
            at,
            keeps_open: !resigns,
            game: self.game.zip(self.game_id()),
        })
    }
}
