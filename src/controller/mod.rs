//! What the app does: events in, effects out, and no input or output of its own.

pub(crate) mod host;
