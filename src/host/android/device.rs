//! Carries requests to `Device.java`, on Android's main thread.
//!
//! `tests/android` finds each method here by its name and signature side by side, and checks that
//! the APK has it.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, OnceLock, PoisonError};

use jni::errors::{Error, Result};
use jni::objects::{GlobalRef, JObject, JString, JValue};
use jni::{JNIEnv, JavaVM};

use super::events;
use super::files::Outgoing;
use crate::controller::host::{Haptic, HostEvent, HostRequest};
use crate::host::voice::Utterance;
use crate::view::words::Words;

/// A method's name and its JNI signature.
#[derive(Clone, Copy)]
struct Method(&'static str, &'static str);

pub(super) enum Call {
    Request(HostRequest),
    File(Outgoing),
}

/// Enough for the objects that one call makes.
const LOCAL_REFERENCES: i32 = 8;

static DEVICE: OnceLock<Device> = OnceLock::new();

pub(super) struct Device {
    vm: JavaVM,
    object: GlobalRef,
    requests: Sender<Call>,
    waiting: Mutex<Receiver<Call>>,
}

impl Device {
    pub(super) fn connect() -> Result<&'static Self> {
        let context = ndk_context::android_context();
        // SAFETY: tao stores the process's VM before it starts `main`.
        let vm = unsafe { JavaVM::from_raw(context.vm().cast()) }?;
        // SAFETY: tao stores a global reference to the activity, and wry keeps it alive.
        let activity = unsafe { JObject::from_raw(context.context().cast()) };

        let mut env = vm.attach_current_thread_as_daemon()?;
        let device = env.call_method(activity, "device", "()Lrs/xiangqi/app/Device;", &[])?.l()?;
        let object = env.new_global_ref(device)?;
        let (requests, waiting) = mpsc::channel();
        Ok(DEVICE.get_or_init(|| Self { vm, object, requests, waiting: Mutex::new(waiting) }))
    }

    pub(super) fn data_folder(&self) -> Result<PathBuf> {
        self.ask(Method("dataFolder", "()Ljava/lang/String;")).map(PathBuf::from)
    }

    pub(super) fn cache_folder(&self) -> Result<PathBuf> {
        self.ask(Method("cacheFolder", "()Ljava/lang/String;")).map(PathBuf::from)
    }

    /// A new, closed `SoundTrack`, and the way to call it.
    pub(super) fn sound_track() -> Result<(&'static JavaVM, GlobalRef)> {
        let device = DEVICE.get().ok_or(Error::NullPtr("the device"))?;
        let mut env = device.vm.attach_current_thread_as_daemon()?;
        let track = env.with_local_frame(LOCAL_REFERENCES, |env| {
            let track = env.call_method(
                &device.object,
                "soundTrack",
                "()Lrs/xiangqi/app/SoundTrack;",
                &[],
            )?;
            env.new_global_ref(track.l()?)
        })?;
        Ok((&device.vm, track))
    }

    pub(super) fn locale(&self) -> Result<String> {
        self.ask(Method("locale", "()Ljava/lang/String;"))
    }

    /// Returns at once. A failure comes back as [`HostEvent::Failed`].
    pub(super) fn request(&self, call: Call) {
        // The receiver lives as long as the sender.
        let _ = self.requests.send(call);
        match self.vm.attach_current_thread_as_daemon() {
            Ok(mut env) => attempt(&mut env, |env| self.call(env, Method("wake", "()V"), &[])),
            Err(error) => events::raise(HostEvent::Failed(error.to_string())),
        }
    }

    fn next_request(&self) -> Option<Call> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).try_recv().ok()
    }

    fn perform(&self, env: &mut JNIEnv, request: HostRequest) -> Result<()> {
        match request {
            // The speaker's.
            HostRequest::Play(_) => Ok(()),
            HostRequest::Speak(call, language) => {
                let Utterance { text, tag } = Utterance::new(call, language);
                let (text, tag) = (env.new_string(text)?, env.new_string(tag)?);
                let method = Method("speak", "(Ljava/lang/String;Ljava/lang/String;)V");
                self.call(env, method, &[(&text).into(), (&tag).into()])
            }
            HostRequest::Silence => self.call(env, Method("stopSpeaking", "()V"), &[]),
            // These come as a `Call::File`.
            HostRequest::ShareFile(_) | HostRequest::SaveFile(_) => Ok(()),
            HostRequest::Vibrate(haptic) => {
                self.switch(env, Method("vibrate", "(Z)V"), haptic == Haptic::Capture)
            }
            HostRequest::KeepAwake(awake) => self.switch(env, Method("keepAwake", "(Z)V"), awake),
            HostRequest::DarkBars(dark) => self.switch(env, Method("darkBars", "(Z)V"), dark),
            HostRequest::Multicast(on) => self.switch(env, Method("multicast", "(Z)V"), on),
            HostRequest::ShareText(text) => {
                self.pass_text(env, Method("shareText", "(Ljava/lang/String;)V"), &text)
            }
            HostRequest::Copy(text) => {
                self.pass_text(env, Method("copy", "(Ljava/lang/String;)V"), &text)
            }
            HostRequest::StayAlive(Some(language)) => {
                let text = Words::new(language).say("online-running");
                self.pass_text(env, Method("stayAlive", "(Ljava/lang/String;)V"), &text)
            }
            HostRequest::StayAlive(None) => self.call(env, Method("stopStayingAlive", "()V"), &[]),
            HostRequest::PickFile => self.call(env, Method("pickFile", "()V"), &[]),
            HostRequest::TakePhoto => self.call(env, Method("takePhoto", "()V"), &[]),
            HostRequest::PickPicture => self.call(env, Method("pickPicture", "()V"), &[]),
            HostRequest::PastePicture => self.call(env, Method("pastePicture", "()V"), &[]),
            HostRequest::Paste => self.call(env, Method("paste", "()V"), &[]),
            HostRequest::Leave => self.call(env, Method("leave", "()V"), &[]),
        }
    }

    fn switch(&self, env: &mut JNIEnv, method: Method, on: bool) -> Result<()> {
        self.call(env, method, &[on.into()])
    }

    fn pass_text(&self, env: &mut JNIEnv, method: Method, text: &str) -> Result<()> {
        let text = env.new_string(text)?;
        self.call(env, method, &[(&text).into()])
    }

    fn pass_file(&self, env: &mut JNIEnv, file: &Outgoing) -> Result<()> {
        let method = if file.is_shared {
            Method("shareFile", "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V")
        } else {
            Method("saveFile", "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V")
        };
        let name = env.new_string(&file.name)?;
        let media_type = env.new_string(file.media_type)?;
        let path = env.new_string(file.path.to_string_lossy())?;
        self.call(env, method, &[(&name).into(), (&media_type).into(), (&path).into()])
    }

    fn call(&self, env: &mut JNIEnv, method: Method, arguments: &[JValue]) -> Result<()> {
        env.call_method(&self.object, method.0, method.1, arguments)?.v()
    }

    fn ask(&self, method: Method) -> Result<String> {
        self.vm
            .attach_current_thread_as_daemon()?
            .with_local_frame(LOCAL_REFERENCES, |env| text_of(env, &self.object, method))
    }
}

