//! The script variables in which a saved page of DhtmlXQ keeps its moves:
//! `var DhtmlXQ_movelist = '[0_1_0]7747…[/0_1_0]' + '[0_2_1]…[/0_2_1]';`

const PREFIX: &str = "DhtmlXQ_";

pub(super) struct Variable {
    /// In the page.
    pub(super) offset: usize,
    /// Without its prefix.
    pub(super) name: String,
    /// Its strings, joined.
    pub(super) value: String,
}

impl Variable {
    pub(super) fn is_moves(&self) -> bool {
        let is_digits = |text: &str| text.trim().bytes().all(|byte| byte.is_ascii_digit());
        self.name == "movelist" && self.lines().next().is_some_and(|(_, text)| is_digits(text))
    }

    /// Each label in brackets with the text after it. Moves without a label have an empty one.
    pub(super) fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        let labelled = self.value.split('[').map(|line| line.split_once(']').unwrap_or(("", line)));
        labelled.filter(|(label, moves)| !label.starts_with('/') && !moves.trim().is_empty())
    }
}

pub(super) fn moves(page: &str) -> Option<Variable> {
    variables(page).find(Variable::is_moves)
}

/// The parts of a page between its scripts, whose code may name any field.
pub(super) fn outside_scripts(page: &str) -> impl Iterator<Item = &str> {
    page.split("<script").enumerate().map(|(index, part)| match part.split_once("</script") {
        Some((_, after)) => after,
        None if index == 0 => part,
        None => &part[part.len()..],
    })
}

/// Each assignment of a string to one of DhtmlXQ's variables.
pub(super) fn variables(page: &str) -> impl Iterator<Item = Variable> {
    let mut rest = page;
    std::iter::from_fn(move || {
        loop {
            let named = rest.split_once(PREFIX)?.1;
            rest = named.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
            let name = &named[..named.len() - rest.len()];
            if let Some(expression) = rest.trim_start().strip_prefix('=') {
                let (value, after) = joined_strings(expression);
                rest = after;
                return Some(Variable {
                    offset: page.len() - named.len(),
                    name: name.into(),
                    value,
                });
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
