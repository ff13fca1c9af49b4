//! The coach's findings in words.
