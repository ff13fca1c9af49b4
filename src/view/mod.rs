//! What the app looks like and says.

pub(crate) mod coaching;
pub(crate) mod words;
