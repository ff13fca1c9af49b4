//! The embedded sounds, which `scripts/sounds` makes.

use crate::controller::host::Sound;

macro_rules! wav {
    ($name:literal) => {
        include_bytes!(concat!("../../assets/sounds/", $name, ".wav"))
    };
}

pub(crate) fn wav(sound: Sound) -> &'static [u8] {
    match sound {
        Sound::Select => wav!("select"),
        Sound::Move => wav!("move"),
        Sound::Capture => wav!("capture"),
        Sound::Check => wav!("check"),
        Sound::Refusal => wav!("refusal"),
        Sound::Win => wav!("win"),
        Sound::Loss => wav!("loss"),
    }
}
