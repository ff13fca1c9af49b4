//! Fields of a binary file, each checked against its end.

use std::io::{self, Read};

use super::{Cause, Place, Problem};

/// The next `length` bytes of `source`, or fewer at its end.
pub(super) fn read_up_to(source: &mut dyn Read, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(length.min(4096));
    source.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A binary file that is too long to hold, and how much of it has been read.
pub(super) struct Stream<'a> {
    source: &'a mut dyn Read,
    offset: usize,
}

impl<'a> Stream<'a> {
    pub(super) const fn new(source: &'a mut dyn Read) -> Self {
        Self { source, offset: 0 }
    }

    pub(super) const fn offset(&self) -> usize {
        self.offset
    }

    pub(super) fn damage(&self) -> Problem {
        Problem::from(Cause::Damaged).at(Place::Byte(self.offset))
    }

    pub(super) fn take(&mut self, length: usize) -> Result<Vec<u8>, Problem> {
        let bytes = read_up_to(self.source, length)?;
        if bytes.len() < length {
            return Err(self.damage());
        }
        self.offset += length;
        Ok(bytes)
    }

    /// Passes over `length` bytes, or fewer at the end of the file.
    pub(super) fn skip(&mut self, length: usize) -> Result<(), Problem> {
        self.offset += io::copy(&mut self.source.take(length as u64), &mut io::sink())? as usize;
        Ok(())
    }

    /// A little-endian 32-bit count.
    pub(super) fn count(&mut self) -> Result<usize, Problem> {
        Bytes::new(&self.take(4)?).count()
    }
}

/// The bytes that are still to be read, and where in the file they start.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a> {
    rest: &'a [u8],
    offset: usize,
}

impl<'a> Bytes<'a> {
    pub(super) const fn new(file: &'a [u8]) -> Self {
        Self { rest: file, offset: 0 }
    }

    /// Counts places as if `offset` bytes came before these.
    pub(super) const fn starting_at(self, offset: usize) -> Self {
        Self { offset, ..self }
    }

    pub(super) const fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub(super) const fn place(&self) -> Place {
        Place::Byte(self.offset)
    }

    pub(super) fn damage(&self) -> Problem {
        Problem::from(Cause::Damaged).at(self.place())
    }

    /// Splits off the next `length` bytes.
    pub(super) fn part(&mut self, length: usize) -> Result<Self, Problem> {
        let (part, rest) = self.rest.split_at_checked(length).ok_or_else(|| self.damage())?;
        let part = Self { rest: part, offset: self.offset };
        *self = Self { rest, offset: self.offset + length };
        Ok(part)
    }

    pub(super) fn take(&mut self, length: usize) -> Result<&'a [u8], Problem> {
        Ok(self.part(length)?.rest)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        let bytes = self.take(N)?;
        Ok(std::array::from_fn(|index| bytes[index]))
    }

    /// A little-endian 32-bit count.
    pub(super) fn count(&mut self) -> Result<usize, Problem> {
        Ok(u32::from_le_bytes(self.array()?) as usize)
    }

    /// Bytes that follow their count.
    pub(super) fn counted(&mut self) -> Result<&'a [u8], Problem> {
        let length = self.count()?;
        self.take(length)
    }
}
