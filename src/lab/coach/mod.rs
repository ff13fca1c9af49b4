//! The coach tools.
