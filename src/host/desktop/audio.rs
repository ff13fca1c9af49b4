//! A computer's sound device, as kira's output.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, Error, ErrorKind, Stream, StreamConfig};
use kira::backend::{Backend, Renderer};

use crate::host::speaker::Output;

pub(super) struct DefaultDevice {
    device: Device,
    config: StreamConfig,
    stream: Option<Stream>,
    is_lost: Arc<AtomicBool>,
}

impl Backend for DefaultDevice {
    type Settings = ();
    type Error = Error;

    fn setup((): (), _frames: usize) -> Result<(Self, u32), Error> {
        let device =
            cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
        let config = device.default_output_config()?.config();
        Ok((Self { device, config, stream: None, is_lost: Arc::default() }, config.sample_rate))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), Error> {
        let channels = self.config.channels;
        let fill = move |samples: &mut [f32], _: &_| {
            renderer.on_start_processing();
            renderer.process(samples, channels);
        };
        let is_lost = self.is_lost.clone();
        let hear_error = move |error: Error| {
            if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::RealtimeDenied) {
                is_lost.store(true, Ordering::Relaxed);
            }
        };
        let stream = self.device.build_output_stream(self.config, fill, hear_error, None)?;
        self.stream.insert(stream).play()
    }
}

impl Output for DefaultDevice {
    fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }
}
