//! The browser as a device: requests become commands for the page's script.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Value, json};
use tokio::sync::broadcast;

use crate::controller::host::{Document, HostRequest};
use crate::host::Host;
use crate::host::voice::Utterance;

#[derive(Clone)]
pub(crate) struct Browser {
    commands: broadcast::Sender<Value>,
    download: Arc<Mutex<Option<Document>>>,
}

impl Browser {
    pub(crate) fn new() -> Self {
        Self { commands: broadcast::Sender::new(16), download: Arc::default() }
    }

    /// Each is an argument for `perform` in `assets/scripts/browser.js`.
    pub(crate) fn commands(&self) -> broadcast::Receiver<Value> {
        self.commands.subscribe()
    }

    /// The file that the page was last told to download.
    pub(crate) fn take_download(&self) -> Option<Document> {
        self.download.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Host for Browser {
    fn perform(&mut self, request: HostRequest) {
        let (action, text) = match request {
            HostRequest::Play(sound) => ("play", json!(sound)),
            HostRequest::Speak(call, language) => ("speak", json!(Utterance::new(call, language))),
            HostRequest::Copy(text) => ("copy", json!(text)),
            HostRequest::ShareText(text) => ("share", json!(text)),
            HostRequest::Paste => ("paste", json!("")),
            HostRequest::PickFile => ("pick", json!("")),
            HostRequest::PickPicture => ("pickPicture", json!("")),
            HostRequest::PastePicture => ("pastePicture", json!("")),
            HostRequest::SaveFile(document) | HostRequest::ShareFile(document) => {
                let name = json!(document.name);
                *self.download.lock().unwrap_or_else(PoisonError::into_inner) = Some(document);
                ("download", name)
            }
            _ => return,
        };
        let _ = self.commands.send(json!({ "action": action, "text": text }));
    }
}

#[cfg(test)]
mod tests {
    use crate::controller::host::LARGEST_FILE;

    #[test]
    fn the_page_and_the_phone_refuse_a_file_where_the_app_does() {
        let line = format!("const LARGEST_FILE = {} << 20;", LARGEST_FILE >> 20);
        assert!(include_str!("../../../assets/scripts/browser.js").contains(&line));
        let line = format!("MOST_MEGABYTES = {};", LARGEST_FILE >> 20);
        let java =
            concat!(env!("CARGO_MANIFEST_DIR"), "/android/java/rs/xiangqi/app/Documents.java");
        assert!(std::fs::read_to_string(java).unwrap().contains(&line));
    }
}
