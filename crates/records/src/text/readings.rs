//! The ways in which a whole sheet might be read, and the choice among them.

use super::replay::Replay;
use super::sheet::{Item, Sheet};
use crate::draft::Draft;
use crate::lines::Lines;
use crate::{Cause, Problem};
use xiangqi_rules::board::{FenError, Position, Setup, Side};
use xiangqi_rules::notation::{Dialect, Letters, Written};

/// So many moves may be legal by chance in a reading that is not the likeliest.
const LUCK: usize = 1;

/// The first reading whose main line is legal throughout, or else the one that goes furthest.
pub(super) fn best(sheet: &Sheet, lines: &Lines) -> Result<Draft, Problem> {
    if let Some(cause) = sheet.excess.clone() {
        let last = sheet.items.last().map(|(_, text)| lines.of(text));
        return Err(Problem { place: last, ..cause.into() });
    }
    let letters = letters(sheet);
    let reach = |reading: &Result<Draft, Problem>| {
        reading.as_ref().map_or(0, |draft| draft.game.main_line().count())
    };
    let mut furthest = None;
    for start in starts(sheet, lines)? {
        for &first_rank in first_ranks(sheet) {
            let reading = Replay::new(sheet, start, Dialect { letters, first_rank }, lines).run();
            let is_final = match &reading {
                Ok(draft) => !draft.is_cut(),
                Err(problem) => matches!(problem.cause, Cause::TooLarge(_)),
            };
            if is_final {
                return reading;
            } else if furthest.as_ref().is_none_or(|best| reach(&reading) > reach(best).max(LUCK)) {
                furthest = Some(reading);
            }
        }
    }
    furthest.unwrap_or_else(|| Err(Cause::NoGame.into()))
}

fn moves<'a>(sheet: &'a Sheet) -> impl Iterator<Item = &'a Written> {
    sheet
        .items
        .iter()
        .filter_map(|(item, _)| if let Item::Move(mv) = item { Some(mv) } else { None })
}

/// Who moves first, if the sheet keeps the custom of Chinese numerals for Red and digits for Black.
pub(super) fn first_by_numerals(sheet: &Sheet) -> Option<Side> {
    let mut line = (sheet.items.iter().map(|(item, _)| item))
        .take_while(|item| !matches!(item, Item::Open))
        .filter_map(|item| if let Item::Move(mv) = item { Some(mv.side()) } else { None });
    let first = line.next()??;
    (line.next()?? != first).then_some(first)
}

/// The position to start from: with either side to move, if the sheet leaves that open.
fn starts(sheet: &Sheet, lines: &Lines) -> Result<Vec<Position>, Problem> {
    let Some((fen, text)) = sheet.structural("FEN") else {
        let start = Position::start();
        let passed = if sheet.opens_with_ellipsis { start.passed() } else { None };
        return Ok(vec![passed.unwrap_or(start)]);
    };
    let blame = |error| Problem::from(Cause::Start(error)).at(lines.of(text));
    let setup: Setup = fen.parse().map_err(blame)?;
    let names_side = fen.split_whitespace().nth(1).is_some();
    let turns = match first_by_numerals(sheet) {
        Some(side) => vec![side, !side],
        None if sheet.opens_with_ellipsis => vec![Side::Black, Side::Red],
        None if names_side => vec![setup.turn],
        None => Side::ALL.into(),
    };
    let valid = |turn| Setup { turn, ..setup.clone() }.validate().ok();
    let starts: Vec<_> = turns.into_iter().filter_map(valid).collect();
    match setup.validate() {
        Err(error) if starts.is_empty() => Err(blame(FenError::Impossible(error))),
        _ => Ok(starts),
    }
}

fn letters(sheet: &Sheet) -> Letters {
    let mut shown = moves(sheet).filter_map(Written::letters);
    match (shown.next(), sheet.structural("Format")) {
        (Some(first), _) if shown.all(|other| other == first) => first,
        (None, Some((name, _))) if name.eq_ignore_ascii_case("WXF") => Letters::Wxf,
        (None, Some((name, _))) if name.eq_ignore_ascii_case("Vietnamese") => Letters::Vietnamese,
        _ => Letters::Either,
    }
}

/// The numbers that Red's back rank may have, the likelier first.
fn first_ranks(sheet: &Sheet) -> &'static [u8] {
    let shows = |rank| moves(sheet).any(|mv| mv.first_rank() == Some(rank));
    let on_pychess =
        || sheet.headers.iter().any(|(h, _)| h.name == "Site" && h.value.contains("pychess"));
    if shows(0) {
        &[0]
    } else if shows(1) || on_pychess() {
        &[1, 0]
    } else if moves(sheet).nth(3).is_some() || moves(sheet).any(Written::is_algebraic) {
        &[0, 1]
    } else {
        // A few illegal ICCS moves could be legal one rank down by chance.
        &[0]
    }
}
