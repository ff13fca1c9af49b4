//! What the app looks like and says.
