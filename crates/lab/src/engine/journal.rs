//! A file of one line for each finished piece of work, which lets a long job resume.

use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

pub(crate) struct Journal(File);

impl Journal {
    /// Opens or creates the file, and returns its lines. One that a kill cut short is dropped.
    pub(crate) fn open(path: &Path) -> anyhow::Result<(Self, String)> {
        let open = || -> anyhow::Result<_> {
            let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
            file.try_lock().context("another job is writing it")?;
            let mut text = String::new();
            file.read_to_string(&mut text)?;
            text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
            file.set_len(text.len() as u64)?;
            Ok((Self(file), text))
        };
        open().with_context(|| format!("cannot open {}", path.display()))
    }

    pub(crate) fn append(&mut self, line: &str) -> anyhow::Result<()> {
        self.0.write_all(format!("{line}\n").as_bytes()).context("cannot write the journal")
    }
}

/// A bar on standard error, if that is a terminal.
pub(crate) fn progress_bar(done: usize, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {eta} {msg}");
    let bar = ProgressBar::new(total as u64).with_position(done as u64);
    bar.with_style(style.expect("the template is well formed"))
}
