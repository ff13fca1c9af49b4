//! CBF, CCBridge's record in XML: a flat `Head` of tags, then a flat `MoveList`.

use super::draft::{Draft, Step};
use super::lines::Lines;
use super::window::Part;
use super::xml::{Element, Elements, Kind};
use super::{Cause, Importer, Limit, Problem, slots, tags};
use xiangqi_rules::board::{Move, Position};

const ROOT: &str = "ChineseChessRecord";

/// Facts about the file and not about the game.
const HOUSEKEEPING: [&str; 3] = ["DateCreated", "DateModified", "RecordType"];

pub(super) fn recognises(text: &str) -> bool {
    elements(&text[..text.floor_char_boundary(4096)]).any(|element| element.is(ROOT))
}

/// Returns where the first record starts that may go on past `part`.
pub(super) fn read(part: &Part, importer: &mut Importer) -> usize {
    let mut elements = elements(part.text).peekable();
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
        let value = text(&element.text);
        match tags::find(element.name).map_or(element.name, |tag| tag.name) {
            name if value.is_empty() || HOUSEKEEPING.contains(&name) => {}
            "FEN" => {
                let blame = |error| Problem::from(Cause::Start(error)).at(lines.of(element.name));
                setup = value.parse().map_err(blame)?;
            }
            "RecordResult" => result = value.parse().unwrap_or(0),
            name => fields.push((name.to_owned(), value)),
        }
        Limit::Tags.check(fields.len())?;
    }
    let mut steps = elements.filter(|element| element.is("Move")).map(|mv| step(&mv, lines));
    let mut draft = Draft::from_steps(setup, || Ok(steps.next()))?;
    for (name, value) in &fields {
        draft.tag(name, value)?;
    }
    draft.numbered_result(result);
    Ok(draft)
}

fn step(mv: &Element, lines: &Lines) -> Step {
    let points = match mv.attribute("value").map(str::as_bytes) {
        Some(&[a, b, b'-', c, d]) => slots::from_digits(a, b).zip(slots::from_digits(c, d)),
        _ => None,
    };
    Step {
        mv: points.map(|(from, to)| Move::new(from, to)),
        has_child: mv.attribute("end") != Some("1"),
        has_sibling: mv.attribute("branch") == Some("1"),
        comment: text(&mv.text),
        place: lines.of(mv.name),
    }
}

/// Text that came from a web page has its spaces escaped twice.
fn text(text: &str) -> String {
    text.replace("&nbsp;", " ").trim().into()
}

/// Since nothing nests, closing tags say nothing.
fn elements(text: &str) -> impl Iterator<Item = Element<'_>> {
    Elements(text).filter(|element| element.kind != Kind::Closing)
}
