//! Where the app starts on Android.
#![allow(unsafe_code)]

use super::Phone;
use crate::host::{Instance, Options, window};

/// Dioxus finds this by its name, and runs it on a new thread when the activity is created.
#[unsafe(no_mangle)]
extern "C" fn main() {
    match start() {
        Ok(instance) => window::launch(instance),
        // With no page to show it on, the cause goes where a panic's would.
        Err(error) => panic!("the app could not start: {error:#}"),
    }
}

fn start() -> anyhow::Result<Instance> {
    let phone = Phone::connect()?;
    let options =
        Options { data_dir: phone.data_dir.clone(), locale: phone.locale.clone(), language: None };
    Instance::start(options, |sender| phone.host(sender))
}
