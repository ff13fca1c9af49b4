//! Plays a sheet's moves on a board, in the dialect that the whole sheet shows.

use super::sheet::{Item, Sheet};
use super::{UNPLAYABLE, UNPLAYABLE_RUN};
use crate::draft::{Draft, Spot};
use crate::lines::Lines;
use crate::{Cause, Loss, Problem, entities};
use xiangqi_rules::board::{FenError, Move, Position, Refusal, Setup, Side};
use xiangqi_rules::notation::{Dialect, Letters, ReadError, Written};

pub(super) fn stray(text: &str, lines: &Lines) -> Problem {
    Problem::new(Cause::StrayText, Loss::Detail).at(lines.of(text)).quoting(text)
}

/// Where the sheet can be read in several ways, takes the first that is legal throughout, or else
/// reports the one that went furthest.
pub(super) fn replay(sheet: &Sheet, lines: &Lines) -> Result<Draft, Problem> {
    if let Some(cause) = sheet.excess.clone() {
        let last = sheet.items.last().map(|(_, text)| lines.of(text));
        return Err(Problem { place: last, ..cause.into() });
    }
    let (letters, mut furthest) = (letters(sheet), None::<Problem>);
    for start in starts(sheet, lines)? {
        for &first_rank in first_ranks(sheet) {
            let problem = match Replay::new(sheet, start, Dialect { letters, first_rank }, lines)
                .run()
            {
                Ok(draft) if !draft.is_cut() => return Ok(draft),
                Ok(mut draft) => {
                    Problem { loss: Loss::Game, ..draft.problems.remove(draft.problems.len() - 1) }
                }
                Err(problem) => problem,
            };
            let reach = |p: &Problem| p.at_move.map(|(number, side)| (number, side.index()));
            let started = Some((start.move_number(), start.turn().index()));
            if furthest.as_ref().is_none_or(|best| reach(&problem) > reach(best).max(started)) {
                furthest = Some(problem);
            }
        }
    }
    Err(furthest.unwrap_or_else(|| Cause::NoGame.into()))
}

fn moves<'a>(sheet: &'a Sheet) -> impl Iterator<Item = &'a Written> {
    sheet
        .items
        .iter()
        .filter_map(|(item, _)| if let Item::Move(mv) = item { Some(mv) } else { None })
}

