//! What differs from host to host.

#[cfg(all(feature = "mobile", target_os = "android"))]
pub(crate) mod android;
#[cfg(not(target_os = "android"))]
pub(crate) mod browser;
#[cfg(feature = "desktop")]
pub(crate) mod desktop;
pub(crate) mod sounds;
#[cfg(any(feature = "desktop", all(feature = "mobile", target_os = "android")))]
mod speaker;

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
