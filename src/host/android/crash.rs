//! Hands the report of a panic to `CrashReport.java`, since the process aborts at once.

use std::panic::{self, PanicHookInfo};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::{fs, thread};

use jni::errors::Result;
use jni::objects::{GlobalRef, JObject, JString};
use jni::{JNIEnv, JavaVM};

use super::{device, logcat};

struct Reporter {
    vm: JavaVM,
    object: GlobalRef,
    file: PathBuf,
}

static REPORTER: OnceLock<Reporter> = OnceLock::new();

/// Called before Dioxus starts, since that may itself panic.
#[unsafe(no_mangle)]
extern "system" fn Java_rs_xiangqi_app_CrashReport_watchPanics(
    mut env: JNIEnv,
    object: JObject,
    file: JString,
) {
    match Reporter::new(&mut env, &object, &file) {
        Ok(reporter) => {
            REPORTER.get_or_init(|| reporter);
        }
        Err(error) => logcat::error(&format!("panics will only be logged: {error}")),
    }
    panic::set_hook(Box::new(report));
}

/// Takes the report that the last run left, if it left one.
pub(super) fn take_last_report() -> Option<String> {
    let file = &REPORTER.get()?.file;
    let report = fs::read(file).ok()?;
    let _ = fs::remove_file(file);
    Some(String::from_utf8_lossy(&report).into_owned())
}

fn report(panic: &PanicHookInfo) {
    let thread = thread::current();
    let report = format!(
        "Xiangqi {}: thread '{}' {panic}",
        env!("CARGO_PKG_VERSION"),
        thread.name().unwrap_or("unnamed")
    );
    logcat::error(&report);
    if let Some(reporter) = REPORTER.get() {
        // There is no one left to tell of a failure, and the log has the report. The file comes
        // first, in case the VM is past answering.
        let _ = fs::write(&reporter.file, &report);
        let _ = reporter.tell_java(report);
    }
}

impl Reporter {
    fn new(env: &mut JNIEnv, object: &JObject, file: &JString) -> Result<Self> {
        Ok(Self {
            vm: env.get_java_vm()?,
            object: env.new_global_ref(object)?,
            file: String::from(env.get_string(file)?).into(),
        })
    }

    fn tell_java(&self, mut report: String) -> Result<()> {
        let mut env = self.vm.attach_current_thread_as_daemon()?;
        // tao and wry unwrap their calls into Java, and the panic does not say what was thrown.
        if env.exception_check()? {
            report = format!("{report}\n{}", device::take_exception(&mut env)?);
        }
        let report = env.new_string(report)?;
        env.call_method(&self.object, "crashed", "(Ljava/lang/String;)V", &[(&report).into()])?.v()
    }
}
