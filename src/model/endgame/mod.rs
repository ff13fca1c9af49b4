//! Exact results of the basic endings.