fn text_of(env: &mut JNIEnv, object: &JObject, method: Method) -> Result<String> {
    let text = JString::from(env.call_method(object, method.0, method.1, &[])?.l()?);
    Ok(env.get_string(&text)?.into())
}

/// Makes calls into Java, frees the objects that they made, and reports what they threw.
fn attempt(env: &mut JNIEnv, calls: impl FnOnce(&mut JNIEnv) -> Result<()>) {
    let outcome = env.with_local_frame(LOCAL_REFERENCES, |env| match calls(env) {
        Ok(()) => Ok(None),
        Err(Error::JavaException) => take_exception(env).map(Some),
        Err(error) => Err(error),
    });
    if let Some(cause) = outcome.unwrap_or_else(|error| Some(error.to_string())) {
        // Left pending, an exception would end the app.
        let _ = env.exception_clear();
        events::raise(HostEvent::Failed(cause));
    }
}

pub(super) fn take_exception(env: &mut JNIEnv) -> Result<String> {
    let exception = env.exception_occurred()?;
    env.exception_clear()?;
    text_of(env, &exception, Method("toString", "()Ljava/lang/String;"))
}

#[unsafe(no_mangle)]
extern "system" fn Java_rs_xiangqi_app_Device_performRequests(mut env: JNIEnv, _: JObject) {
    let Some(device) = DEVICE.get() else { return };
    while let Some(call) = device.next_request() {
        attempt(&mut env, |env| match call {
            Call::Request(request) => device.perform(env, request),
            Call::File(file) => device.pass_file(env, &file),
        });
    }
}
