//! Takes out of decoded text what its journey put in: a system's line ends, a web page's no-break
//! spaces, a terminal's colour codes, and zeros.

/// Where the text so far has ended, since it comes in pieces.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Cleaner {
    #[default]
    InText,
    AfterReturn,
    AfterEscape,
    /// Between `ESC [` and the letter that ends a colour code.
    InCode,
}

impl Cleaner {
    pub(super) fn append(&mut self, out: &mut String, mut text: &str) {
        // The lead byte of a no-break space.
        let is_special = |byte| matches!(byte, b'\r' | 0 | 0x1b | 0xc2);
        loop {
            if *self == Self::InText {
                let (plain, rest) =
                    text.split_at(text.bytes().position(is_special).unwrap_or(text.len()));
                out.push_str(plain);
                text = rest;
            }
            let mut chars = text.chars();
            let Some(c) = chars.next() else { return };
            text = chars.as_str();
            let (next, kept) = self.step(c);
            *self = next;
            out.extend(kept);
        }
    }

    /// The state after `c`, and what is written for it.
    const fn step(self, c: char) -> (Self, Option<char>) {
        match (self, c) {
            (Self::AfterEscape, '[') | (Self::InCode, '0'..='9' | ';') => (Self::InCode, None),
            (Self::InCode, 'A'..='Z' | 'a'..='z') | (Self::AfterReturn, '\n') => {
                (Self::InText, None)
            }
            (_, '\r') => (Self::AfterReturn, Some('\n')),
            (_, '\u{1b}') => (Self::AfterEscape, None),
            (_, '\0') => (Self::InText, None),
            (_, '\u{a0}') => (Self::InText, Some(' ')),
            _ => (Self::InText, Some(c)),
        }
    }
}
