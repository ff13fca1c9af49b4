//! How far a reading has come.

use std::cell::Cell;
use std::io::{self, Read};

/// In bytes: those of the file, or of an archive's files once inflated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Never falls, and never passes `total`.
    pub done: u64,
    pub total: u64,
}

#[derive(Default)]
pub(super) struct Meter {
    done: Cell<u64>,
    total: Cell<u64>,
}

impl Meter {
    pub(super) fn progress(&self) -> Progress {
        Progress { done: self.done.get(), total: self.total.get() }
    }

    pub(super) fn expect(&self, total: u64) {
        self.total.set(total);
    }

    pub(super) fn reach(&self, done: u64) {
        self.done.set(done.min(self.total.get()));
    }

    /// Moves on with every byte that is read from `source`.
    pub(super) fn count(&self, source: impl Read) -> impl Read {
        Counted { source, meter: self }
    }
}

struct Counted<'a, R> {
    source: R,
    meter: &'a Meter,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.meter.reach(self.meter.done.get() + length as u64);
        Ok(length)
    }
}
