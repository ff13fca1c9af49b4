//! Which encoding a record's text is in. Records never declare it.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use xiangqi_rules::game::Game;

/// How many bytes of words the guess is made from. The detector is slow, and an archive has
/// thousands of files.
const SAMPLE: usize = 400;
/// Singapore's domain makes the detector favour Chinese, and neither of its scripts.
const REGION: &[u8] = b"sg";

/// A way to store text as bytes. It parses from any label that a web page may give it.
///
/// ```
/// use xiangqi_records::Encoding;
///
/// assert_eq!("gb2312".parse::<Encoding>()?.name(), "GBK");
/// # Ok::<(), xiangqi_records::UnknownEncoding>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Encoding(&'static encoding_rs::Encoding);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an encoding such as UTF-8, GBK, Big5, UTF-16LE, UTF-16BE or windows-1258")]
pub struct UnknownEncoding;

impl Encoding {
    pub const UTF_8: Self = Self(&encoding_rs::UTF_8_INIT);

    /// Those to offer a player whose names came out wrong, the likeliest first.
    pub const OFFERED: [Self; 7] = [
        Self(&encoding_rs::GBK_INIT),
        Self(&encoding_rs::BIG5_INIT),
        Self::UTF_8,
        Self(&encoding_rs::UTF_16LE_INIT),
        Self(&encoding_rs::UTF_16BE_INIT),
        Self(&encoding_rs::WINDOWS_1258_INIT),
        Self(&encoding_rs::WINDOWS_1252_INIT),
    ];

    /// The standard name, which is the same in every language and parses back.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// The encoding whose byte order mark `text` starts with.
    pub(super) fn of_mark(text: &[u8]) -> Option<Self> {
        encoding_rs::Encoding::for_bom(text).map(|(encoding, _)| Self(encoding))
    }

    /// `text` may end in the middle of a character.
    fn guess(text: &[u8]) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(text, false);
        Self(detector.guess(Some(REGION), Utf8Detection::Allow))
    }

    pub(super) fn decode(self, string: &[u8]) -> Cow<'_, str> {
        self.0.decode_with_bom_removal(string).0
    }

    pub(super) fn decoder(self) -> encoding_rs::Decoder {
        self.0.new_decoder_with_bom_removal()
    }
}

impl PartialEq for Encoding {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Encoding {}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(label: &str) -> Result<Self, UnknownEncoding> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        encoding.map(Self).ok_or(UnknownEncoding)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A file's first different words beyond ASCII, gathered for one guess.
#[derive(Default)]
pub(super) struct Sample(Vec<u8>);

impl Sample {
    pub(super) fn add(&mut self, string: &[u8]) {
        // No encoding that is guessed has these bytes within a character.
        for word in string.split_inclusive(|&byte| byte < b'0').filter(|word| !word.is_ascii()) {
            let Some(room) = SAMPLE.checked_sub(self.0.len()) else { return };
            if memchr::memmem::find(&self.0, word).is_none() {
                let ascii = encoding_rs::Encoding::ascii_valid_up_to(word);
                self.0.push(b' ');
                self.0.extend(word.iter().take(ascii + room + 4).skip(ascii.saturating_sub(8)));
            }
        }
    }

    /// `None` if all was ASCII. No binary format has UTF-16 where the encoding is open.
    pub(super) fn encoding(&self, chosen: Option<Encoding>) -> Option<Encoding> {
        let chosen = chosen.filter(|chosen| chosen.0.is_ascii_compatible());
        (!self.0.is_empty()).then(|| chosen.unwrap_or_else(|| Encoding::guess(&self.0)))
    }
}

/// An encoding that was taken, with the means for a player to check it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoding {
    pub encoding: Encoding,
    /// How many files were read in it: one, unless they came in an archive.
    pub files: usize,
    /// A player's name as it was read, or failing that the start of other text beyond ASCII.
    /// Empty if no game had any.
    pub sample: String,
}

impl Decoding {
    const SAMPLE_CHARACTERS: usize = 24;

    pub(super) const fn new(encoding: Encoding) -> Self {
        Self { encoding, files: 0, sample: String::new() }
    }

    pub(super) fn sample_game(&mut self, game: &Game) {
        if !self.sample.is_empty() {
            return;
        }
        let names = ["Red", "Black"].into_iter().filter_map(|name| game.tag(name));
        let texts = names
            .chain(game.tags.iter().map(|(_, value)| value.as_str()))
            .chain(game.nodes().map(|node| game.comment(node)));
        if let Some(line) = texts.flat_map(str::lines).find(|line| !line.is_ascii()) {
            self.sample = line.trim().chars().take(Self::SAMPLE_CHARACTERS).collect();
        }
    }
}
