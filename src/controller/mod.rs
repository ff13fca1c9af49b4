//! What the app does: events in, effects out, and no input or output of its own.
//!
//! [`app::App`] holds a stack of screens above Home, and is all that knows them. Each screen is a
//! small state machine that acts on the world only through the [`context::Context`], and prepares
//! a plain value, its `Shown`, for the view to draw.

pub(crate) mod about;
pub(crate) mod app;
pub(crate) mod content;
pub(crate) mod context;
pub(crate) mod control;
mod desk;
pub(crate) mod editor;
pub(crate) mod effect;
pub(crate) mod event;
pub(crate) mod farewell;
pub(crate) mod guess;
pub(crate) mod guest;
pub(crate) mod habits;
pub(crate) mod hand;
pub(crate) mod home;
pub(crate) mod host;
pub(crate) mod ladder;
pub(crate) mod library;
pub(crate) mod mailbox;
pub(crate) mod network;
pub(crate) mod new_game;
pub(crate) mod notice;
mod now;
pub(crate) mod online;
pub(crate) mod photo;
pub(crate) mod play;
pub(crate) mod practice;
pub(crate) mod repertoire;
pub(crate) mod replay;
pub(crate) mod route;
pub(crate) mod scanning;
pub(crate) mod scene;
mod screen;
pub(crate) mod script;
pub(crate) mod solver;
pub(crate) mod store;
pub(crate) mod style;
pub(crate) mod thinking;
mod transfers;

#[cfg(test)]
pub(crate) mod tests;