/// Who moves first, if the sheet keeps the custom of Chinese numerals for Red and digits for Black.
fn first_by_numerals(sheet: &Sheet) -> Option<Side> {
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
        return Ok(vec![start.passed().filter(|_| sheet.opens_with_ellipsis).unwrap_or(start)]);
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

/// The end of the line being read, and the spot before it, from which a variation starts.
#[derive(Clone, Copy)]
struct Line {
    before: Option<Spot>,
    end: Spot,
}

struct Replay<'a> {
    sheet: &'a Sheet<'a>,
    lines: &'a Lines<'a>,
    dialect: Dialect,
    numerals_tell_side: bool,
    draft: Draft,
    line: Line,
    /// The lines that wait for a variation to close, each with the bracket that opened it.
    outer: Vec<(Line, &'a str)>,
    /// Comments that stand before a variation's first move.
    preface: Vec<&'a str>,
    /// How many brackets must close before a broken variation is over.
    skipping: usize,
}

impl<'a> Replay<'a> {
    fn new(sheet: &'a Sheet, start: Position, dialect: Dialect, lines: &'a Lines) -> Self {
        let draft = Draft::new(start);
        let line = Line { before: None, end: draft.root() };
        let numerals_tell_side = first_by_numerals(sheet) == Some(start.turn());
        let (outer, preface) = (Vec::new(), Vec::new());
        Self { sheet, lines, dialect, numerals_tell_side, draft, line, outer, preface, skipping: 0 }
    }

    fn run(mut self) -> Result<Draft, Problem> {
        for &(item, text) in &self.sheet.items {
            match item {
                Item::Unbalanced => return Err(self.unbalanced(text)),
                Item::Open if self.skipping > 0 => self.skipping += 1,
                Item::Close if self.skipping > 1 => self.skipping -= 1,
                Item::Close => self.close(text)?,
                _ if self.skipping > 0 => {}
                Item::Open => {
                    self.outer.push((self.line, text));
                    self.line =
                        Line { before: None, end: self.line.before.unwrap_or(self.line.end) };
                }
                Item::Move(written) => self.play(Some(written), text)?,
                Item::Unreadable => self.play(None, text)?,
                Item::Comment | Item::Glyph(_)
                    if self.line.before.is_none() && !self.outer.is_empty() =>
                {
                    self.preface.push(text);
                }
                Item::Glyph(glyph) => self.draft.game.add_glyph(self.line.end.node, glyph),
                Item::Comment => self.comment(text)?,
            }
        }
        if let Some((line, bracket)) = self.outer.pop() {
            self.line = line;
            return Err(self.unbalanced(bracket));
        }
        for (header, _) in self.sheet.headers.iter().filter(|(header, _)| !header.is_structural) {
            self.draft.tag(&header.name, &header.value)?;
        }
        self.draft.game.outcome = self.sheet.result();
        Ok(self.draft)
    }

    fn play(&mut self, written: Option<Written>, text: &str) -> Result<(), Problem> {
        let from = &self.line.end;
        let reading = written.ok_or(ReadError::Unreadable).and_then(|written| {
            let position = &from.position;
            // After a move is dropped, the next is often legal for the wrong side.
            if self.numerals_tell_side
                && written.side() == Some(!position.turn())
                && let Some(Ok(mv)) = position.passed().map(|p| written.resolve(&p, self.dialect))
            {
                return Err(ReadError::Illegal(mv, Refusal::NotYourTurn));
            }
            written.resolve(position, self.dialect)
        });
        match reading.map_err(Cause::Move).and_then(|mv| self.draft.play(from, mv)) {
            Ok(end) => self.line = Line { before: Some(*from), end },
            Err(cause) => {
                let problem = Problem::from(cause).at(self.lines.of(text)).quoting(text);
                self.draft.reject(from, problem)?;
                self.skipping = 1;
                if self.draft.is_cut() {
                    return Err(Problem {
                        loss: Loss::Game,
                        ..self.draft.problems.remove(self.draft.problems.len() - 1)
                    });
                }
            }
        }
        self.flush_preface()
    }

    fn close(&mut self, bracket: &str) -> Result<(), Problem> {
        self.line = self.outer.pop().ok_or_else(|| self.unbalanced(bracket))?.0;
        self.skipping = 0;
        self.flush_preface()
    }

    fn flush_preface(&mut self) -> Result<(), Problem> {
        std::mem::take(&mut self.preface).into_iter().try_for_each(|text| self.comment(text))
    }

    fn comment(&mut self, text: &str) -> Result<(), Problem> {
        let node = self.line.end.node;
        let (moves, words) = unplayable(text).unwrap_or((Vec::new(), text));
        let words = entities::unescape(words.trim());
        let Some((&last, before)) = moves.split_last() else {
            return Ok(self.draft.comment(node, &words)?);
        };
        for &mv in before {
            self.draft.unplayable(node, mv, "")?;
        }
        Ok(self.draft.unplayable(node, last, &words)?)
    }

    fn unbalanced(&self, text: &str) -> Problem {
        let problem = Problem::from(Cause::Unbalanced).at(self.lines.of(text)).quoting(text);
        problem.moving_in(&self.line.before.unwrap_or(self.line.end).position)
    }
}

/// The moves that a comment holds as unplayable, and the words on the last of them.
fn unplayable(comment: &str) -> Option<(Vec<Move>, &str)> {
    let (moves, words) = comment.strip_prefix('[')?.strip_prefix(UNPLAYABLE)?.split_once(']')?;
    let moves = moves.split_whitespace().map(|mv| mv.parse().ok());
    let moves: Vec<_> = moves.take(UNPLAYABLE_RUN + 1).collect::<Option<_>>()?;
    (1..=UNPLAYABLE_RUN).contains(&moves.len()).then_some((moves, words))
}
