//! Explains positions and moves from facts that the rules or the search establish.
