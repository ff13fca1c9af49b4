//! The reading of pictures, which is done off the controller's thread, and what comes of it.

use std::fmt;
use std::io::Read;
use std::sync::Arc;

use super::content::Content;
use crate::model::scan::{Error, MOST_BYTES, Picture, Point, Reading};

/// A straightened picture has the proportions of the board that it is laid over, in these pixels.
const PITCH: usize = 52;
const MARGINS: [usize; 2] = [32, 48];
/// The longer side of the picture on which the corners are placed.
const PREVIEW_SIDE: f32 = 800.0;

#[derive(Clone, Debug)]
pub(crate) enum Request {
    Read(Content),
    /// Prepares a picture for its corners to be placed.
    Preview(Arc<Picture>),
    ReadBetween(Arc<Picture>, [Point; 4]),
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Read(Scan),
    /// The picture has no board that could be found, or was wanted for its corners.
    Unread(Preview),
    Failed(Error),
}

/// A picture, and what was read in it. It is only ever in memory.
#[derive(Clone, Debug)]
pub(crate) struct Scan {
    pub(super) picture: Arc<Picture>,
    pub(super) reading: Arc<Reading>,
    pub(super) straightened: Png,
}

impl PartialEq for Scan {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.reading, &other.reading)
    }
}

impl Eq for Scan {}

#[derive(Clone, Debug)]
pub(crate) struct Preview {
    pub(super) picture: Arc<Picture>,
    pub(super) png: Png,
}

/// Equal only to its clones, so that a view need not compare the bytes.
#[derive(Clone)]
pub(crate) struct Png(pub(crate) Arc<[u8]>);

impl PartialEq for Png {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Png {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes", self.0.len())
    }
}

impl Request {
    pub(crate) fn answer(self) -> Reply {
        match self {
            Self::Read(content) => match decode(content).map(Arc::new) {
                Ok(picture) => match Reading::of(&picture) {
                    Ok(reading) => read(picture, reading),
                    Err(_) => unread(picture),
                },
                Err(error) => Reply::Failed(error),
            },
            Self::Preview(picture) => unread(picture),
            Self::ReadBetween(picture, corners) => Reading::between(&picture, corners)
                .map_or_else(Reply::Failed, |reading| read(picture, reading)),
        }
    }
}

fn decode(mut content: Content) -> Result<Picture, Error> {
    if content.size() > MOST_BYTES as u64 {
        return Err(Error::TooManyBytes);
    }
    let mut bytes = Vec::with_capacity(content.size() as usize);
    content.read_to_end(&mut bytes).map_err(|_| Error::Damaged)?;
    Picture::decode(&bytes)
}

fn read(picture: Arc<Picture>, reading: Reading) -> Reply {
    let straightened = Png(reading.straightened(&picture, PITCH, MARGINS).png().into());
    Reply::Read(Scan { picture, reading: reading.into(), straightened })
}

fn unread(picture: Arc<Picture>) -> Reply {
    let factor = PREVIEW_SIDE / picture.width().max(picture.height()) as f32;
    Reply::Unread(Preview { png: Png(picture.scaled(factor.min(1.0)).png().into()), picture })
}
