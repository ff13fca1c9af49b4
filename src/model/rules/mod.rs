//! How a game ends: one judge for the app, the search, the server and the match runner.

mod judge;
mod repetition;
mod ruling;

pub(crate) use judge::{Judge, MoveLimit};
pub(crate) use repetition::rule_on_repetition;
pub(crate) use ruling::{Outcome, Reason, Ruling};
