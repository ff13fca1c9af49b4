//! The knowledge tools.
