//! Writes to Android's log, which `adb logcat -s xiangqi` shows.

use std::ffi::{CString, c_char, c_int};

const DEBUG: c_int = 3;
const ERROR: c_int = 6;

#[link(name = "log")]
unsafe extern "C" {
    fn __android_log_write(priority: c_int, tag: *const c_char, text: *const c_char) -> c_int;
}

pub(super) fn debug(text: &str) {
    write(DEBUG, text);
}

pub(super) fn error(text: &str) {
    write(ERROR, text);
}

fn write(priority: c_int, text: &str) {
    let text = CString::new(text.replace('\0', "\\0")).unwrap_or_default();
    // SAFETY: both strings end in a nul and outlive the call.
    unsafe { __android_log_write(priority, c"xiangqi".as_ptr(), text.as_ptr()) };
}
