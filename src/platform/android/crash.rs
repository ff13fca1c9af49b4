//! Keeps the report of a panic for the next launch, since the process aborts at once.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::{fs, panic, thread};

use super::logcat;

static REPORT_FILE: OnceLock<PathBuf> = OnceLock::new();

pub(super) fn watch() {
    panic::set_hook(Box::new(|panic| {
        let thread = thread::current();
        let report = format!(
            "Xiangqi {}: thread '{}' {panic}",
            env!("CARGO_PKG_VERSION"),
            thread.name().unwrap_or("unnamed")
        );
        logcat::error(&report);
        if let Some(file) = REPORT_FILE.get() {
            // There is no one left to tell of a failure, and the log has the report.
            let _ = fs::write(file, report);
        }
    }));
}

/// Takes the report that the last run left, if it left one.
pub(super) fn keep_reports_in(file: PathBuf) -> Option<String> {
    let file = REPORT_FILE.get_or_init(|| file);
    let report = fs::read(file).ok()?;
    let _ = fs::remove_file(file);
    Some(String::from_utf8_lossy(&report).into_owned())
}
