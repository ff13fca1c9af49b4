//! The native methods of `Events.java`, which bring the phone's news to the controller.

use std::fs::File;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jni::JNIEnv;
use jni::errors::Result;
use jni::objects::{JClass, JString};
use jni::sys::jboolean;

use super::logcat;
use crate::controller::content::Content;
use crate::controller::host::HostEvent;
use crate::host::device::{HostSender, opened};

/// The activity speaks before the controller has started, so its first events wait.
struct Mailbox {
    sender: Option<HostSender>,
    early: Vec<HostEvent>,
}

fn mailbox() -> MutexGuard<'static, Mailbox> {
    static MAILBOX: Mutex<Mailbox> = Mutex::new(Mailbox { sender: None, early: Vec::new() });
    MAILBOX.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn deliver_to(sender: HostSender) {
    let mut mailbox = mailbox();
    for event in mailbox.early.drain(..) {
        sender.send(event);
    }
    mailbox.sender = Some(sender);
}

pub(super) fn raise(event: HostEvent) {
    logcat::debug(&summary(&event));
    let mut mailbox = mailbox();
    match &mailbox.sender {
        Some(sender) => sender.send(event),
        None => mailbox.early.push(event),
    }
}

/// The player's files and clipboard stay out of the log.
fn summary(event: &HostEvent) -> String {
    match event {
        HostEvent::Opened { content, .. } => format!("Opened({} bytes)", content.size()),
        HostEvent::Pasted(text) => format!("Pasted({} bytes)", text.len()),
        HostEvent::Crashed(report) => format!("Crashed({} bytes)", report.len()),
        event => format!("{event:?}"),
    }
}

fn raise_if_read(event: Result<HostEvent>) {
    raise(event.unwrap_or_else(|error| HostEvent::Failed(error.to_string())));
}

fn read(env: &mut JNIEnv, text: &JString) -> Result<String> {
    Ok(env.get_string(text)?.into())
}

#[unsafe(no_mangle)]
extern "system" fn Java_rs_xiangqi_app_Events_back(_: JNIEnv, _: JClass) {
    raise(HostEvent::Back);
}

#[unsafe(no_mangle)]
extern "system" fn Java_rs_xiangqi_app_Events_visible(_: JNIEnv, _: JClass, visible: jboolean) {
    raise(HostEvent::Visible(visible != 0));
}

#[unsafe(no_mangle)]
extern "system" fn Java_rs_xiangqi_app_Events_locale(mut env: JNIEnv, _: JClass, tag: JString) {
    raise_if_read(read(&mut env, &tag).map(HostEvent::Locale));
}

#[unsafe(no_mangle)]
extern "system" fn Java_rs_xiangqi_app_Events_dark(_: JNIEnv, _: JClass, dark: jboolean) {
    raise(HostEvent::Dark(dark != 0));
}

#[unsafe(no_mangle)]
extern "system" fn Java_rs_xiangqi_app_Events_opened(
    mut env: JNIEnv,
    _: JClass,
    name: JString,
    path: JString,
) {
    let names = read(&mut env, &name).and_then(|name| Ok((name, read(&mut env, &path)?)));
    raise_if_read(names.map(|(name, path)| match File::open(path).and_then(Content::new) {
        Ok(content) => opened(name, content),
        Err(error) => HostEvent::Failed(error.to_string()),
    }));
}

#[unsafe(no_mangle)]
extern "system" fn Java_rs_xiangqi_app_Events_picture(mut env: JNIEnv, _: JClass, path: JString) {
    raise_if_read(read(&mut env, &path).map(
        |path| match File::open(path).and_then(Content::new) {
            Ok(content) => HostEvent::Picture(content),
            Err(error) => HostEvent::Failed(error.to_string()),
        },
    ));
}

#[unsafe(no_mangle)]
extern "system" fn Java_rs_xiangqi_app_Events_pasted(mut env: JNIEnv, _: JClass, text: JString) {
    raise_if_read(read(&mut env, &text).map(HostEvent::Pasted));
}

#[unsafe(no_mangle)]
extern "system" fn Java_rs_xiangqi_app_Events_copied(_: JNIEnv, _: JClass) {
    raise(HostEvent::Copied);
}

#[unsafe(no_mangle)]
extern "system" fn Java_rs_xiangqi_app_Events_saved(_: JNIEnv, _: JClass) {
    raise(HostEvent::Saved);
}

#[unsafe(no_mangle)]
extern "system" fn Java_rs_xiangqi_app_Events_failed(mut env: JNIEnv, _: JClass, cause: JString) {
    raise_if_read(read(&mut env, &cause).map(HostEvent::Failed));
}
