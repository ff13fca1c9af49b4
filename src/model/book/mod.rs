//! The opening book, and the names of its systems.
