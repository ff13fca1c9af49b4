//! What the app looks like and says. A view draws the controller's state and sends it events; it
//! holds no rule.

#[cfg(feature = "app")]
pub(crate) mod board;
pub(crate) mod coaching;
#[cfg(feature = "app")]
pub(crate) mod online;
#[cfg(feature = "app")]
pub(crate) mod page;
#[cfg(feature = "app")]
pub(crate) mod parts;
#[cfg(feature = "app")]
mod practice;
#[cfg(feature = "app")]
pub(crate) mod screens;
pub(crate) mod words;
