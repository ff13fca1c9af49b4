//! The bytes of a file that passes between the device and storage. The controller only hands them
//! on, so they need not be in memory.

use std::fmt;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

trait Stream: Read + Seek + Send {}

impl<T: Read + Seek + Send> Stream for T {}

/// Each clone reads on from a place of its own.
#[derive(Clone)]
pub(crate) struct Content {
    stream: Arc<Mutex<dyn Stream>>,
    size: u64,
    position: u64,
}

impl Content {
    pub(crate) fn new(mut stream: impl Read + Seek + Send + 'static) -> io::Result<Self> {
        let size = stream.seek(SeekFrom::End(0))?;
        Ok(Self { stream: Arc::new(Mutex::new(stream)), size, position: 0 })
    }

    pub(crate) fn size(&self) -> u64 {
        self.size
    }
}

impl From<Vec<u8>> for Content {
    fn from(bytes: Vec<u8>) -> Self {
        let size = bytes.len() as u64;
        Self { stream: Arc::new(Mutex::new(Cursor::new(bytes))), size, position: 0 }
    }
}

impl Read for Content {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut stream = self.stream.lock().unwrap_or_else(PoisonError::into_inner);
        stream.seek(SeekFrom::Start(self.position))?;
        let length = stream.read(buffer)?;
        self.position += length as u64;
        Ok(length)
    }
}

impl Seek for Content {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.stream, &other.stream)
    }
}

impl Eq for Content {}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes", self.size)
    }
}
