//! Places in a text as line numbers.

use std::cell::Cell;

use super::Place;

/// Finds line numbers by counting on from the last one found, so that a file is counted once.
pub(super) struct Lines<'a> {
    text: &'a str,
    /// An offset and its line.
    last: Cell<(usize, usize)>,
}

impl<'a> Lines<'a> {
    pub(super) const fn new(text: &'a str, first_line: usize) -> Self {
        Self { text, last: Cell::new((0, first_line)) }
    }

    pub(super) fn at(&self, offset: usize) -> Place {
        let (last, line) = self.last.get();
        let ends = count_ends(&self.text.as_bytes()[last.min(offset)..last.max(offset)]);
        let line = if offset < last { line - ends } else { line + ends };
        self.last.set((offset, line));
        Place::Line(line)
    }

    /// Where `part`, a slice of the text, starts.
    pub(super) fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The line on which `part`, a slice of the text, starts.
    pub(super) fn of(&self, part: &str) -> Place {
        self.at(self.offset_of(part))
    }
}

pub(super) fn count_ends(text: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', text).count()
}
