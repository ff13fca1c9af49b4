//! What a client and a room say to each other, as `docs/protocol.md` specifies it, and what a
//! client must remember in between. There is no I/O here.

mod address;
mod identity;
mod messages;
mod problem;
mod session;
mod state;
#[cfg(test)]
mod tests;

pub use address::{Invitation, Nearby, ServerAddress, Trouble};
pub use identity::{Code, Name, Secret};
pub use messages::{Action, ClientMessage, Opening, Phrase, ServerMessage, VERSION};
pub use problem::{Problem, Refused};
pub use session::{Link, News, Session};
pub use state::{Clocks, Knock, Player, Request, RequestKind, State, Terms, You};
