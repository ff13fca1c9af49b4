//! What differs from host to host.

#[cfg(all(feature = "mobile", target_os = "android"))]
pub(crate) mod android;
mod sounds;
#[cfg(any(feature = "desktop", feature = "mobile"))]
mod speaker;

use crate::controller::host::HostRequest;

/// The device. Called on the controller's thread, so it must return at once.
pub(crate) trait Host: Send {
    fn perform(&mut self, request: HostRequest);
}
