//! The bridge to the Android host classes.
