//! PGN, WXF text, a FEN and a pasted list of moves: one grammar, since real files mix them.
//!
//! The text is cut into tokens, the tokens are sorted into one sheet for each game, and each sheet
//! is replayed on a board.

mod headers;
mod replay;
mod sheet;
mod tokens;
mod write;

use super::Importer;
use super::encoding::Lines;
use sheet::Sheets;
pub(super) use write::{write_list, write_pgn};

/// Opens a comment that holds moves which cannot be played: `{[%unplayable f9e8 i3i4] words}`.
pub(super) const UNPLAYABLE: &str = "%unplayable";
/// The most moves in one such comment.
const UNPLAYABLE_RUN: usize = 12;

pub(super) fn read(text: &str, importer: &mut Importer) {
    let lines = Lines::new(text);
    for sheet in Sheets::new(text) {
        for stray in &sheet.strays {
            importer.note(replay::stray(stray, &lines));
        }
        if sheet.is_game() {
            importer.accept(replay::replay(&sheet, &lines));
        }
        if importer.is_full() {
            break;
        }
    }
}

/// Whether `text` opens with a PGN tag, so that what its comments quote is not its format.
pub(super) fn is_pgn(text: &str) -> bool {
    headers::opens_tag(text.trim_start())
}
