//! A game: its moves with their variations, comments and tags, and the match that plays it.

mod clock;
mod cursor;
mod playing;
mod tree;

pub use clock::{Clock, TimeControl};
pub use cursor::Cursor;
pub use playing::{Match, MatchError, MatchState, Offer, OfferKind, Scoresheet};
pub use tree::{Game, NodeId};
