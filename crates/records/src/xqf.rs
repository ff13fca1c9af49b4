//! XQF, the format of XQStudio: read in every version, and written in the plain version 10.

use encoding_rs::GB18030;

use super::bytes::Bytes;
use super::draft::{Draft, Step, tidy};
use super::encoding::Sample;
use super::{Encoding, Importer, Problem, page, slots, tags};
use xiangqi_rules::board::{Move, Side, Square};
use xiangqi_rules::game::{Game, NodeId};

const HEADER: usize = 1024;
const VERSION: usize = 2;
const PIECES: usize = 16;
const SIDE: usize = 50;
const RESULT: usize = 51;
const PLAIN_VERSION: u8 = 10;
/// Added to the two points of every move.
const BIAS: [u8; 2] = [24, 32];

/// Each tag's offset, and the size of its field, whose first byte is the length.
const FIELDS: [(&str, usize, usize); 11] = [
    ("Title", 80, 64),
    ("Event", 208, 64),
    ("Date", 272, 16),
    ("Site", 288, 16),
    ("Red", 304, 16),
    ("Black", 320, 16),
    ("TimeControl", 336, 64),
    ("RedTime", 400, 16),
    ("BlackTime", 416, 16),
    ("Annotator", 464, 16),
    ("Author", 480, 16),
];

/// The version is a control character, which tells a record from text that starts with "XQ".
pub(super) fn recognises(bytes: &[u8]) -> bool {
    matches!(bytes, [b'X', b'Q', 0..32, ..]) && bytes.iter().take(HEADER).any(|&byte| byte == 0)
}

/// What versions after 10 add to their bytes. All zero in a plain file.
#[derive(Default)]
struct Keys {
    piece: u8,
    from: u8,
    to: u8,
    comment: usize,
    stream: [u8; 32],
}

impl Keys {
    fn of(header: &[u8]) -> Self {
        if header[VERSION] <= PLAIN_VERSION {
            return Self::default();
        }
        let mix = |seed: u8, factor: u8| {
            seed.wrapping_mul(seed).wrapping_mul(54).wrapping_add(221).wrapping_mul(factor)
        };
        let piece = mix(header[13], header[13]);
        let from = mix(header[14], piece);
        let mask = |index: usize| header[12 + index % 4] & header[3] | header[8 + index % 4];
        Self {
            piece,
            from,
            to: mix(header[15], from),
            comment: usize::from(u16::from_be_bytes([header[12], header[13]])) % 32000 + 767,
            stream: std::array::from_fn(|i| b"[(C) Copyright Mr. Dong Shiwei.]"[i] & mask(i)),
        }
    }
}

pub(super) fn read(file: &[u8], importer: &mut Importer) {
    let reading = read_game(file, importer);
    importer.accept(reading);
}

fn read_game(file: &[u8], importer: &mut Importer) -> Result<Draft, Problem> {
    let mut file = Bytes::new(file);
    let header = file.take(HEADER)?;
    let version = header[VERSION];
    let keys = Keys::of(header);
    let turn = if header[SIDE] == 1 { Side::Black } else { Side::Red };
    let rotation = if version >= 12 { (usize::from(keys.piece) + 1) % 32 } else { 0 };
    let slots = std::array::from_fn(|slot| {
        square(header[PIECES + (slot + 32 - rotation) % 32].wrapping_sub(keys.piece))
    });
    let setup = slots::setup(slots, turn).ok_or_else(|| file.starting_at(PIECES).damage())?;

    let stream = keys.stream.iter().cycle();
    let body: Vec<_> =
        file.rest().iter().zip(stream).map(|(b, key)| b.wrapping_sub(*key)).collect();
    let mut body = Bytes::new(&body).starting_at(HEADER);
    let mut ahead = body;
    let comments = std::iter::from_fn(|| Some(read_step(&mut ahead, version, &keys).ok()??.1));
    let encoding = sample(header, comments).encoding(importer.chosen());
    if let Some(encoding) = encoding {
        importer.decode_as(encoding);
    }
    let decode = |text| tidy(&encoding.unwrap_or(Encoding::UTF_8).decode(text));

    let mut draft = Draft::from_steps(setup, || {
        let step = read_step(&mut body, version, &keys)?;
        Ok(step.map(|(step, comment)| Step { comment: decode(comment), ..step }))
    })?;
    for (name, offset, size) in FIELDS {
        let text = decode(field(header, offset, size));
        draft.tag(name, text.trim_end_matches([' ', char::REPLACEMENT_CHARACTER]))?;
    }
    draft.numbered_result(header[RESULT]);
    Ok(draft)
}

