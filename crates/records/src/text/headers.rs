//! The lines above a game's moves: `[Name "value"]`, `Name: value`, and WXF's `NAME value`.

use std::borrow::Cow;

use super::words::after_blanks;
use crate::{entities, tags};

pub(super) struct Header<'a> {
    pub(super) name: Cow<'a, str>,
    pub(super) value: Cow<'a, str>,
    /// Whether it tells how to read the record, as the FEN and the result do.
    pub(super) is_structural: bool,
}

impl<'a> Header<'a> {
    /// A name is looked up before it is unescaped, so an escaped one is kept just as it was.
    fn new(label: &'a str, value: Cow<'a, str>) -> Self {
        let known = tags::find(label).map(|tag| tag.name);
        let name = known.map_or_else(|| entities::unescape(label), Cow::from);
        Self { name, value, is_structural: known.is_some_and(tags::is_structural) }
    }
}

const QUOTES: [char; 5] = ['"', '“', '”', '＂', '\''];

/// The name in the tag that `text` opens with, and the text after the opening quotation mark.
fn tag_opening(text: &str) -> Option<(&str, &str)> {
    let text = after_blanks(text.strip_prefix('[')?);
    let end = text.find(|c: char| !c.is_alphanumeric() && !"_-&#;".contains(c))?;
    let (name, rest) = text.split_at(end);
    Some((name, after_blanks(rest).strip_prefix(QUOTES)?))
}

pub(super) fn opens_tag(text: &str) -> bool {
    tag_opening(text).is_some()
}

/// Many programs leave quotation marks inside a value unescaped, so only `"]` ends it.
pub(super) fn scan_tag(text: &str) -> Option<(Header<'_>, &str)> {
    let (name, text) = tag_opening(text)?;
    let mut is_escaped = false;
    let mut end = None;
    for (index, c) in text.char_indices().take_while(|&(_, c)| c != '\n') {
        if QUOTES.contains(&c)
            && let Some(rest) = after_blanks(&text[index + c.len_utf8()..]).strip_prefix(']')
        {
            // An escaped end still serves if the line has no other, as in "C:\games\".
            end = Some((text[..index].trim(), rest));
            if !is_escaped {
                break;
            }
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    let (value, rest) = end?;
    let value = match value.contains('\\') {
        true => entities::unescape(&without_backslashes(value)).into_owned().into(),
        false => entities::unescape(value),
    };
    Some((Header::new(name, value), rest))
}

fn without_backslashes(value: &str) -> String {
    let mut chars = value.chars().peekable();
    std::iter::from_fn(|| match chars.next()? {
        '\\' => chars.next_if(|c| matches!(c, '\\' | '"')).or(Some('\\')),
        c => Some(c),
    })
    .collect()
}

/// Reads `红方：吕钦` or WXF's `RED  Lü Qin;;;`. A label that is not known counts only below another.
pub(super) fn scan_label(line: &str, follows_label: bool) -> Option<Header<'_>> {
    const WXF: [&str; 9] =
        ["FEN", "FORMAT", "GAME", "RED", "BLACK", "DATE", "RESULT", "EVENT", "SITE"];
    let (word, value) = split_word(line);
    let is_wxf = WXF.contains(&word) && (word != "FEN" || value.contains('/'));
    if is_wxf && !value.trim_start().starts_with([':', '：']) {
        let value = value.trim().trim_end_matches([';', ' ', '\t']);
        return Some(Header::new(if word == "GAME" { "Title" } else { word }, value.into()));
    }
    let (label, value) = line.split_once([':', '：'])?;
    let label = label.trim();
    let is_unknown_label = follows_label && is_plain_label(label) && !value.starts_with("//");
    (tags::find(label).is_some() || is_unknown_label)
        .then(|| Header::new(label, entities::unescape(value.trim())))
}

fn is_plain_label(label: &str) -> bool {
    (1..=32).contains(&label.len()) && label.chars().all(char::is_alphabetic)
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}
