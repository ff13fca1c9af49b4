//! How a game ends: one judge for the app, the search, the server and the match runner.

mod chase;
mod judge;
mod limit;
mod repetition;
mod ruling;
mod warning;

#[cfg(test)]
mod tests;

pub(crate) use chase::follow_back;
pub(crate) use judge::Judge;
pub(crate) use limit::{CheckTally, MoveLimit};
pub(crate) use repetition::rule_on_repetition;
pub(crate) use ruling::{Outcome, Reason, Ruling};
pub(crate) use warning::Warning;
