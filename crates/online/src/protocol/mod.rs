//! What a client and a room say to each other, as `docs/protocol.md` specifies it, and what a
//! client must remember in between. There is no I/O here.

mod address;
mod identity;
mod messages;
mod problem;
mod replica;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use address::Scheme;
pub use address::{Invitation, Nearby, ServerAddress, Trouble};
pub use identity::{Code, Name, Secret};
pub use messages::{Action, ClientMessage, Greeting, Phrase, ServerMessage, VERSION};
pub use problem::{Problem, Refused};
pub use replica::{Link, News, Replica};
pub use state::{Clocks, Knock, Player, State, Terms, You};
pub use xiangqi_rules::game::{Offer, OfferKind};
