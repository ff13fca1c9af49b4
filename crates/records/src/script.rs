//! The script variables in which a saved page of DhtmlXQ keeps its moves:
//! `var DhtmlXQ_movelist = '[0_1_0]7747…[/0_1_0]' + '[0_2_1]…[/0_2_1]';`

use std::ops::Range;

pub(super) struct Variable {
    /// The whole assignment, in the page.
    pub(super) span: Range<usize>,
    /// Its strings, joined.
    pub(super) value: String,
}

impl Variable {
    /// Each label in brackets with the text after it. Moves without a label have an empty one.
    pub(super) fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        let labelled = self.value.split('[').map(|line| line.split_once(']').unwrap_or(("", line)));
        labelled.filter(|(label, moves)| !label.starts_with('/') && !moves.trim().is_empty())
    }
}

pub(super) fn moves(page: &str) -> Option<Variable> {
    let is_moves = |text: &str| text.trim().bytes().all(|byte| byte.is_ascii_digit());
    assignments(page, "DhtmlXQ_movelist")
        .find(|variable| variable.lines().next().is_some_and(|(_, text)| is_moves(text)))
}

pub(super) fn comments(page: &str) -> Option<Variable> {
    assignments(page, "DhtmlXQ_comment").find(|variable| !variable.value.is_empty())
}

/// The parts of a page between its scripts, whose code may name any field.
pub(super) fn outside_scripts(page: &str) -> impl Iterator<Item = &str> {
    page.split("<script").enumerate().map(|(index, part)| match part.split_once("</script") {
        Some((_, after)) => after,
        None if index == 0 => part,
        None => &part[part.len()..],
    })
}

fn assignments(page: &str, name: &str) -> impl Iterator<Item = Variable> {
    let finder = memchr::memmem::Finder::new(name).into_owned();
    let mut end = 0;
    std::iter::from_fn(move || {
        loop {
            let start = end + finder.find(&page.as_bytes()[end..])?;
            end = start + finder.needle().len();
            if let Some(expression) = page[end..].trim_start().strip_prefix('=') {
                let (value, rest) = joined_strings(expression);
                end = page.len() - rest.len();
                return Some(Variable { span: start..end, value });
            }
        }
    })
}

/// Reads `'a' + "b"`, and returns the text after it.
fn joined_strings(mut rest: &str) -> (String, &str) {
    let mut value = String::new();
    loop {
        rest = rest.trim_start();
        let Some(mark @ ('\'' | '"')) = rest.chars().next() else { return (value, rest) };
        let (string, after) = rest[1..].split_once(mark).unwrap_or((&rest[1..], ""));
        value.push_str(&string.replace("\\r", "").replace("\\n", "\n").replace("\\/", "/"));
        match after.trim_start().strip_prefix('+') {
            Some(more) => rest = more,
            None => return (value, after),
        }
    }
}
