//! Bytes into text, and places in it into line numbers. Records never declare their encoding.

use std::borrow::Cow;
use std::cell::Cell;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

use super::{Cause, Importer, Loss, Place, Problem};

/// How much of a file is looked at to tell its encoding.
const SAMPLE: usize = 1 << 16;
/// The wrong reading makes most characters rare ones, so this many leave no doubt.
const CHARACTERS_JUDGED: usize = 64;

/// The text of a file, with every line ending in a line feed alone.
pub(super) fn decode<'a>(bytes: &'a [u8], importer: &mut Importer) -> Cow<'a, str> {
    let (mut text, _, had_errors) = detect(bytes).decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if had_errors {
        let place = Lines::new(&text).at(text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        importer.note(Problem::new(Cause::Encoding, Loss::Detail).at(place));
    }
    text
}

/// The encoding of a binary file whose strings these are: GBK, unless Big5 reads more of them
/// as common characters. They may be only two names, which is too little for [`guess`].
pub(super) fn gbk_or_big5<'a>(strings: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let (mut in_gbk, mut in_big5) = (0, 0);
    for pair in strings.flat_map(double_bytes).take(CHARACTERS_JUDGED) {
        in_gbk += usize::from(is_common_gbk(&pair));
        in_big5 += usize::from(is_common_big5(&pair));
    }
    if in_big5 > in_gbk { BIG5 } else { GB18030 }
}

/// In both encodings, a byte outside ASCII leads a pair.
fn double_bytes(string: &[u8]) -> impl Iterator<Item = [u8; 2]> {
    let mut bytes = string.iter().copied();
    std::iter::from_fn(move || Some([bytes.find(|byte| !byte.is_ascii())?, bytes.next()?]))
}

/// Punctuation, or a character of Big5's first level.
fn is_common_big5(bytes: &[u8]) -> bool {
    matches!(bytes, [0xa1..=0xc6, 0x40..=0x7e | 0xa1..=0xfe])
}

/// Punctuation, a character of GB2312, or one of the common Traditional ones that GBK adds.
fn is_common_gbk(pair: &[u8]) -> bool {
    match pair {
        [0xa1 | 0xa3 | 0xb0..=0xf7, 0xa1..=0xfe] => true,
        [0xa1..=0xa9, _] => false,
        _ => is_common_big5(&BIG5.encode(&GB18030.decode_without_bom_handling(pair).0).0),
    }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = utf16_without_mark(bytes) {
        return encoding;
    }
    if Encoding::utf8_valid_up_to(bytes) == bytes.len() {
        return UTF_8;
    }
    let sample = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    let sample = &sample[..sample.len().min(SAMPLE)];
    let wide = |chunk: std::str::Utf8Chunk| chunk.valid().chars().filter(|c| !c.is_ascii()).count();
    let faults = sample.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    if sample.utf8_chunks().map(wide).sum::<usize>() > 3 * faults {
        return UTF_8;
    }
    // A few moves are too little text for a detector, but only one reading shows moves at all.
    let moves = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling(sample).0;
        text.chars().filter(|c| matches!(c, '进' | '進' | '退' | '平')).count()
    };
    match moves(GB18030).cmp(&moves(BIG5)) {
        std::cmp::Ordering::Greater => GB18030,
        std::cmp::Ordering::Less => BIG5,
        std::cmp::Ordering::Equal => guess(sample),
    }
}

/// In UTF-16, every other byte of a digit, a space or a line end is zero.
fn utf16_without_mark(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>().0;
    let count = |zero: usize| {
        pairs.iter().filter(|pair| pair[zero] == 0 && matches!(pair[1 - zero], 9..=b'9')).count()
    };
    let (little, big) = (count(1), count(0));
    (little.max(big) * 50 > pairs.len()).then_some(if little >= big { UTF_16LE } else { UTF_16BE })
}

/// On two or three Chinese names the detector may answer Korean or Cyrillic, so it is believed
/// only about Big5 and about accented Latin letters, which stand alone among ASCII ones.
fn guess(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let guess = detector.guess(None, Utf8Detection::Deny);
    let runs = || sample.split(u8::is_ascii).filter(|run| !run.is_empty());
    let is_latin = runs().filter(|run| run.len() < 4).count() * 4 > runs().count() * 3;
    if guess == BIG5 || (is_latin && guess.is_single_byte()) { guess } else { GB18030 }
}

/// Finds line numbers by counting on from the last one found, so that a file is counted once.
pub(super) struct Lines<'a> {
    text: &'a str,
    /// An offset and its line.
    last: Cell<(usize, usize)>,
}

impl<'a> Lines<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self { text, last: Cell::new((0, 1)) }
    }

    pub(super) fn at(&self, offset: usize) -> Place {
        let (last, line) = self.last.get();
        let between = &self.text.as_bytes()[last.min(offset)..last.max(offset)];
        let ends = memchr::memchr_iter(b'\n', between).count();
        let line = if offset < last { line - ends } else { line + ends };
        self.last.set((offset, line));
        Place::Line(line)
    }

    /// The line on which `part`, a slice of the text, starts.
    pub(super) fn of(&self, part: &str) -> Place {
        self.at(part.as_ptr().addr() - self.text.as_ptr().addr())
    }
}
