//! Comments, which are shown and edited in pieces, so that they may have any length.

use super::{Replay, Sheet};
use crate::controller::context::Context;

/// With room to type more, one page stays within what Android's WebView passes on in one event.
const PAGE_CHARS: usize = 1500;

/// A comment as it has been typed so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) pages: Vec<String>,
    pub(crate) open: usize,
}

impl Draft {
    pub(super) fn replace_page(&mut self, page: usize, text: String) {
        if let Some(page) = self.pages.get_mut(page) {
            *page = text;
        }
    }

    pub(super) fn turn_to(&mut self, page: usize) {
        self.open = page.min(self.pages.len() - 1);
    }
}

/// At least one piece, each ending at a line, a sentence or a word where it can. Together they are
/// the text. A browser takes memory out of all proportion to lay out one very long paragraph.
pub(super) fn pieces(mut text: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    while let Some((limit, _)) = text.char_indices().nth(PAGE_CHARS) {
        let after = |mark: char| Some(text[..limit].rfind(mark)? + mark.len_utf8());
        let end = ['\n', '。', ' '].into_iter().filter_map(after).find(|&end| end > limit / 2);
        let (piece, rest) = text.split_at(end.unwrap_or(limit));
        pieces.push(piece.to_owned());
        text = rest;
    }
    pieces.push(text.to_owned());
    pieces
}

/// Some programs embed a diagram in a comment as `[fen=…]label[/fen]`. Only the label is shown.
pub(super) fn without_diagrams(mut comment: &str) -> String {
    let mut shown = String::new();
    while let Some((before, rest)) = comment.split_once("[fen=")
        && let Some((diagram, after)) = rest.split_once("[/fen]")
        && let Some((_, label)) = diagram.split_once(']')
    {
        shown.extend([before, label]);
        comment = after;
    }
    shown + comment
}

impl Replay {
    pub(super) fn open_comment(&mut self, cx: &mut Context) {
        self.forget_undo(cx);
        self.sheet = Some(Sheet::Comment);
        self.draft = Some(Draft { pages: pieces(self.game().comment(self.node())), open: 0 });
    }

    pub(super) fn edit_draft(&mut self, edit: impl FnOnce(&mut Draft)) {
        if let Some(draft) = &mut self.draft {
            edit(draft);
        }
    }

    /// A comment on a line that is being tried keeps the line.
    pub(super) fn keep_draft(&mut self, cx: &mut Context) {
        let Some(text) = self.draft.as_ref().map(|draft| draft.pages.concat()) else { return };
        if text.trim() != self.game().comment(self.node()).trim() {
            self.saved.game.set_comment(text.trim());
            self.adopt_trial();
            self.save(cx);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagram_in_a_comment_shows_as_its_label_and_other_brackets_stay() {
        let shown = without_diagrams("[1] [fen=3k5/9 w]甲[/fen]、[fen=9]乙[/fen] [fen=");
        assert_eq!(shown, "[1] 甲、乙 [fen=");
    }

    #[test]
    fn pieces_are_short_and_make_up_the_text() {
        for text in ["", "炮", &"红方 wins。\n".repeat(9000), &"𠮷".repeat(5000)] {
            let pieces = pieces(text);
            assert_eq!(pieces.concat(), text);
            assert!(pieces.iter().all(|piece| piece.chars().count() <= PAGE_CHARS));
        }
    }
}
