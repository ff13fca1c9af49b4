//! The messages in both directions, and their JSON.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Name, OfferKind, Problem, Refused, Secret, State, Terms};
use xiangqi_rules::board::{Move, Side};

pub const VERSION: u32 = 1;

/// The first message on a connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Greeting {
    Create {
        secret: Secret,
        #[serde(default)]
        name: Name,
        side: Side,
        #[serde(default)]
        terms: Terms,
    },
    Join {
        secret: Secret,
        #[serde(default)]
        name: Name,
    },
    Knock {
        secret: Secret,
        #[serde(default)]
        name: Name,
    },
    Rejoin {
        secret: Secret,
    },
    Watch,
}

impl Greeting {
    pub fn secret(&self) -> Option<&Secret> {
        match self {
            Self::Create { secret, .. }
            | Self::Join { secret, .. }
            | Self::Knock { secret, .. }
            | Self::Rejoin { secret } => Some(secret),
            Self::Watch => None,
        }
    }
}

/// What a player does to the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Action {
    Move {
        step: u32,
        #[serde(rename = "move")]
        mv: Move,
    },
    Ask {
        step: u32,
        kind: OfferKind,
    },
    Answer {
        step: u32,
        kind: OfferKind,
        accept: bool,
    },
    Admit {
        id: u64,
        accept: bool,
    },
    Resign,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodMove,
    Oops,
    OneMoment,
    Thanks,
    GoodGame,
}

impl Phrase {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodMove, Self::Oops, Self::OneMoment, Self::Thanks, Self::GoodGame];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientMessage {
    Open(Greeting),
    /// `seq` grows with each action of a seat, which makes sending one twice harmless.
    Act {
        seq: u32,
        action: Action,
    },
    Say(Phrase),
}

impl ClientMessage {
    pub fn to_json(&self) -> String {
        let with = |mut message: Value, key: &str, number: u32| {
            message[key] = number.into();
            message
        };
        match self {
            Self::Open(greeting) => with(serde_json::json!(greeting), "version", VERSION),
            Self::Act { seq, action } => with(serde_json::json!(action), "seq", *seq),
            Self::Say(phrase) => serde_json::json!({ "type": "say", "phrase": phrase }),
        }
        .to_string()
    }

    pub fn from_json(text: &str) -> Result<Self, Refused> {
        let malformed = |error: serde_json::Error| Problem::Malformed.because(error);
        let message: Value = serde_json::from_str(text).map_err(malformed)?;
        // The version is judged first, since a later one may have any shape.
        let version = message.get("version");
        if version.is_some_and(|version| *version != VERSION) {
            return Err(Problem::UnknownVersion.into());
        }
        match message["type"].as_str() {
            Some("create" | "join" | "knock" | "rejoin" | "watch") => {
                version.ok_or_else(|| Problem::Malformed.because("missing field `version`"))?;
                Greeting::deserialize(&message).map(Self::Open).map_err(malformed)
            }
            Some("say") => {
                Phrase::deserialize(&message["phrase"]).map(Self::Say).map_err(malformed)
            }
            Some("move" | "ask" | "answer" | "admit" | "resign" | "leave") => {
                let seq = u32::deserialize(&message["seq"]).ok().filter(|&seq| seq > 0);
                let seq = seq.ok_or_else(|| Problem::Malformed.because("`seq` counts from 1"))?;
                Ok(Self::Act { seq, action: Action::deserialize(&message).map_err(malformed)? })
            }
            _ => Err(Problem::Malformed.because("`type` is missing or unknown")),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum ServerMessage {
    State(Box<State>),
    /// The knock has reached the host.
    Waiting,
    Said {
        side: Side,
        phrase: Phrase,
    },
    Refused(Refused),
}

impl ServerMessage {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }

    /// `None` for what this version does not know, which a client ignores.
    pub fn from_json(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn closes(&self) -> bool {
        matches!(self, Self::Refused(refused) if refused.reason.closes())
    }
}
