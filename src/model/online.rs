//! What network play keeps between runs, in the settings.

use std::net::{Ipv4Addr, SocketAddr};

use serde::{Deserialize, Serialize};

use crate::model::game::TimeControl;
use crate::model::saved::Unknown;
use xiangqi_online::protocol::{Code, Greeting, Name, Secret, ServerAddress};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    pub(crate) name: Name,
    pub(crate) server: Option<ServerAddress>,
    pub(crate) time: Option<TimeControl>,
    /// The room that the player is in, or was in when the app ended.
    pub(crate) ticket: Option<Ticket>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) partings: Vec<Parting>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Memory {
    pub(crate) fn forget_parting(&mut self, code: Code) {
        self.partings.retain(|parting| parting.code != code);
    }
}

/// A seat that was given up during a game, and whose room has yet to confirm it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Parting {
    pub(crate) server: ServerAddress,
    pub(crate) code: Code,
    pub(crate) secret: Secret,
    /// Seconds since 1970.
    pub(crate) at: u64,
}

/// All that is needed to reach a seat again. It is stored before the first connection is made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ticket {
    /// For a hosted room: loopback, with the port once there is one.
    pub(crate) server: ServerAddress,
    /// One who knocks learns it on being let in.
    pub(crate) code: Option<Code>,
    pub(crate) opening: Greeting,
    pub(crate) hosting: bool,
    /// The room's games up to this one are in My games.
    pub(crate) games_saved: u32,
    /// The number of the last game that the player resigned, whether or not the room has heard.
    #[serde(default)]
    pub(crate) resigned: Option<u32>,
}

impl Ticket {
    pub(crate) fn new(server: ServerAddress, code: Option<Code>, opening: Greeting) -> Self {
        Self { server, code, opening, hosting: false, games_saved: 0, resigned: None }
    }

    pub(crate) fn hosted(code: Code, opening: Greeting) -> Self {
        let server = ServerAddress::plain(SocketAddr::from((Ipv4Addr::LOCALHOST, 0)));
        Self { hosting: true, ..Self::new(server, Some(code), opening) }
    }

    /// `None` for a hosted room, which closes when its host leaves.
    pub(crate) fn parting(&self, at: u64) -> Option<Parting> {
        let (code, secret) = (self.code?, self.opening.secret()?.clone());
        (!self.hosting).then(|| Parting { server: self.server.clone(), code, secret, at })
    }
}
