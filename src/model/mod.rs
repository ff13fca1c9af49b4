//! What the app keeps, and the crates below it by the names that the rest of the app uses. Nothing
//! here knows of files, networks or screens.

#[cfg(feature = "app")]
pub(crate) mod bookmarks;
#[cfg(feature = "app")]
pub(crate) mod dial;
pub(crate) mod language;
#[cfg(feature = "app")]
pub(crate) mod library;
#[cfg(feature = "app")]
pub(crate) mod online;
#[cfg(feature = "app")]
pub(crate) mod profile;
#[cfg(feature = "app")]
pub(crate) mod saved;
#[cfg(feature = "app")]
pub(crate) mod settings;
#[cfg(feature = "app")]
pub(crate) mod typed;

pub(crate) use xiangqi_coach as coach;
pub(crate) use xiangqi_engine as engine;
#[cfg(feature = "app")]
pub(crate) use xiangqi_engine::{book, endgame};
pub(crate) use xiangqi_records as record;
pub(crate) use xiangqi_rules::{board, game, judge, notation};
pub(crate) use xiangqi_scan as scan;
pub(crate) use xiangqi_solver as solver;
pub(crate) use xiangqi_study as study;
