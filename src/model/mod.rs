//! What Xiangqi is. Nothing here knows of files, networks or screens.

pub(crate) mod board;
pub(crate) mod book;
pub(crate) mod coach;
pub(crate) mod endgame;
pub(crate) mod engine;
pub(crate) mod game;
pub(crate) mod language;
pub(crate) mod notation;
pub(crate) mod processor;
pub(crate) mod record;
pub(crate) mod rules;
