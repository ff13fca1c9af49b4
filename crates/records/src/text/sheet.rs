//! Sorts tokens into games, and decides which prose is a comment, a fault, or no part of a game.

use std::borrow::Cow;

use super::headers::Header;
use super::positions::Packed;
use super::tokens::{Context, Lexeme, Previous, Token, Tokens};
use crate::{Cause, Limit, tags};
use xiangqi_rules::judge::Outcome;
use xiangqi_rules::notation::Written;

/// A part of the move text.
#[derive(Clone, Copy)]
pub(super) enum Item {
    /// The move number that stands before the next item.
    Number(u32),
    Move(Written),
    /// Something else, where a move should be.
    Unreadable,
    Glyph(u8),
    Comment,
    Open,
    Close,
    Unbalanced,
}

/// All that the text says of one game. Every `&str` is a slice of the file, and so has a line.
#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub(super) headers: Vec<(Header<'a>, &'a str)>,
    pub(super) items: Vec<(Item, &'a str)>,
    pub(super) outcome: Option<Outcome>,
    /// Whether dots stand before the first move.
    pub(super) opens_with_ellipsis: bool,
    pub(super) excess: Option<Cause>,
    /// The first line of each run of text that belongs to no game.
    pub(super) strays: Vec<&'a str>,
    moves: usize,
    main_moves: usize,
    tags: usize,
    depth: usize,
    is_pgn: bool,
    is_packed: bool,
    is_over: bool,
    /// Whether the last token was a move number.
    awaits_move: bool,
    /// The last move number, until a move comes for it.
    number: Option<(u32, &'a str)>,
    /// Prose since the last move: a comment if another move follows, and stray if none does.
    prose: Vec<&'a str>,
}

pub(super) struct Sheets<'a> {
    tokens: Tokens<'a>,
    /// The next token to be sorted, and the one after it.
    current: Option<Lexeme<'a>>,
    ahead: Option<Lexeme<'a>>,
}

impl<'a> Sheets<'a> {
    pub(super) fn new(text: &'a str, context: Context) -> Self {
        let mut tokens = Tokens::new(text, context);
        let current = tokens.next();
        let ahead = tokens.next();
        Self { tokens, current, ahead }
    }

    /// The token that begins the next sheet.
    pub(super) const fn opener(&self) -> Option<&Lexeme<'a>> {
        self.current.as_ref()
    }

    /// The text that no sheet so far depends on.
    pub(super) const fn unread(&self) -> &'a str {
        self.tokens.rest
    }

    fn advance(&mut self) -> Option<Lexeme<'a>> {
        let ahead = std::mem::replace(&mut self.ahead, self.tokens.next());
        std::mem::replace(&mut self.current, ahead)
    }
}

impl<'a> Iterator for Sheets<'a> {
    type Item = Sheet<'a>;

    fn next(&mut self) -> Option<Sheet<'a>> {
        let mut sheet = Sheet::default();
        loop {
            let lexeme = self.advance()?;
            sheet.add(lexeme, self.current.as_ref());
            if self.current.as_ref().is_none_or(|next| sheet.ends_before(next, self.ahead.as_ref()))
            {
                break;
            }
        }
        sheet.drop_prose();
        if !sheet.is_game() {
            sheet.strays.extend(sheet.headers.first().map(|(_, text)| text));
            sheet.strays.extend(sheet.items.first().map(|(_, text)| text));
        }
        Some(sheet)
    }
}

impl<'a> Sheet<'a> {
    pub(super) fn is_game(&self) -> bool {
        self.moves > 0 || self.is_pgn || self.excess.is_some() || self.structural("FEN").is_some()
    }

    /// The value and the text of a tag that tells how to read the game.
    pub(super) fn structural(&self, name: &str) -> Option<(&str, &'a str)> {
        let is_it = |h: &Header| h.is_structural && h.name == name && !h.value.is_empty();
        self.headers.iter().find(|(h, _)| is_it(h)).map(|(header, text)| (&*header.value, *text))
    }

