//! Moves as players write them.
