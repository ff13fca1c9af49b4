//! Plays sounds through kira, on a thread of its own since opening a device can be slow.
//!
//! kira's own backend panics when a device that has gone cannot be reopened, so each host gives it
//! an [`Output`] instead.

use std::io::Cursor;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use kira::backend::Backend;
use kira::sound::static_sound::StaticSoundData;
use kira::{AudioManager, AudioManagerSettings};

use super::sounds;
use crate::controller::host::Sound;

/// An open device mixes silence for ever, so it is closed after this long without a sound.
const IDLE: Duration = Duration::from_secs(20);

/// An open sound device. It is closed when dropped, and never reopens itself.
pub(super) trait Output: Backend<Settings = ()> + 'static {
    /// Whether it has stopped for good, as when a headset is unplugged.
    fn is_lost(&self) -> bool;
}

enum Request {
    Play(Sound),
    Silence,
}

/// With no sound device it is silent, and tries again at each sound.
pub(super) struct Speaker(Sender<Request>);

impl Speaker {
    pub(super) fn new<O: Output>() -> Self {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || serve::<O>(&receiver));
        Self(sender)
    }

    pub(super) fn play(&self, sound: Sound) {
        let _ = self.0.send(Request::Play(sound));
    }

    pub(super) fn silence(&self) {
        let _ = self.0.send(Request::Silence);
    }
}

fn serve<O: Output>(requests: &Receiver<Request>) {
    while let Ok(mut request) = requests.recv() {
        let mut mixer = None;
        while let Request::Play(sound) = request {
            play::<O>(&mut mixer, sound);
            request = requests.recv_timeout(IDLE).unwrap_or(Request::Silence);
        }
    }
}

fn play<O: Output>(mixer: &mut Option<AudioManager<O>>, sound: Sound) {
    // The old device is closed before another is opened.
    if mixer.as_mut().is_some_and(|mixer| mixer.backend_mut().is_lost()) {
        *mixer = None;
    }
    if mixer.is_none() {
        *mixer = AudioManager::new(AudioManagerSettings::default()).ok();
    }
    if let Some(mixer) = mixer
        && let Ok(data) = StaticSoundData::from_cursor(Cursor::new(sounds::wav(sound)))
    {
        // It refuses only when too many sounds are playing to hear another.
        let _ = mixer.play(data);
    }
}
