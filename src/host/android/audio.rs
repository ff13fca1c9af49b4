//! `SoundTrack.java`, as kira's output.
//!
//! A thread of ours writes to the track, so Android never calls into the mixer. AAudio would: it
//! can do so after a stream is closed, and is unsafe on Android 8.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use anyhow::ensure;
use jni::JavaVM;
use jni::errors::Result;
use jni::objects::GlobalRef;
use kira::backend::{Backend, Renderer};

use super::device::Device;
use crate::host::speaker::Output;

/// About 5 ms, which is as much as a phone's fast mixer takes at a time.
const FRAMES_A_WRITE: usize = 256;

pub(super) struct Track {
    vm: &'static JavaVM,
    object: GlobalRef,
    is_closing: Arc<AtomicBool>,
    writer: Option<JoinHandle<Result<()>>>,
}

impl Backend for Track {
    type Settings = ();
    type Error = anyhow::Error;

    fn setup((): (), _frames: usize) -> anyhow::Result<(Self, u32)> {
        let (vm, object) = Device::sound_track()?;
        let mut env = vm.attach_current_thread_as_daemon()?;
        let sample_rate = env.call_method(&object, "open", "()I", &[])?.i()?;
        ensure!(sample_rate > 0, "there is no sound device");
        let track = Self { vm, object, is_closing: Arc::default(), writer: None };
        Ok((track, sample_rate.unsigned_abs()))
    }

    fn start(&mut self, renderer: Renderer) -> anyhow::Result<()> {
        let vm = self.vm;
        let object = self.object.clone();
        let is_closing = self.is_closing.clone();
        let writer = thread::Builder::new().name("sound".into());
        self.writer = Some(writer.spawn(move || write(vm, &object, renderer, &is_closing))?);
        Ok(())
    }
}

impl Output for Track {
    fn is_lost(&self) -> bool {
        self.writer.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

impl Drop for Track {
    /// Stops the track, which ends a write that is waiting; waits for the writer; then closes it.
    fn drop(&mut self) {
        self.is_closing.store(true, Ordering::Relaxed);
        let Ok(mut env) = self.vm.attach_current_thread_as_daemon() else { return };
        let _ = env.call_method(&self.object, "stop", "()V", &[]);
        if let Some(writer) = self.writer.take() {
            let _ = writer.join();
        }
        let _ = env.call_method(&self.object, "close", "()V", &[]);
    }
}

/// Runs until the track is closing or lost. Each write waits for room, which sets the pace.
fn write(
    vm: &JavaVM,
    track: &GlobalRef,
    mut renderer: Renderer,
    is_closing: &AtomicBool,
) -> Result<()> {
    let mut env = vm.attach_current_thread()?;
    env.call_method(track, "hurryThisThread", "()V", &[])?;
    let array = env.new_short_array(FRAMES_A_WRITE as i32)?;
    let mut samples = [0.0; FRAMES_A_WRITE];
    while !is_closing.load(Ordering::Relaxed) {
        renderer.on_start_processing();
        renderer.process(&mut samples, 1);
        let whole_numbers = samples.map(|sample| (sample * f32::from(i16::MAX)) as i16);
        env.set_short_array_region(&array, 0, &whole_numbers)?;
        if !env.call_method(track, "write", "([S)Z", &[(&array).into()])?.z()? {
            break;
        }
    }
    Ok(())
}
