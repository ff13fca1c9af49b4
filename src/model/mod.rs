//! What Xiangqi is, as the rest of the app names it. Nothing here knows of files, networks or screens.

pub(crate) mod language;

pub(crate) use xiangqi_coach as coach;
pub(crate) use xiangqi_engine as engine;
#[cfg(feature = "app")]
pub(crate) use xiangqi_engine::{book, endgame};
pub(crate) use xiangqi_records as record;
pub(crate) use xiangqi_rules::{board, game, judge, notation};
