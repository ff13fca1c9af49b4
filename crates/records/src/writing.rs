//! The ways out: games to a stream one at a time, or all at once into memory.

use std::io::{self, Write};

use super::{Cause, Loss, Problem, dhtmlxq, text, xqf};
use xiangqi_rules::game::Game;
use xiangqi_rules::notation::Notation;

/// A format that games can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Holds everything. Each game's bytes are a whole file, and such files may be joined.
    Pgn(Notation),
    /// A numbered list of moves for people to read, under `Name: value` lines.
    Text(Notation),
    /// Holds one game.
    Xqf,
    DhtmlXq,
}

/// Writes games one at a time, each in a single call to `W`. It needs no finishing.
///
/// ```
/// use xiangqi_records::{Format, Writer, read};
/// use xiangqi_rules::Notation;
///
/// let mut writer = Writer::new(Vec::new(), Format::Text(Notation::Wxf));
/// for game in read(b"h2e2 1-0\nc3c4").games {
///     assert_eq!(writer.write(&game)?, None);
/// }
/// assert_eq!(writer.into_inner(), b"1. C2=5\n1-0\n\n1. P7+1\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    encoder: Encoder,
}

impl<W: Write> Writer<W> {
    pub const fn new(out: W, format: Format) -> Self {
        Self { out, encoder: Encoder::new(format) }
    }

    /// Returns what the format had no room for.
    pub fn write(&mut self, game: &Game) -> io::Result<Option<Problem>> {
        let (bytes, problem) = self.encoder.encode(game);
        self.out.write_all(&bytes)?;
        Ok(problem)
    }

    /// Gives back the stream, which has not been flushed.
    pub fn into_inner(self) -> W {
        self.out
    }
}

/// Written games, and whatever their format had no room for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Export {
    /// UTF-8, unless the format is XQF.
    pub bytes: Vec<u8>,
    pub problems: Vec<Problem>,
}

/// As [`Writer`], for a few games.
pub fn write(games: &[Game], format: Format) -> Export {
    let mut export = Export::default();
    let mut encoder = Encoder::new(format);
    for game in games {
        let (bytes, problem) = encoder.encode(game);
        export.bytes.extend(bytes);
        export.problems.extend(problem);
    }
    export
}

#[derive(Debug)]
struct Encoder {
    format: Format,
    games: usize,
    /// What parts the last list of moves from the next.
    separator: &'static str,
}

impl Encoder {
    const fn new(format: Format) -> Self {
        Self { format, games: 0, separator: "" }
    }

    fn encode(&mut self, game: &Game) -> (Vec<u8>, Option<Problem>) {
        self.games += 1;
        let number = Some(self.games);
        let no_room = |loss| Problem { game: number, ..Problem::new(Cause::NoRoom, loss) };
        let mut left_out = Vec::new();
        let bytes = match self.format {
            Format::Pgn(notation) => text::write_pgn(game, notation).into(),
            Format::Text(notation) => {
                let list = text::write_list(game, notation, &mut left_out);
                let bytes = [self.separator, &list].concat().into();
                self.separator = if game.outcome.is_some() { "\n" } else { "*\n\n" };
                bytes
            }
            Format::DhtmlXq => dhtmlxq::write(game, &mut left_out).into(),
            Format::Xqf if self.games > 1 => return (Vec::new(), Some(no_room(Loss::Game))),
            Format::Xqf => xqf::write(game, &mut left_out),
        };
        if matches!(self.format, Format::Xqf | Format::DhtmlXq) {
            if game.nodes().any(|node| !game.glyphs(node).is_empty()) {
                left_out.push("! ?");
            }
            if game.nodes().any(|node| !game.unplayable(node).is_empty()) {
                left_out.push(text::UNPLAYABLE);
            }
        }
        let problem = no_room(Loss::Detail).quoting(&left_out.join(", "));
        (bytes, (!left_out.is_empty()).then_some(problem))
    }
}
