//! Files on their way out of the app. Java takes each over as a file in the cache, so none has to
//! fit in memory.

use std::io;
use std::path::PathBuf;

use super::device::{Call, Device};
use super::events;
use crate::controller::content::Content;
use crate::controller::host::{Document, HostEvent};

pub(super) struct Outgoing {
    pub(super) name: String,
    pub(super) media_type: &'static str,
    pub(super) path: PathBuf,
    /// It goes to another app, and not to a place that the player picks.
    pub(super) is_shared: bool,
}

/// Returns at once.
pub(super) fn hand_over(device: &'static Device, document: Document, is_shared: bool) {
    let Document { name, media_type, content } = document;
    std::thread::spawn(move || match write_to_cache(content) {
        Ok(path) => device.request(Call::File(Outgoing { name, media_type, path, is_shared })),
        Err(error) => events::raise(HostEvent::Failed(error.to_string())),
    });
}

fn write_to_cache(mut content: Content) -> io::Result<PathBuf> {
    let mut file = tempfile::NamedTempFile::new()?;
    io::copy(&mut content, &mut file)?;
    Ok(file.keep()?.1)
}
