//! The two ways between the controller and a device.

use crate::controller::host::{HostEvent, HostRequest};
use crate::controller::mailbox::Mailbox;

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
