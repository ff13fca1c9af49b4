//! The record that a command is given, and what is said of it on standard error.

use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Context;

use super::terminal;
use crate::model::record::{self, Encoding, Found, Limit, Loss, Options, Problem, Summary};

#[derive(clap::Args)]
pub(super) struct RecordFile {
    /// A record or a ZIP of records, told by its content; - is standard input
    file: PathBuf,
    /// The encoding of its text, such as gbk, big5, utf-8 or utf-16le [default: guessed]
    #[arg(long, value_name = "E")]
    encoding: Option<Encoding>,
}

impl RecordFile {
    pub(super) const fn new(file: PathBuf, encoding: Option<Encoding>) -> Self {
        Self { file, encoding }
    }

    pub(super) fn read(
        &self,
        take: impl FnMut(Found) -> ControlFlow<()>,
    ) -> anyhow::Result<Summary> {
        let options = Options { encoding: self.encoding, name: &self.file.to_string_lossy() };
        let context = || format!("cannot read {self}");
        let pipe: Box<dyn Read> = if self.is_standard_input() {
            Box::new(io::stdin())
        } else {
            let file = File::open(&self.file).with_context(context)?;
            if file.metadata().with_context(context)?.is_file() {
                return Ok(record::read_each(file, options, take));
            }
            Box::new(file)
        };
        // A ZIP is read from its end, so what cannot seek is held. One byte past the limit is
        // enough to be refused.
        let mut bytes = Vec::new();
        pipe.take(Limit::Bytes.most() as u64 + 1).read_to_end(&mut bytes).with_context(context)?;
        Ok(record::read_each(Cursor::new(bytes), options, take))
    }

    fn is_standard_input(&self) -> bool {
        self.file.as_os_str() == "-"
    }
}

impl fmt::Display for RecordFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_standard_input() {
            return f.write_str("standard input");
        }
        f.write_str(&terminal::inert(&self.file.to_string_lossy()))
    }
}

/// Names each problem on standard error.
pub(super) struct Remarks<'a> {
    file: &'a RecordFile,
    /// The latest that cost moves or games, kept to be the command's own error.
    failure: Option<Problem>,
}

impl<'a> Remarks<'a> {
    pub(super) const fn on(file: &'a RecordFile) -> Self {
        Self { file, failure: None }
    }

    pub(super) fn add(&mut self, problem: Problem) {
        if problem.loss < Loss::Moves {
            self.print("warning", &problem);
        } else if let Some(earlier) = self.failure.replace(problem) {
            self.print("error", &earlier);
        }
    }

    /// Shows a name in each encoding that was guessed, since a wrong guess gives no error.
    pub(super) fn add_guesses(&self, summary: &Summary) {
        for decoding in &summary.decodings {
            let is_guess =
                self.file.encoding.is_none() && !decoding.encoding.name().starts_with("UTF");
            if is_guess && !decoding.sample.is_empty() {
                let files = match decoding.files {
                    _ if !summary.is_archive => String::new(),
                    1 => "1 file ".into(),
                    files => format!("{files} files "),
                };
                let reading =
                    format!("read as {}, giving {:?}", decoding.encoding, decoding.sample);
                self.print(
                    "note",
                    &format_args!("{files}{reading}; if that is wrong, use --encoding"),
                );
            }
        }
    }

    /// Fails if moves or games were lost.
    pub(super) fn conclude(self) -> anyhow::Result<()> {
        match self.failure {
            Some(problem) => anyhow::bail!("{}: {problem}", self.file),
            None => Ok(()),
        }
    }

    /// The same, for several files.
    pub(super) fn conclude_all(mut all: Vec<Self>) -> anyhow::Result<()> {
        all.retain(|remarks| remarks.failure.is_some());
        let last = all.pop();
        for remarks in &all {
            if let Some(problem) = &remarks.failure {
                remarks.print("error", problem);
            }
        }
        last.map_or(Ok(()), Self::conclude)
    }

    fn print(&self, level: &str, remark: &dyn fmt::Display) {
        let line = format!("{level}: {}: {remark}\n", self.file);
        let _ = io::stderr().write_all(line.as_bytes());
    }
}
