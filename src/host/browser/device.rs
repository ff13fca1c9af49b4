//! The browser as a device: requests become commands for the page's script.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Value, json};
use tokio::sync::broadcast;

use crate::controller::host::{Document, HostRequest};
use crate::host::Host;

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
            HostRequest::Copy(text) => ("copy", json!(text)),
            HostRequest::ShareText(text) => ("share", json!(text)),
            HostRequest::Paste => ("paste", json!("")),
            HostRequest::PickFile => ("pick", json!("")),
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

    /// With a lower limit, the page would pass off the start of a file as the whole.
    #[test]
    fn the_page_cuts_a_file_where_the_app_refuses_it() {
        let line = format!("const LARGEST_FILE = {} << 20;", LARGEST_FILE >> 20);
        assert!(include_str!("../../../assets/scripts/browser.js").contains(&line));
    }
}
