//! A computer as a device: its speaker, clipboard and file dialogs.

mod audio;

use std::io::{self, Read};
use std::path::Path;

use arboard::Clipboard;
use rfd::FileDialog;

use super::speaker::Speaker;
use super::{Host, HostSender};
use crate::controller::host::{HostEvent, HostRequest, LARGEST_FILE};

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
                    Some(std::fs::write(path, &document.bytes).map(|()| HostEvent::Saved))
                })
            }
            _ => {}
        }
    }
}

fn open(path: &Path) -> io::Result<HostEvent> {
    let mut bytes = Vec::new();
    // One byte more than the limit lets the reader see that the file is too large.
    std::fs::File::open(path)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(HostEvent::Opened { name, bytes })
}
