//! The engine tools.