fn field(header: &[u8], offset: usize, size: usize) -> &[u8] {
    &header[offset + 1..][..usize::from(header[offset]).min(size - 1)]
}

/// A full field may end in half a character, which would rule out the right encoding anywhere
/// but at the sample's end.
fn sample<'a>(header: &'a [u8], comments: impl Iterator<Item = &'a [u8]>) -> Sample {
    let mut sample = Sample::default();
    let mut full: &[u8] = &[];
    for (_, offset, size) in FIELDS {
        let text = field(header, offset, size);
        if text.len() < size - 1 {
            sample.add(text);
        } else if !text.is_ascii() && text.len() > full.len() {
            full = text;
        }
    }
    for text in comments.chain([full]) {
        sample.add(text);
    }
    sample
}

/// A step without its comment, and the comment's bytes.
fn read_step<'a>(
    body: &mut Bytes<'a>,
    version: u8,
    keys: &Keys,
) -> Result<Option<(Step, &'a [u8])>, Problem> {
    if body.rest().is_empty() {
        return Ok(None);
    }
    let place = body.place();
    let [from, to, flags, _] = body.array()?;
    let (has_child, has_sibling, has_comment) = match version {
        ..=PLAIN_VERSION => (flags & 0xf0 != 0, flags & 0x0f != 0, true),
        _ => (flags & 0x80 != 0, flags & 0x40 != 0, flags & 0x20 != 0),
    };
    let length = if has_comment { body.count()?.wrapping_sub(keys.comment) } else { 0 };
    let comment = body.take(length)?;
    let from = square(from.wrapping_sub(BIAS[0]).wrapping_sub(keys.from));
    let to = square(to.wrapping_sub(BIAS[1]).wrapping_sub(keys.to));
    let mv = from.zip(to).map(|(from, to)| Move::new(from, to));
    Ok(Some((Step { mv, has_child, has_sibling, comment: String::new(), place }, comment)))
}

fn square(code: u8) -> Option<Square> {
    Square::new(code / 10, code % 10)
}

fn code(square: Square) -> u8 {
    square.file() * 10 + square.rank()
}

/// Adds to `left_out` the names of the tags that do not fit, in whole or in part.
pub(super) fn write<'a>(game: &'a Game, left_out: &mut Vec<&'a str>) -> Vec<u8> {
    let mut file = vec![0; HEADER];
    file[..=VERSION].copy_from_slice(&[b'X', b'Q', PLAIN_VERSION]);
    let is_page = page::is_page(game);
    let slots = if is_page { [None; 32] } else { slots::of(game.start()) };
    file[PIECES..][..32].copy_from_slice(&slots.map(|at| at.map_or(0xff, code)));
    file[SIDE] = u8::from(game.start().turn() == Side::Black);
    file[RESULT] = (0..4).find(|&n| tags::outcome_numbered(n) == game.outcome).unwrap_or(0);
    for (name, value) in game.tags.iter().filter(|tag| !(is_page && page::is_mark(tag))) {
        let field = FIELDS.iter().find(|(field, offset, _)| field == name && file[*offset] == 0);
        if !field.is_some_and(|&(_, offset, size)| fill(&mut file[offset..][..size], value)) {
            left_out.push(name);
        }
    }
    for node in game.nodes() {
        let points = game.move_to(node).map_or([0, 0], |mv| [code(mv.from()), code(mv.to())]);
        let child = if game.children(node).next().is_some() { 0xf0 } else { 0 };
        let sibling = if game.next_sibling(node).is_some() { 0x0f } else { 0 };
        let spare = if node == NodeId::ROOT { 0xff } else { 0 };
        let comment = game.comment(node).replace('\n', "\r\n");
        let comment = GB18030.encode(&comment).0;
        file.extend([points[0] + BIAS[0], points[1] + BIAS[1], child | sibling, spare]);
        file.extend((comment.len() as u32).to_le_bytes());
        file.extend(&*comment);
    }
    file
}

/// Puts as many whole characters into a field as fit, and tells whether that was all of them.
fn fill(field: &mut [u8], text: &str) -> bool {
    for c in text.chars() {
        let mut buffer = [0; 4];
        let bytes = GB18030.encode(c.encode_utf8(&mut buffer)).0;
        let start = 1 + usize::from(field[0]);
        let Some(room) = field.get_mut(start..start + bytes.len()) else { return false };
        room.copy_from_slice(&bytes);
        field[0] += bytes.len() as u8;
    }
    true
}
