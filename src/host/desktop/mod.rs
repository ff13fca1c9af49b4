//! A computer as a device: its speaker, clipboard and file dialogs.

mod audio;
pub(super) mod incoming;

use std::fs::File;
use std::io;
use std::path::Path;

use arboard::Clipboard;
use atomic_write_file::AtomicWriteFile;
use rfd::FileDialog;

use super::device::opened;
use super::speaker::Speaker;
use super::{Host, HostSender};
use crate::controller::content::Content;
use crate::controller::host::{HostEvent, HostRequest};
use crate::model::scan::Picture;

/// GTK's dialogs mind the case, and cameras write capitals.
const PICTURE_EXTENSIONS: [&str; 8] = ["jpg", "jpeg", "png", "webp", "JPG", "JPEG", "PNG", "WEBP"];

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

    /// A picture, a copied file, or else any text.
    fn paste_picture(&mut self) {
        let clipboard = match self.clipboard() {
            Ok(clipboard) => clipboard,
            Err(error) => return self.events.send(failed(error)),
        };
        if let Ok(image) = clipboard.get_image() {
            return self.ask(move || {
                let picture = Picture::from_samples(image.width, image.height, &image.bytes)?;
                Some(Ok(HostEvent::Picture(picture.png().into())))
            });
        }
        let event = match clipboard.get().file_list().unwrap_or_default().first() {
            Some(path) => open(path).unwrap_or_else(failed),
            None => HostEvent::Pasted(clipboard.get_text().unwrap_or_default()),
        };
        self.events.send(event);
    }

    /// A dialog blocks until it is closed, so it gets a thread.
    fn ask(&self, dialog: impl FnOnce() -> Option<io::Result<HostEvent>> + Send + 'static) {
        let events = self.events.clone();
        std::thread::spawn(move || {
            if let Some(outcome) = dialog() {
                events.send(outcome.unwrap_or_else(failed));
            }
        });
    }
}

impl Host for Desktop {
    fn perform(&mut self, request: HostRequest) {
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
            HostRequest::PickPicture => self.ask(|| {
                let dialog = FileDialog::new().add_filter("JPEG, PNG, WebP", &PICTURE_EXTENSIONS);
                Some(File::open(dialog.pick_file()?).and_then(Content::new).map(HostEvent::Picture))
            }),
            HostRequest::PastePicture => self.paste_picture(),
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

fn failed(error: impl ToString) -> HostEvent {
    HostEvent::Failed(error.to_string())
}

fn open(path: &Path) -> io::Result<HostEvent> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(opened(name, Content::new(File::open(path)?)?))
}

/// An earlier backup of the same name stays whole until this one is.
fn save(mut content: Content, path: &Path) -> io::Result<HostEvent> {
    let mut file = AtomicWriteFile::open(path)?;
    io::copy(&mut content, &mut file)?;
    file.commit()?;
    Ok(HostEvent::Saved)
}
