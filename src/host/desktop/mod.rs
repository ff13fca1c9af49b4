//! A computer as a device: its speaker, clipboard and file dialogs.

mod audio;

use std::fs::File;
use std::io;
use std::path::Path;

use arboard::Clipboard;
use atomic_write_file::AtomicWriteFile;
use rfd::FileDialog;

use super::speaker::Speaker;
use super::{Host, HostSender};
use crate::controller::content::Content;
use crate::controller::host::{HostEvent, HostRequest};

pub(crate) struct Desktop {
    events: HostSender,
    speaker: Speaker,
    /// On X11, copied text lasts only as long as this does.
    clipboard: Option<Clipboard>,
}

impl Desktop {
    pub(crate) fn new(events: HostSender) -> Self {
        Self { events, speaker: Speaker::new::<audio::DefaultDevice>(), clipboard: None }
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard, arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }

    /// A dialog blocks until it is closed, so it gets a thread.
    fn ask(&self, dialog: impl FnOnce() -> Option<io::Result<HostEvent>> + Send + 'static) {
        let events = self.events.clone();
        std::thread::spawn(move || {
            if let Some(outcome) = dialog() {
                events.send(outcome.unwrap_or_else(|error| HostEvent::Failed(error.to_string())));
            }
        });
    }
}

impl Host for Desktop {
    fn perform(&mut self, request: HostRequest) {
        let failed = |error: arboard::Error| HostEvent::Failed(error.to_string());
        match request {
            HostRequest::Play(sound) => self.speaker.play(sound),
            HostRequest::Silence => self.speaker.silence(),
            HostRequest::Copy(text) | HostRequest::ShareText(text) => {
                let outcome = self.clipboard().and_then(|clipboard| clipboard.set_text(text));
                self.events.send(outcome.map_or_else(failed, |()| HostEvent::Copied));
            }
            HostRequest::Paste => {
                let outcome = self.clipboard().and_then(Clipboard::get_text);
                self.events.send(outcome.map_or_else(failed, HostEvent::Pasted));
            }
            HostRequest::PickFile => {
                self.ask(|| FileDialog::new().pick_file().map(|path| open(&path)))
            }
            HostRequest::SaveFile(document) | HostRequest::ShareFile(document) => {
                self.ask(move || {
                    let path = FileDialog::new().set_file_name(&document.name).save_file()?;
                    Some(save(document.content, &path))
                })
            }
            _ => {}
        }
    }
}

fn open(path: &Path) -> io::Result<HostEvent> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(HostEvent::Opened { name, content: Content::new(File::open(path)?)? })
}

/// An earlier backup of the same name stays whole until this one is.
fn save(mut content: Content, path: &Path) -> io::Result<HostEvent> {
    let mut file = AtomicWriteFile::open(path)?;
    io::copy(&mut content, &mut file)?;
    file.commit()?;
    Ok(HostEvent::Saved)
}
