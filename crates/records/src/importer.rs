//! Takes games and problems from the readers, counts them, and hands them to the caller.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::draft::Draft;
use super::progress::Meter;
use super::{Cause, Decoding, Encoding, Found, Item, Limit, Loss, Problem, Summary};

/// So many small problems are held back until their file turns out to be a record.
const MOST_HELD: usize = 100;

pub(super) struct Importer<'a> {
    take: &'a mut dyn FnMut(Found) -> ControlFlow<()>,
    meter: &'a Meter,
    chosen: Option<Encoding>,
    summary: Summary,
    file: CurrentFile,
    /// In all files, good and bad.
    games: usize,
    problems: usize,
    /// Bytes that compressed data has declared.
    inflated: u64,
    is_stopped: bool,
}

#[derive(Default)]
struct CurrentFile {
    path: Option<String>,
    /// Met so far, good and bad.
    games: usize,
    /// Whether it has given a game, or lost one.
    is_record: bool,
    held: Vec<Problem>,
    encoding: Option<Encoding>,
}

impl<'a> Importer<'a> {
    pub(super) fn new(
        chosen: Option<Encoding>,
        meter: &'a Meter,
        take: &'a mut dyn FnMut(Found) -> ControlFlow<()>,
    ) -> Self {
        Self {
            take,
            meter,
            chosen,
            summary: Summary::default(),
            file: CurrentFile::default(),
            games: 0,
            problems: 0,
            inflated: 0,
            is_stopped: false,
        }
    }

    pub(super) const fn meter(&self) -> &'a Meter {
        self.meter
    }

    /// The encoding that the caller asked for.
    pub(super) const fn chosen(&self) -> Option<Encoding> {
        self.chosen
    }

    /// Whether the reader should stop, since nothing more will be taken.
    pub(super) const fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Allows `size` more bytes to be inflated.
    pub(super) fn inflate(&mut self, size: u64) -> Result<(), Cause> {
        let inflated = self.inflated.saturating_add(size);
        Limit::Inflated.check_size(inflated)?;
        self.inflated = inflated;
        Ok(())
    }

    pub(super) const fn begin_archive(&mut self) {
        self.summary.is_archive = true;
    }

    pub(super) fn begin_entry(&mut self, path: String) {
        self.file.path = Some(path);
    }

    /// Tells which encoding the text of this file is read in.
    pub(super) const fn decode_as(&mut self, encoding: Encoding) {
        self.file.encoding = Some(encoding);
    }

    pub(super) fn accept(&mut self, reading: Result<Draft, Problem>) {
        self.games += 1;
        self.file.games += 1;
        self.check_count(self.games);
        let problems = match reading.map(Draft::finish) {
            Ok((game, problems)) => {
                self.begin_record();
                if let Some(decoding) = self.decoding() {
                    decoding.sample_game(&game);
                }
                self.hand_over(Item::Game(game));
                problems
            }
            Err(problem) => vec![problem],
        };
        for problem in problems {
            self.note(Problem { game: Some(self.file.games), ..problem });
        }
    }

    pub(super) fn note(&mut self, problem: Problem) {
        self.problems += 1;
        self.check_count(self.problems);
        if problem.loss > Loss::Detail {
            self.begin_record();
        }
        if self.file.is_record {
            self.report(problem);
        } else if self.file.held.len() < MOST_HELD {
            self.file.held.push(problem);
        }
    }

    /// Ends a file. If it was no record, `otherwise` takes the place of its small problems.
    pub(super) fn end_file(&mut self, otherwise: Cause) {
        if !self.file.is_record {
            // Collections come with their pictures and their read-me files.
            let is_extra = self.summary.is_archive && otherwise == Cause::NoGame;
            let cause = if is_extra { Cause::StrayFile } else { otherwise };
            self.report(Problem::new(cause, if is_extra { Loss::Detail } else { Loss::Game }));
        }
        if (self.file.is_record || !self.summary.is_archive)
            && let Some(decoding) = self.decoding()
        {
            decoding.files += 1;
        }
        self.file = CurrentFile::default();
    }

    pub(super) fn finish(mut self, reading: Result<(), Problem>) -> Summary {
        match reading {
            Err(problem) => self.report(problem),
            Ok(()) if self.summary.is_archive && self.games == 0 => {
                self.report(Cause::NoGame.into());
            }
            Ok(()) => {}
        }
        self.summary.decodings.sort_by_key(|decoding| Reverse(decoding.files));
        self.summary
    }

    fn begin_record(&mut self) {
        self.file.is_record = true;
        for problem in std::mem::take(&mut self.file.held) {
            self.report(problem);
        }
    }

    fn check_count(&mut self, count: usize) {
        if let Err(cause) = Limit::Games.check(count) {
            self.report(cause.into());
            self.is_stopped = true;
        }
    }

    fn decoding(&mut self) -> Option<&mut Decoding> {
        let encoding = self.file.encoding?;
        let decodings = &mut self.summary.decodings;
        if decodings.iter().all(|decoding| decoding.encoding != encoding) {
            decodings.push(Decoding::new(encoding));
        }
        decodings.iter_mut().find(|decoding| decoding.encoding == encoding)
    }

    fn report(&mut self, problem: Problem) {
        self.hand_over(Item::Problem(Problem {
            file: self.file.path.as_deref().map(Box::from),
            ..problem
        }));
    }

    fn hand_over(&mut self, item: Item) {
        if !self.is_stopped {
            let path = self.file.path.as_deref();
            let found = Found { item, path, progress: self.meter.progress() };
            self.is_stopped = (self.take)(found).is_break();
        }
    }
}
