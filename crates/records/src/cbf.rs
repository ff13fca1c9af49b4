//! CBF, CCBridge's record in XML: a flat `Head` of tags, then a flat `MoveList`.

use super::draft::{Draft, Step};
use super::lines::Lines;
use super::window::Part;
use super::{Cause, Importer, Limit, Problem, entities, slots, tags};
use xiangqi_rules::board::{Move, Position};

const ROOT: &str = "ChineseChessRecord";

/// Facts about the file and not about the game.
const HOUSEKEEPING: [&str; 3] = ["DateCreated", "DateModified", "RecordType"];

pub(super) fn recognises(text: &str) -> bool {
    let mut elements = Elements(&text[..text.floor_char_boundary(4096)]);
    elements.any(|element| element.is(ROOT))
}

/// Returns where the first record starts that may go on past `part`.
pub(super) fn read(part: &Part, importer: &mut Importer) -> usize {
    let mut elements = Elements(part.text).peekable();
    let mut done = 0;
    while elements.any(|element| element.is(ROOT)) && !importer.is_stopped() {
        let mut record = std::iter::from_fn(|| elements.next_if(|element| !element.is(ROOT)));
        let reading = read_record(&mut record, &part.lines);
        while elements.next_if(|element| !element.is(ROOT)).is_some() {}
        match elements.peek() {
            Some(next) => done = part.lines.offset_of(next.name) - 1,
            None if part.is_last => done = part.text.len(),
            None => break,
        }
        importer.accept(reading);
    }
    done
}

fn read_record<'a>(
    elements: &mut impl Iterator<Item = Element<'a>>,
    lines: &Lines,
) -> Result<Draft, Problem> {
    let mut setup = Position::start().setup();
    let mut result = 0;
    let mut fields = Vec::new();
    for element in elements.by_ref().take_while(|element| !element.is("MoveList")) {
        let value = element.text.trim();
        match tags::find(element.name).map_or(element.name, |tag| tag.name) {
            name if value.is_empty() || HOUSEKEEPING.contains(&name) => {}
            "FEN" => {
                let blame = |error| Problem::from(Cause::Start(error)).at(lines.of(element.name));
                setup = value.parse().map_err(blame)?;
            }
            "RecordResult" => result = value.parse().unwrap_or(0),
            name => fields.push((name.to_owned(), value.to_owned())),
        }
        Limit::Tags.check(fields.len())?;
    }
    let mut steps = elements.filter(|element| element.is("Move")).map(|mv| mv.into_step(lines));
    let mut draft = Draft::from_steps(setup, || Ok(steps.next()))?;
    for (name, value) in &fields {
        draft.tag(name, value)?;
    }
    draft.numbered_result(result);
    Ok(draft)
}

/// An opening tag, with the text between it and the next tag.
struct Element<'a> {
    name: &'a str,
    attributes: &'a str,
    text: String,
}

impl Element<'_> {
    fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    fn attribute(&self, name: &str) -> Option<&str> {
        let mut parts = self.attributes.split(['"', '\'']);
        let mut pairs = std::iter::from_fn(|| parts.next().zip(parts.next()));
        let is_named =
            |key: &str| key.trim().trim_end_matches(['=', ' ']).eq_ignore_ascii_case(name);
        pairs.find(|(key, _)| is_named(key)).map(|(_, value)| value)
    }

    fn into_step(self, lines: &Lines) -> Step {
        let mv = match self.attribute("value").map(str::as_bytes) {
            Some(&[a, b, b'-', c, d]) => slots::from_digits(a, b).zip(slots::from_digits(c, d)),
            _ => None,
        };
        Step {
            mv: mv.map(|(from, to)| Move::new(from, to)),
            has_child: self.attribute("end") != Some("1"),
            has_sibling: self.attribute("branch") == Some("1"),
            comment: self.text.trim().into(),
            place: lines.of(self.name),
        }
    }
}

/// The text that is still to be read. Since nothing nests, closing tags say nothing; and a record
/// that is cut short, which is no longer XML, still gives the moves before the cut.
struct Elements<'a>(&'a str);

impl<'a> Iterator for Elements<'a> {
    type Item = Element<'a>;

    fn next(&mut self) -> Option<Element<'a>> {
        loop {
            let rest = std::mem::take(&mut self.0).split_once('<')?.1;
            let (tag, rest) = rest.split_once(if rest.starts_with("!--") { "-->" } else { ">" })?;
            self.0 = rest;
            if !tag.starts_with(['/', '?', '!']) {
                let (name, attributes) = tag.split_at(
                    tag.find(|c: char| c.is_whitespace() || c == '/').unwrap_or(tag.len()),
                );
                let text = if tag.ends_with('/') { String::new() } else { self.text() };
                return Some(Element { name, attributes, text });
            }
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
