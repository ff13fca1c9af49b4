//! What the app looks like and says. A view draws what a screen has prepared and sends it events; it
//! holds no rule, and decides no action.

#[cfg(feature = "app")]
pub(crate) mod board;
pub(crate) mod coaching;
#[cfg(feature = "app")]
pub(crate) mod guest;
#[cfg(feature = "app")]
pub(crate) mod page;
#[cfg(feature = "app")]
pub(crate) mod parts;
#[cfg(feature = "app")]
pub(crate) mod screens;
pub(crate) mod words;