    fn ends_before(&self, lexeme: &Lexeme, next: Option<&Lexeme>) -> bool {
        let is_begun = self.moves > 0 || self.is_over;
        let leads_moves =
            next.is_some_and(|next| matches!(next.token, Token::Move(_) | Token::Ellipsis));
        match &lexeme.token {
            Token::Tag(tag) => {
                let is_apart = lexeme.context.breaks > 1 && self.is_pgn;
                is_begun || self.is_other_position(tag) || (is_apart && self.repeats(tag))
            }
            Token::Label(label) if !is_begun => {
                self.is_other_position(label)
                    || (self.structural("FEN").is_some() && self.repeats(label))
            }
            // Among the moves, "红方：…" is more likely a remark, and "结果：…" ends the game.
            Token::Label(label) => {
                self.is_over || (lexeme.context.breaks > 1 && label.name != "Result")
            }
            Token::Fen(_) | Token::Packed(_) if self.is_remark(lexeme) => false,
            Token::Fen(_) | Token::Packed(_) => is_begun || self.structural("FEN").is_some(),
            Token::Number(1) if self.depth == 0 && self.main_moves > 1 => leads_moves,
            Token::Number(_) => self.is_over && leads_moves,
            Token::Comment(_) => self.is_over && lexeme.context.breaks > 1,
            Token::Move(_) => self.is_over && lexeme.context.breaks > 0,
            Token::Result(_) => is_begun && heads_a_row(lexeme, next),
            _ => false,
        }
    }

    fn repeats(&self, header: &Header) -> bool {
        self.excess.is_none() && self.headers.iter().any(|(other, _)| other.name == header.name)
    }

    fn is_other_position(&self, header: &Header) -> bool {
        let is_fen = header.is_structural && header.name == "FEN" && !header.value.is_empty();
        is_fen && self.structural("FEN").is_some_and(|(fen, _)| fen != header.value)
    }

    /// Whether this position is only mentioned, among the moves or beside the game's own FEN.
    fn is_remark(&self, lexeme: &Lexeme) -> bool {
        let is_link = matches!(&lexeme.token, Token::Packed(packed) if packed.fen.is_some());
        let is_in_line = lexeme.context.breaks == 0;
        let is_open = self.moves > 0 && !self.is_over;
        let follows_prose = lexeme.context.previous == Previous::Prose;
        (is_link || (is_in_line && follows_prose))
            && !self.is_packed
            && (is_open || (self.is_pgn && !self.is_over))
    }

    fn add(&mut self, lexeme: Lexeme<'a>, next: Option<&Lexeme>) {
        let is_row = heads_a_row(&lexeme, next);
        let is_remark =
            matches!(lexeme.token, Token::Fen(_) | Token::Packed(_)) && self.is_remark(&lexeme);
        let Lexeme { token, text, context: Context { breaks, .. } } = lexeme;
        let awaited_move = std::mem::take(&mut self.awaits_move);
        match token {
            Token::Tag(header) => {
                self.is_pgn = true;
                self.add_header(*header, text);
            }
            Token::Label(header) if self.moves == 0 || header.name == "Result" => {
                self.add_header(*header, text);
            }
            Token::Fen(_) | Token::Packed(_) if is_remark => self.add_prose(text),
            Token::Fen(fen) => self.add_fen(fen.into(), text),
            Token::Packed(packed) => self.add_packed(*packed, text),
            Token::Comment(comment) => self.push(Item::Comment, comment),
            Token::Result(outcome) if self.is_over => self.outcome = self.outcome.or(outcome),
            _ if self.is_over => self.add_prose(text),
            Token::Number(number) => {
                self.awaits_move = true;
                self.number = Some((number, text));
            }
            Token::Ellipsis => self.opens_with_ellipsis |= self.moves == 0,
            Token::Move(written) => self.add_move(Item::Move(written), text),
            Token::Garbled if awaited_move || self.moves > 0 || leads_line_of_moves(next) => {
                self.add_move(Item::Unreadable, text);
            }
            // PGN has no place for loose words beside its moves, but people add sentences.
            Token::Prose
                if breaks == 0
                    && self.is_pgn
                    && (awaited_move || (self.moves > 0 && !is_sentence(text))) =>
            {
                self.add_move(Item::Unreadable, text);
            }
            Token::Prose if breaks == 0 && awaited_move && self.moves > 0 => {
                self.add_move(Item::Unreadable, text);
            }
            Token::Prose | Token::Garbled | Token::Label(_) => self.add_prose(text),
            Token::Result(_) if self.depth > 0 => {}
            Token::Result(outcome) => {
                self.outcome = outcome;
                self.is_over = self.is_game() && !is_row;
            }
            Token::Unbalanced => self.push(Item::Unbalanced, text),
            Token::Glyph(_) | Token::Open | Token::Close if self.moves == 0 => self.add_prose(text),
            Token::Glyph(glyph) => self.push(Item::Glyph(glyph), text),
            Token::Open => {
                self.number = None;
                self.depth += 1;
                self.check(Limit::Nesting.check(self.depth));
                self.push(Item::Open, text);
            }
            Token::Close => {
                self.keep_prose();
                self.number = None;
                self.depth = self.depth.saturating_sub(1);
                self.push(Item::Close, text);
            }
        }
    }

