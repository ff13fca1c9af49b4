//! The words of a move list: a move, a move number, a result, and where a word or a line ends.

use crate::tags;
use xiangqi_rules::judge::Outcome;
use xiangqi_rules::notation::{Written, narrow};

/// Marks of direction and of word breaks, which a copy from a page or a chat brings along.
pub(super) const fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The text after any space within the line.
pub(super) fn after_blanks(text: &str) -> &str {
    let mut rest = text;
    loop {
        rest =
            rest.trim_start_matches(|c: char| c != '\n' && (c.is_whitespace() || is_invisible(c)));
        let Some(after) = rest.strip_prefix("&nbsp;") else { return rest };
        rest = after;
    }
}

/// The text after `prefix`, in any letter case.
pub(super) fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The text after a tag of a web page, given the text after its `<`.
pub(super) fn after_markup(text: &str) -> Option<&str> {
    if !text.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c)) {
        return None;
    }
    let end = text.bytes().take(500).position(|byte| matches!(byte, b'>' | b'<'))?;
    text[end..].strip_prefix('>')
}

pub(super) fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}

/// A line ends at markup too, since a web page may have no other line ends.
pub(super) fn split_prose_line(text: &str) -> (&str, &str) {
    let is_end =
        |&at: &usize| text[at..].starts_with('\n') || after_markup(&text[at + 1..]).is_some();
    let end = memchr::memchr2_iter(b'\n', b'<', text.as_bytes()).find(is_end);
    text.split_at(end.unwrap_or(text.len()))
}

/// No move or result is long, so a longer word is cut.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let is_end = |c: char| c.is_whitespace() || c.is_control() || "(){}<,;\"。".contains(narrow(c));
    let mut chars = text.char_indices().enumerate();
    text.split_at(
        chars.find(|&(n, (_, c))| n == 200 || is_end(c)).map_or(text.len(), |(_, (at, _))| at),
    )
}

pub(super) fn scan_move(text: &str) -> Option<(Written, &str)> {
    let (written, rest) = Written::scan(text)?;
    if written.is_chinese() {
        return Some((written, rest));
    }
    let next = rest.chars().next().map_or(' ', narrow);
    // The soldier's move 27.6 must be told from the move number in "27.6…".
    let is_whole = if text.starts_with(|c| narrow(c).is_ascii_digit()) {
        next.is_whitespace() || "!?){,;".contains(next)
    } else {
        !next.is_ascii_alphanumeric() || Written::scan(rest).is_some()
    };
    let rest =
        if Written::scan(rest).is_some() { rest } else { rest.trim_start_matches(['+', '#']) };
    is_whole.then_some((written, rest))
}

/// Whether the move before `rest` only begins a phrase, as in the title 炮二平五开局.
pub(super) fn continues_word(rest: &str) -> bool {
    rest.starts_with(char::is_alphabetic)
        && scan_move(rest).is_none()
        && scan_result(rest).is_none()
        && scan_number(rest).is_none()
        && !is_garbled(&rest[..rest.char_indices().nth(4).map_or(rest.len(), |(at, _)| at)])
}

pub(super) fn scan_result(text: &str) -> Option<(Option<Outcome>, &str)> {
    let (word, rest) = split_word(text);
    let mut narrowed = arrayvec::ArrayString::<16>::new();
    for c in word.chars().filter(|&c| !is_invisible(c)) {
        narrowed.try_push(narrow(c)).ok()?;
    }
    Some((tags::outcome_named(&narrowed)?, rest))
}

/// Reads `12.`, `12 )`, `12、` and `12...`. Before a move it also reads a bare `12`, and the
/// spellings that prose has too: `(12)`, `[12]`, `#12`, `12/`, `12 -` and `第12回合`.
pub(super) fn scan_number(text: &str) -> Option<(u32, &str)> {
    let opened = text.strip_prefix(['(', '（', '[', '【', '#', '第']);
    let (number, rest) = scan_digits(opened.unwrap_or(text))?;
    let spaced = after_blanks(rest);
    if opened.is_none() {
        let marked = spaced.strip_prefix(['.', '．', '、', '。', ':', '：', ')', '）']);
        if spaced.starts_with("..") || spaced.starts_with('…') {
            return Some((number, rest));
        } else if let Some(after) = marked {
            // A date such as 2024.5.1 is not three move numbers.
            let is_date =
                after.starts_with(|c: char| c.is_ascii_digit()) && scan_move(after).is_none();
            return (!is_date).then_some((number, after));
        }
    }
    // Signs may begin a move of WXF, so they count only before a space.
    let closings = ["回合", "步", "- ", "– ", "— ", "= ", "->", "=>"];
    let closed = closings.into_iter().find_map(|closing| spaced.strip_prefix(closing));
    let closed =
        closed.or(spaced.strip_prefix([')', '）', ']', '】', '/', '>', '·', '•', '_', '~']));
    let rest = match closed {
        Some(after) => after.trim_start_matches([':', '：', '.']),
        None if opened.is_none() || text.starts_with('#') => rest,
        None => return None,
    };
    let mv = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;|\"".contains(c));
    scan_move(after_blanks(mv)).map(|_| (number, rest))
}

/// A number of at most five digits.
pub(super) fn scan_digits(text: &str) -> Option<(u32, &str)> {
    let mut number = None;
    let mut rest = text;
    for (c, digit) in text.chars().take(5).map_while(|c| Some((c, narrow(c).to_digit(10)?))) {
        number = Some(number.unwrap_or(0) * 10 + digit);
        rest = &rest[c.len_utf8()..];
    }
    Some((number?, rest))
}

/// Whether `word` has the length and the makings of a move.
pub(super) fn is_garbled(word: &str) -> bool {
    let chars = || word.trim_end_matches(['!', '?']).chars().map(narrow);
    let count = |set: &str| chars().filter(|&c| set.contains(c)).count();
    let length = chars().count();
    if chars().all(|c| c.is_ascii()) {
        let is_shaped = chars().next().is_some_and(|c| c.is_ascii_alphabetic() || "+-".contains(c));
        return is_shaped && (2..=6).contains(&length) && count("0123456789") > 0;
    }
    let makings = [
        count("帅帥将將仕士相象马馬傌车車俥炮砲包兵卒"),
        count("进進退平"),
        count("一二三四五六七八九0123456789"),
    ];
    (2..=5).contains(&length)
        && makings.iter().filter(|&&n| n > 0).count() >= 2
        && makings.iter().sum::<usize>() + 1 >= length
}
