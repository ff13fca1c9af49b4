//! The tags of an XML record, read leniently: one that is cut short is no longer XML, and still
//! gives the moves before the cut.

use super::entities;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// `<a>`
    Opening,
    /// `<a/>`
    Empty,
    /// `</a>`
    Closing,
}

/// A tag, with the text between it and the next if it is an opening one.
pub(super) struct Element<'a> {
    pub(super) kind: Kind,
    pub(super) name: &'a str,
    attributes: &'a str,
    pub(super) text: String,
}

impl<'a> Element<'a> {
    pub(super) fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Each name, and its value still escaped.
    pub(super) fn attributes(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let mut rest = self.attributes;
        std::iter::from_fn(move || {
            let (name, after) = rest.split_once('=')?;
            let (value, after) = quoted(after.trim_start())?;
            rest = after;
            Some((name.trim(), value))
        })
    }

    pub(super) fn attribute(&self, name: &str) -> Option<&'a str> {
        self.attributes().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }
}

/// The text within the quotation marks that `text` opens with, and the text after them.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let mark = text.chars().next().filter(|mark| matches!(mark, '"' | '\''))?;
    text[1..].split_once(mark)
}

/// The text that is still to be read.
pub(super) struct Elements<'a>(pub(super) &'a str);

impl<'a> Iterator for Elements<'a> {
    type Item = Element<'a>;

    fn next(&mut self) -> Option<Element<'a>> {
        loop {
            let rest = std::mem::take(&mut self.0).split_once('<')?.1;
            let (tag, rest) =
                if rest.starts_with("!--") { rest.split_once("-->")? } else { split_tag(rest)? };
            self.0 = rest;
            let (kind, tag) = match tag.strip_prefix('/') {
                Some(tag) => (Kind::Closing, tag),
                None if tag.starts_with(['?', '!']) => continue,
                None if tag.ends_with('/') => (Kind::Empty, tag),
                None => (Kind::Opening, tag),
            };
            let end = tag.find(|c: char| c.is_whitespace() || c == '/').unwrap_or(tag.len());
            let (name, attributes) = tag.split_at(end);
            let text = if kind == Kind::Opening { self.text() } else { String::new() };
            return Some(Element { kind, name, attributes, text });
        }
    }
}

/// An attribute's value may hold a `>`.
fn split_tag(text: &str) -> Option<(&str, &str)> {
    let mut rest = text;
    loop {
        rest = &rest[rest.find(['>', '='])?..];
        if let Some(after) = rest.strip_prefix('>') {
            return Some((&text[..text.len() - rest.len()], after));
        }
        rest = rest[1..].trim_start();
        if rest.starts_with(['"', '\'']) {
            rest = quoted(rest)?.1;
        }
    }
}

impl Elements<'_> {
    fn text(&mut self) -> String {
        let mut text = String::new();
        loop {
            let (plain, rest) = self.0.split_at(self.0.find('<').unwrap_or(self.0.len()));
            text.push_str(&entities::unescape(plain));
            self.0 = rest;
            let Some(rest) = rest.strip_prefix("<![CDATA[") else { return text };
            let (literal, rest) = rest.split_once("]]>").unwrap_or((rest, ""));
            text.push_str(literal);
            self.0 = rest;
        }
    }
}
