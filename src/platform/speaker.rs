//! Plays sounds through kira, on a thread of its own since opening a device can be slow.

use std::io::Cursor;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use kira::sound::static_sound::StaticSoundData;
use kira::{AudioManager, AudioManagerSettings, DefaultBackend};

use super::sounds;
use crate::controller::host::Sound;

/// An open device mixes silence for ever, so it is closed after this long without a sound.
const IDLE: Duration = Duration::from_secs(20);

/// With no sound device, it stays silent.
pub(super) struct Speaker(Sender<Option<Sound>>);

impl Speaker {
    pub(super) fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || serve(&receiver));
        Self(sender)
    }

    pub(super) fn play(&self, sound: Sound) {
        let _ = self.0.send(Some(sound));
    }

    pub(super) fn silence(&self) {
        let _ = self.0.send(None);
    }
}

fn serve(requests: &Receiver<Option<Sound>>) {
    while let Ok(mut request) = requests.recv() {
        let open = |_| AudioManager::<DefaultBackend>::new(AudioManagerSettings::default()).ok();
        let mut device = request.and_then(open);
        while let Some(sound) = request {
            if let Some(device) = &mut device
                && let Ok(data) = StaticSoundData::from_cursor(Cursor::new(sounds::wav(sound)))
            {
                let _ = device.play(data);
            }
            request = requests.recv_timeout(IDLE).ok().flatten();
        }
    }
}
