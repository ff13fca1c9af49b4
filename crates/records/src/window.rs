//! Reads a text file through a window, which drops the games that are done and decodes more.

use std::io::Read;

use encoding_rs::Decoder;

use super::bytes::read_up_to;
use super::cleaner::Cleaner;
use super::encoding::Sample;
use super::lines::{Lines, count_ends};
use super::{Cause, Encoding, Importer, Limit, Loss, Place, Problem, cbf, dhtmlxq, pfc, text};

/// How many bytes are decoded at a time.
const CHUNK: usize = 1 << 16;
/// How far the window moves at a time, unless one game is longer.
const STRIDE: usize = 1 << 18;
/// What stands this near the window's end may read differently once more has been decoded.
const MARGIN: usize = 1 << 14;

/// The text in the window.
pub(super) struct Part<'a> {
    pub(super) text: &'a str,
    pub(super) lines: Lines<'a>,
    /// Whether the file ends with it.
    pub(super) is_last: bool,
}

impl<'a> Part<'a> {
    #[cfg(any(fuzzing, test))]
    pub(super) const fn whole(text: &'a str) -> Self {
        Self { text, lines: Lines::new(text, 1), is_last: true }
    }

    /// Whether nothing further on in the file can change how the text before `offset` reads.
    pub(super) const fn is_settled(&self, offset: usize) -> bool {
        self.is_last || offset + MARGIN <= self.text.len()
    }
}

/// The reader of a text format. Each takes the whole games of a part, and says where they end.
enum Parser {
    Cbf,
    Pfc,
    DhtmlXq,
    Text(text::Context),
}

impl Parser {
    fn of(text: &str) -> Self {
        if text::is_pgn(text) {
            Self::Text(text::Context::START)
        } else if cbf::recognises(text) {
            Self::Cbf
        } else if pfc::recognises(text) {
            Self::Pfc
        } else if dhtmlxq::recognises(text) {
            Self::DhtmlXq
        } else {
            Self::Text(text::Context::START)
        }
    }

    fn read(&mut self, part: &Part, importer: &mut Importer) -> usize {
        match self {
            Self::Cbf => cbf::read(part, importer),
            Self::Pfc => pfc::read(part, importer),
            Self::DhtmlXq => dhtmlxq::read(part, importer),
            Self::Text(context) => text::read(part, context, importer),
        }
    }
}

pub(super) fn read(source: &mut dyn Read, importer: &mut Importer) -> Result<(), Problem> {
    let widest = Limit::Record.most() + MARGIN;
    let mut window = Window::new(source);
    window.fill(STRIDE, importer)?;
    // A saved page may have megabytes of scripts and styles before its game.
    if !text::is_pgn(&window.text) {
        window.fill(widest, importer)?;
    }
    let mut parser = Parser::of(&window.text);
    loop {
        let done = parser.read(&window.part(), importer);
        if window.is_last || importer.is_stopped() {
            return Ok(());
        }
        window.advance(done);
        if window.text.len() >= widest {
            let problem = Problem::from(Cause::TooLarge(Limit::Record));
            return Err(problem.at(Place::Line(window.first_line)));
        }
        window.fill(widest.min(4 * window.text.len() + STRIDE), importer)?;
    }
}

struct Window<'a> {
    source: &'a mut dyn Read,
    text: String,
    first_line: usize,
    /// `None` while all has been ASCII, which says nothing of the encoding.
    decoder: Option<Decoder>,
    is_first: bool,
    is_last: bool,
    cleaner: Cleaner,
    has_faults: bool,
}

impl<'a> Window<'a> {
    fn new(source: &'a mut dyn Read) -> Self {
        Self {
            source,
            text: String::new(),
            first_line: 1,
            decoder: None,
            is_first: true,
            is_last: false,
            cleaner: Cleaner::default(),
            has_faults: false,
        }
    }

    fn part(&self) -> Part<'_> {
        let lines = Lines::new(&self.text, self.first_line);
        Part { text: &self.text, lines, is_last: self.is_last }
    }

    fn advance(&mut self, length: usize) {
        self.first_line += count_ends(&self.text.as_bytes()[..length]);
        self.text.drain(..length);
    }

    fn fill(&mut self, length: usize, importer: &mut Importer) -> Result<(), Problem> {
        while self.text.len() < length && !self.is_last {
            let mut bytes = self.next_bytes()?;
            if self.decoder.is_none() {
                self.choose_decoder(&mut bytes, importer)?;
            }
            self.is_first = false;
            self.decode(&bytes, importer);
        }
        Ok(())
    }

    fn next_bytes(&mut self) -> Result<Vec<u8>, Problem> {
        let bytes = read_up_to(self.source, CHUNK)?;
        self.is_last = bytes.len() < CHUNK;
        Ok(bytes)
    }

    /// May read on into `bytes`, so that the guess has a whole sample.
    fn choose_decoder(
        &mut self,
        bytes: &mut Vec<u8>,
        importer: &mut Importer,
    ) -> Result<(), Problem> {
        let marked = if self.is_first { Encoding::of_mark(bytes) } else { None };
        let encoding = match marked.or(importer.chosen()) {
            Some(encoding) => encoding,
            None if bytes.is_ascii() => return Ok(()),
            None => {
                if !self.is_last {
                    bytes.extend(self.next_bytes()?);
                }
                let mut sample = Sample::default();
                sample.add(bytes);
                sample.encoding(None).unwrap_or(Encoding::UTF_8)
            }
        };
        importer.decode_as(encoding);
        self.decoder = Some(encoding.decoder());
        Ok(())
    }

    fn decode(&mut self, bytes: &[u8], importer: &mut Importer) {
        let Some(decoder) = &mut self.decoder else {
            return self.cleaner.append(&mut self.text, &String::from_utf8_lossy(bytes));
        };
        let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
        let mut decoded = String::with_capacity(room);
        let (_, _, has_faults) = decoder.decode_to_string(bytes, &mut decoded, self.is_last);
        let start = self.text.len();
        self.cleaner.append(&mut self.text, &decoded);
        if has_faults && !self.has_faults {
            self.has_faults = true;
            let fault = start + self.text[start..].find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            let place = self.part().lines.at(fault);
            importer.note(Problem::new(Cause::Encoding, Loss::Detail).at(place));
        }
    }
}
