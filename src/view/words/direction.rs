//! Keeps a stranger's text from reordering the text around it.

use crate::model::language::is_direction_mark;

const OPEN: char = '\u{2068}';
const CLOSE: char = '\u{2069}';

/// Hebrew, Arabic and their kin, in all the blocks that Unicode sets aside for them.
const fn runs_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

/// `text` in an isolate, if it needs one. Its own isolates are kept where they are closed, since a
/// message may be made of others, and no other mark in it is.
pub(crate) fn isolated(text: &str) -> String {
    if !text.chars().any(|c| runs_right_to_left(c) || is_direction_mark(c)) {
        return text.to_owned();
    }
    let mut out = String::from(OPEN);
    let mut depth = 1;
    for c in text.chars() {
        match c {
            OPEN => depth += 1,
            CLOSE if depth > 1 => depth -= 1,
            _ if is_direction_mark(c) => continue,
            _ => {}
        }
        // The end of a paragraph would end the isolate.
        out.push(if c.is_control() || c == '\u{2029}' { ' ' } else { c });
    }
    out.extend(std::iter::repeat_n(CLOSE, depth));
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_gets_out_of_an_isolate_and_plain_text_gets_none() {
        for (text, wanted) in [
            ("呂欽 Lý", "呂欽 Lý"),
            ("דוד", "\u{2068}דוד\u{2069}"),
            ("\u{2069}\u{202e}An", "\u{2068}An\u{2069}"),
            ("\u{2068}علي\nx", "\u{2068}\u{2068}علي x\u{2069}\u{2069}"),
        ] {
            assert_eq!(isolated(text), wanted);
        }
    }
}
