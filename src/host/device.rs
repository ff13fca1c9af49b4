//! The two ways between the controller and a device.

use std::io::Read;

use crate::controller::content::Content;
use crate::controller::host::{HostEvent, HostRequest};
use crate::controller::mailbox::Mailbox;
use crate::model::scan::Format;

/// The device. Called on the controller's thread, so it must return at once.
pub(crate) trait Host: Send {
    fn perform(&mut self, request: HostRequest);
}

/// The way from the device to the controller.
#[derive(Clone)]
pub(crate) struct HostSender(pub(crate) Mailbox);

impl HostSender {
    pub(crate) fn send(&self, event: HostEvent) {
        self.0.send(event);
    }
}

/// The news of a file that may be anything. Its first bytes tell a picture from a record.
pub(super) fn opened(name: String, content: Content) -> HostEvent {
    let mut start = Vec::new();
    // What cannot be read is left to the import, which says why.
    let _ = content.clone().take(Format::SIGNATURE as u64).read_to_end(&mut start);
    match Format::of(&start) {
        Some(_) => HostEvent::Picture(content),
        None => HostEvent::Opened { name, content },
    }
}
