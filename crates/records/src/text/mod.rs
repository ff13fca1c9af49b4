//! PGN, WXF text, a FEN and a pasted list of moves: one grammar, since real files mix them.
//!
//! The text is cut into tokens, the tokens are sorted into one sheet for each game, and each sheet
//! is replayed on a board.

mod headers;
mod hindsight;
mod numbering;
mod positions;
mod prose;
mod readings;
mod replay;
mod sheet;
mod tokens;
mod words;
mod write;

use super::lines::Lines;
use super::window::Part;
use super::{Cause, Importer, Loss, Problem};
use sheet::Sheets;
pub(super) use tokens::Context;
pub(super) use write::{write_list, write_pgn};

/// Opens a comment that holds moves which cannot be played: `{[%unplayable f9e8 i3i4] words}`.
pub(super) const UNPLAYABLE: &str = "%unplayable";
/// The most moves in one such comment.
const UNPLAYABLE_RUN: usize = 12;

/// Returns where the first game starts that may go on past `part`, and leaves in `context` what
/// the next part is to be read with.
pub(super) fn read(part: &Part, context: &mut Context, importer: &mut Importer) -> usize {
    let mut sheets = Sheets::new(part.text, *context);
    let mut done = 0;
    while !importer.is_stopped()
        && let Some(sheet) = sheets.next()
        && part.is_settled(part.lines.offset_of(sheets.unread()))
    {
        for stray in &sheet.strays {
            importer.note(stray_text(stray, &part.lines));
        }
        if sheet.is_game() {
            importer.accept(readings::best(&sheet, &part.lines));
        }
        if let Some(opener) = sheets.opener() {
            done = part.lines.offset_of(opener.text);
            *context = opener.context;
        }
    }
    done
}

fn stray_text(text: &str, lines: &Lines) -> Problem {
    Problem::new(Cause::StrayText, Loss::Detail).at(lines.of(text)).quoting(text)
}

/// Whether `text` opens with a PGN tag, so that what its comments quote is not its format.
pub(super) fn is_pgn(text: &str) -> bool {
    headers::opens_tag(text.trim_start())
}
