//! Character references such as `&#125;`, which let any text stand inside any format's brackets.

use std::borrow::Cow;
use std::fmt::Write;

/// Appends `text`, with a reference for each character that `is_special` picks, given the
/// character and the text after it. Readers trim and rewrite line ends, so the same goes for
/// space at either end, a no-break space, and control characters other than a line feed.
pub(super) fn escape(out: &mut String, text: &str, is_special: impl Fn(char, &str) -> bool) {
    for (index, c) in text.char_indices() {
        let rest = &text[index + c.len_utf8()..];
        if is_special(c, rest)
            || (c == '&' && reference(rest).is_some())
            || (c.is_control() && c != '\n')
            || c == '\u{a0}'
            || sets_direction(c)
            || (c.is_whitespace() && (index == 0 || rest.is_empty()))
        {
            let _ = write!(out, "&#{};", u32::from(c));
        } else {
            out.push(c);
        }
    }
}

/// Whether `c` is a mark that would reorder the brackets and the moves around its text.
const fn sets_direction(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('&') {
        return text.into();
    }
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('&') {
        let (c, after) = reference(after).unwrap_or(('&', after));
        plain.push_str(before);
        plain.push(c);
        rest = after;
    }
    (plain + rest).into()
}

/// The character named by the text after an ampersand, and the text after its semicolon.
pub(super) fn reference(text: &str) -> Option<(char, &str)> {
    let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'#';
    let (name, rest) = text.split_at(text.bytes().take(9).take_while(is_name).count());
    let c = match name {
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "quot" => '"',
        "apos" => '\'',
        "nbsp" | "ensp" | "emsp" | "thinsp" => ' ',
        "ldquo" => '“',
        "rdquo" => '”',
        "lsquo" => '‘',
        "rsquo" => '’',
        "hellip" => '…',
        "mdash" => '—',
        "ndash" => '–',
        "middot" => '·',
        "times" => '×',
        "rarr" => '→',
        _ => {
            let number = name.strip_prefix('#')?;
            let hex = number.strip_prefix(['x', 'X']);
            char::from_u32(
                u32::from_str_radix(hex.unwrap_or(number), hex.map_or(10, |_| 16)).ok()?,
            )?
        }
    };
    Some((c, rest.strip_prefix(';')?))
}
