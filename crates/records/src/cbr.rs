//! CBR, one game of the program CCBridge (象棋桥), alone or inside a library.

use encoding_rs::UTF_16LE;

use super::bytes::Bytes;
use super::draft::{Draft, Step, tidy};
use super::{Cause, Problem, slots};
use xiangqi_rules::board::{Kind, Move, Piece, Setup, Side, Square};

pub(super) const MAGIC: &[u8] = b"CCBridge Record\0";

// Offsets in version 2.
const RESULT: usize = 2076;
const SIDE: usize = 2112;
const BOARD: usize = 2120;
const STEPS: usize = 2214;

/// Each tag's offset in version 2, and its size.
const FIELDS: [(&str, usize, usize); 22] = [
    ("Category", 308, 256),
    ("Source", 564, 64),
    ("EventType", 628, 64),
    ("Event", 692, 64),
    ("Round", 756, 64),
    ("Group", 820, 32),
    ("Table", 852, 32),
    ("Date", 884, 64),
    ("Site", 948, 64),
    ("TimeControl", 1012, 64),
    ("Red", 1076, 64),
    ("RedTeam", 1140, 64),
    ("RedTime", 1204, 64),
    ("RedElo", 1268, 32),
    ("Black", 1300, 64),
    ("BlackTeam", 1364, 64),
    ("BlackTime", 1428, 64),
    ("BlackElo", 1492, 32),
    ("Referee", 1524, 64),
    ("Recorder", 1588, 64),
    ("Annotator", 1652, 64),
    ("Author", 1780, 64),
];

struct Version {
    title: usize,
    /// How much earlier than in version 2 the result and all after it stand.
    shift: usize,
    square: fn(u8) -> Option<Square>,
}

pub(super) fn read(mut record: Bytes) -> Result<Draft, Problem> {
    let version = match record.rest().strip_prefix(MAGIC).and_then(|rest| rest.get(3)) {
        Some(1) => Version { title: 52, shift: 256, square: slots::from_nibbles },
        Some(2) => Version { title: 180, shift: 0, square: indexed },
        Some(_) => return Err(Problem::from(Cause::Unsupported).at(record.place())),
        None => return Err(record.damage()),
    };
    let header = record.part(STEPS - version.shift)?;
    let field = |offset: usize| &header.rest()[offset - version.shift..];
    let turn = if field(SIDE)[0] == 2 { Side::Black } else { Side::Red };
    let setup = read_board(field(BOARD), turn).ok_or_else(|| header.damage())?;

    let title = string(&header.rest()[version.title..][..128]);
    let mut draft = Draft::from_steps(setup, || read_step(&mut record, &version))?;
    draft.tag("Title", &title)?;
    for (name, offset, size) in FIELDS {
        // Where version 1 keeps the other fields is not known, and junk fills the gaps.
        if version.shift == 0 || matches!(name, "Event" | "Date" | "Site" | "Red" | "Black") {
            draft.tag(name, &string(&field(offset)[..size]))?;
        }
    }
    draft.numbered_result(field(RESULT)[0]);
    Ok(draft)
}

fn read_board(codes: &[u8], turn: Side) -> Option<Setup> {
    use Kind::*;
    let mut setup = Setup { turn, ..Setup::EMPTY };
    for (index, &code) in (0..90).zip(codes).filter(|(_, code)| **code != 0) {
        let side = Side::ALL.get(usize::from(code >> 4).checked_sub(1)?)?;
        let kinds = [Chariot, Horse, Elephant, Advisor, General, Cannon, Soldier];
        let kind = kinds.get(usize::from(code & 15).checked_sub(1)?)?;
        setup.board[indexed(index)?.index()] = Some(Piece::new(*side, *kind));
    }
    Some(setup)
}

fn read_step(record: &mut Bytes, version: &Version) -> Result<Option<Step>, Problem> {
    if record.rest().is_empty() {
        return Ok(None);
    }
    let place = record.place();
    let [flags, _, from, to] = record.array()?;
    let comment = if flags & 4 != 0 { string(record.counted()?) } else { String::new() };
    let mv = (version.square)(from).zip((version.square)(to)).map(|(from, to)| Move::new(from, to));
    Ok(Some(Step { mv, has_child: flags & 1 == 0, has_sibling: flags & 2 != 0, comment, place }))
}

/// Points count along each rank from Black's back one.
fn indexed(index: u8) -> Option<Square> {
    slots::from_top(index % 9, index / 9)
}

/// UTF-16 as far as its terminator, after which a field holds junk.
fn string(field: &[u8]) -> String {
    let length = field.as_chunks::<2>().0.iter().take_while(|unit| **unit != [0, 0]).count();
    tidy(&UTF_16LE.decode_without_bom_handling(&field[..2 * length]).0)
}
