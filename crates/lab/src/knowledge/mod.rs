//! The makers of the opening book and the endgame tables.

pub(crate) mod book;
pub(crate) mod endgames;
pub(crate) mod masters;
mod retrograde;
mod systems;
