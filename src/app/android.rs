//! Where the app starts on Android.
#![allow(unsafe_code)]

use super::{Options, Session, window};
use crate::platform::android::Phone;

/// Dioxus finds this by its name, and runs it on a new thread when the activity is created.
#[unsafe(no_mangle)]
extern "C" fn main() {
    match start() {
        Ok(session) => window::launch(session),
        // With no page to show it on, the cause goes where a panic's would.
        Err(error) => panic!("the app could not start: {error:#}"),
    }
}

fn start() -> anyhow::Result<Session> {
    let phone = Phone::connect()?;
    let options =
        Options { data_dir: phone.data_dir.clone(), locale: phone.locale.clone(), language: None };
    Session::start(options, |sender| phone.host(sender))
}
