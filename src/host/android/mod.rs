//! The bridge to the Android host classes, which are in `android/java`.
#![allow(unsafe_code)]

mod audio;
mod crash;
mod device;
mod events;
mod files;
mod logcat;
mod start;

use std::path::PathBuf;

use anyhow::Context;

use self::device::{Call, Device};
use super::speaker::Speaker;
use super::{Host, HostSender};
use crate::controller::host::{HostEvent, HostRequest};

/// What the app needs to know of the phone before it starts.
pub(crate) struct Phone {
    pub(crate) data_dir: PathBuf,
    pub(crate) locale: String,
    device: &'static Device,
}

impl Phone {
    pub(crate) fn connect() -> anyhow::Result<Self> {
        let device = Device::connect().context("the host classes did not answer")?;
        // An app may not write to the system's own folder for temporary files.
        let _ = tempfile::env::override_temp_dir(&device.cache_folder()?);
        if let Some(report) = crash::take_last_report() {
            events::raise(HostEvent::Crashed(report));
        }
        Ok(Self { data_dir: device.data_folder()?, locale: device.locale()?, device })
    }

    pub(crate) fn host(&self, sender: HostSender) -> Box<dyn Host> {
        events::deliver_to(sender);
        Box::new(AndroidHost { speaker: Speaker::new::<audio::Track>(), device: self.device })
    }
}

struct AndroidHost {
    speaker: Speaker,
    device: &'static Device,
}

impl Host for AndroidHost {
    fn perform(&mut self, request: HostRequest) {
        match request {
            HostRequest::Play(sound) => self.speaker.play(sound),
            HostRequest::Silence => {
                self.speaker.silence();
                self.device.request(Call::Request(request));
            }
            HostRequest::SaveFile(document) => files::hand_over(self.device, document, false),
            HostRequest::ShareFile(document) => files::hand_over(self.device, document, true),
            request => self.device.request(Call::Request(request)),
        }
    }
}
