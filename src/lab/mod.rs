//! Matches, self-play, training, and the generators of assets.

pub(crate) mod coach;
pub(crate) mod engine;
pub(crate) mod knowledge;
pub(crate) mod records;
