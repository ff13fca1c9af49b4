//! Keeps a stranger's text, such as a file's name, from commanding the terminal.

use std::borrow::Cow;

/// Control characters start a terminal's commands, and direction marks reorder its line.
fn is_active(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn escaping(text: &str, escape: impl Fn(char) -> String) -> Cow<'_, str> {
    if !text.contains(is_active) {
        return text.into();
    }
    text.chars().map(|c| if is_active(c) { escape(c) } else { c.into() }).collect()
}

/// `text` on one line, with each active character spelt out.
pub(super) fn inert(text: &str) -> Cow<'_, str> {
    escaping(text, |c| c.escape_default().to_string())
}

pub(super) fn inert_lines(text: &str) -> String {
    text.split('\n').map(inert).collect::<Vec<_>>().join("\n")
}

/// The same value as `json`, which is compact. JSON itself escapes only ASCII's controls.
pub(super) fn inert_json(json: &str) -> Cow<'_, str> {
    escaping(json, |c| format!("\\u{:04x}", u32::from(c)))
}

/// Parses this process's arguments. A complaint quotes the one at fault, so it is made from a
/// harmless copy of them.
pub(super) fn arguments<T: clap::Parser>() -> T {
    T::try_parse().unwrap_or_else(|error| {
        let harmless = std::env::args_os().map(|word| inert(&word.to_string_lossy()).into_owned());
        T::try_parse_from(harmless).err().unwrap_or(error).exit()
    })
}