    fn add_fen(&mut self, fen: Cow<'a, str>, text: &'a str) {
        self.add_header(Header { name: "FEN".into(), value: fen, is_structural: true }, text);
    }

    fn add_packed(&mut self, packed: Packed, text: &'a str) {
        self.is_packed = !packed.moves.is_empty();
        if let Some(fen) = packed.fen {
            self.add_fen(fen.into(), text);
        }
        for written in packed.moves {
            self.add_move(written.map_or(Item::Unreadable, Item::Move), text);
        }
    }

    fn add_header(&mut self, header: Header<'a>, text: &'a str) {
        if self.moves == 0 {
            self.drop_prose();
        }
        let is_kept = !header.is_structural || header.value.is_empty();
        self.tags += usize::from(is_kept);
        self.check(Limit::Tags.check(self.tags));
        if self.excess.is_none() && (is_kept || self.structural(&header.name).is_none()) {
            self.headers.push((header, text));
        }
    }

    fn add_move(&mut self, item: Item, text: &'a str) {
        // Words above a bare list are the page that it was copied from.
        if self.moves == 0 && self.headers.is_empty() {
            self.drop_prose();
        }
        self.keep_prose();
        if let Some((number, text)) = self.number.take() {
            self.push(Item::Number(number), text);
        }
        self.moves += 1;
        self.main_moves += usize::from(self.depth == 0);
        self.check(Limit::Moves.check(self.moves));
        self.push(item, text);
    }

    fn add_prose(&mut self, text: &'a str) {
        // A rule drawn with = or - says nothing.
        if text.chars().any(char::is_alphanumeric) && self.prose.len() < Limit::Moves.most() {
            self.prose.push(text);
        }
    }

    fn keep_prose(&mut self) {
        for text in std::mem::take(&mut self.prose) {
            self.push(Item::Comment, text);
        }
    }

    fn drop_prose(&mut self) {
        if self.excess.is_none() {
            self.strays.extend(self.prose.first());
        }
        self.prose.clear();
    }

    fn push(&mut self, item: Item, text: &'a str) {
        // A move may bring a number, two brackets, a comment and a mark.
        self.check(Limit::Moves.check(self.items.len() / 6));
        if self.excess.is_none() {
            self.items.push((item, text));
        }
    }

    fn check(&mut self, limit: Result<(), Cause>) {
        if let (None, Err(cause)) = (&self.excess, limit) {
            self.excess = Some(cause);
        }
    }

    /// The tag's result, or else the one after the moves.
    pub(super) fn result(&self) -> Option<Outcome> {
        self.structural("Result").and_then(|(word, _)| tags::outcome_named(word)?).or(self.outcome)
    }
}

/// Whether this is a result in the first column of a table, with its game's moves beside it.
fn heads_a_row(lexeme: &Lexeme, next: Option<&Lexeme>) -> bool {
    matches!(lexeme.token, Token::Result(_))
        && lexeme.context.breaks > 0
        && leads_line_of_moves(next)
}

/// Too long to be a move that was mistyped.
fn is_sentence(text: &str) -> bool {
    text.chars().count() > 6
}

fn leads_line_of_moves(next: Option<&Lexeme>) -> bool {
    next.is_some_and(|next| next.context.breaks == 0 && matches!(next.token, Token::Move(_)))
}
