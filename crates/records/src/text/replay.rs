//! Plays a sheet's moves on a board, from one start and in one dialect.

use std::collections::BTreeMap;

use super::hindsight::Hindsight;
use super::numbering::{self, Fault};
use super::readings::first_by_numerals;
use super::sheet::{Item, Sheet};
use super::{UNPLAYABLE, UNPLAYABLE_RUN};
use crate::draft::{Draft, Spot};
use crate::lines::Lines;
use crate::{Cause, Loss, Problem, entities};
use xiangqi_rules::board::{Move, Position, Refusal};
use xiangqi_rules::notation::{Dialect, ReadError, Written};

/// The end of the line being read, and the spot before it, from which a variation starts.
#[derive(Clone, Copy)]
struct Tip {
    before: Option<Spot>,
    end: Spot,
}

pub(super) struct Replay<'a> {
    sheet: &'a Sheet<'a>,
    lines: &'a Lines<'a>,
    dialect: Dialect,
    numerals_tell_side: bool,
    misnumbered: BTreeMap<usize, Fault>,
    hindsight: Hindsight,
    draft: Draft,
    tip: Tip,
    /// The lines that wait for a variation to close, each with the bracket that opened it.
    outer: Vec<(Tip, &'a str)>,
    /// Comments that stand before a variation's first move.
    preface: Vec<&'a str>,
    /// How many brackets must close before a broken variation is over.
    skipping: usize,
}

impl<'a> Replay<'a> {
    pub(super) fn new(
        sheet: &'a Sheet,
        start: Position,
        dialect: Dialect,
        lines: &'a Lines,
    ) -> Self {
        let draft = Draft::new(start);
        Self {
            sheet,
            lines,
            dialect,
            numerals_tell_side: first_by_numerals(sheet) == Some(start.turn()),
            misnumbered: numbering::faults(sheet, start.turn()),
            hindsight: Hindsight::new(dialect),
            tip: Tip { before: None, end: draft.root() },
            draft,
            outer: Vec::new(),
            preface: Vec::new(),
            skipping: 0,
        }
    }

    pub(super) fn run(mut self) -> Result<Draft, Problem> {
        for index in 0..self.sheet.items.len() {
            self.take(index)?;
            if self.draft.is_cut() {
                break;
            }
        }
        if let Some(&(_, bracket)) = self.outer.last()
            && !self.draft.is_cut()
        {
            self.unbalanced(bracket)?;
        }
        for (header, _) in self.sheet.headers.iter().filter(|(header, _)| !header.is_structural) {
            self.draft.tag(&header.name, &header.value)?;
        }
        self.draft.game.outcome = self.sheet.result();
        Ok(self.draft)
    }

    fn take(&mut self, index: usize) -> Result<(), Problem> {
        let (item, text) = self.sheet.items[index];
        match item {
            Item::Unbalanced => self.unbalanced(text)?,
            Item::Open if self.skipping > 0 => self.skipping += 1,
            Item::Close if self.skipping > 1 => self.skipping -= 1,
            Item::Close => self.close(text)?,
            _ if self.skipping > 0 => {}
            Item::Open => {
                self.outer.push((self.tip, text));
                self.tip = Tip { before: None, end: self.tip.before.unwrap_or(self.tip.end) };
            }
            Item::Number(_) => match self.misnumbered.get(&index) {
                Some(Fault::Gap) => self.reject(Cause::Gap, text)?,
                Some(Fault::Slip) => {
                    let problem = Problem { loss: Loss::Detail, ..self.blame(Cause::Gap, text) };
                    self.draft.problems.push(problem);
                }
                None => {}
            },
            Item::Move(written) => {
                let reading = self.resolve(written, index);
                self.play(reading, text)?;
            }
            Item::Unreadable => self.play(Err(ReadError::Unreadable), text)?,
            Item::Comment | Item::Glyph(_)
                if self.tip.before.is_none() && !self.outer.is_empty() =>
            {
                self.preface.push(text);
            }
            Item::Glyph(glyph) if self.draft.game.glyphs(self.tip.end.node).contains(&glyph) => {}
            Item::Glyph(glyph) => self.draft.game.add_glyph(self.tip.end.node, glyph),
            Item::Comment => self.comment(text)?,
        }
        Ok(())
    }

    fn resolve(&mut self, written: Written, index: usize) -> Result<Move, ReadError> {
        let position = &self.tip.end.position;
        // After a move is dropped, the next is often legal for the wrong side.
        if self.numerals_tell_side
            && written.side() == Some(!position.turn())
            && let Some(Ok(mv)) = position.passed().map(|p| written.resolve(&p, self.dialect))
        {
            return Err(ReadError::Illegal(mv, Refusal::NotYourTurn));
        }
        match written.resolve(position, self.dialect) {
            Err(doubt @ ReadError::Ambiguous(..)) => {
                let later = &self.sheet.items[index + 1..];
                self.hindsight.settle(position, written, later).ok_or(doubt)
            }
            reading => reading,
        }
    }

    fn play(&mut self, reading: Result<Move, ReadError>, text: &str) -> Result<(), Problem> {
        let from = &self.tip.end;
        match reading.map_err(Cause::Move).and_then(|mv| self.draft.play(from, mv)) {
            Ok(end) => self.tip = Tip { before: Some(*from), end },
            Err(cause) => self.reject(cause, text)?,
        }
        self.flush_preface()
    }

    /// Gives up the rest of the line being read.
    fn reject(&mut self, cause: Cause, text: &str) -> Result<(), Problem> {
        self.skipping = 1;
        self.draft.reject(&self.tip.end, self.blame(cause, text))
    }

    fn blame(&self, cause: Cause, text: &str) -> Problem {
        Problem::from(cause).at(self.lines.of(text)).quoting(text)
    }

    /// Which line the moves after a lone bracket belong to is not known, so the game ends there.
    fn unbalanced(&mut self, bracket: &str) -> Result<(), Problem> {
        if let Some(&(main, _)) = self.outer.first() {
            self.tip = main;
        }
        self.outer.clear();
        self.reject(Cause::Unbalanced, bracket)
    }

    fn close(&mut self, bracket: &str) -> Result<(), Problem> {
        let Some((tip, _)) = self.outer.pop() else { return self.unbalanced(bracket) };
        self.tip = tip;
        self.skipping = 0;
        self.flush_preface()
    }

    fn flush_preface(&mut self) -> Result<(), Problem> {
        for text in std::mem::take(&mut self.preface) {
            self.comment(text)?;
        }
        Ok(())
    }

    fn comment(&mut self, text: &str) -> Result<(), Problem> {
        let node = self.tip.end.node;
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
}

/// The moves that a comment holds as unplayable, and the words on the last of them.
fn unplayable(comment: &str) -> Option<(Vec<Move>, &str)> {
    let (moves, words) = comment.strip_prefix('[')?.strip_prefix(UNPLAYABLE)?.split_once(']')?;
    let moves = moves.split_whitespace().map(|mv| mv.parse().ok());
    let moves: Vec<_> = moves.take(UNPLAYABLE_RUN + 1).collect::<Option<_>>()?;
    (1..=UNPLAYABLE_RUN).contains(&moves.len()).then_some((moves, words))
}
