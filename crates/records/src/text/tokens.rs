//! Cuts text into tags, move numbers, moves, comments, brackets, results and prose.

use super::headers::{self, Header};
use super::positions::{self, Packed};
use super::words::{
    after_markup, continues_word, is_garbled, scan_digits, scan_move, scan_number, scan_result,
    split_line, split_prose_line, split_word,
};
use super::{prose, words};
use crate::entities;
use xiangqi_rules::judge::Outcome;
use xiangqi_rules::notation::{Written, narrow};

/// PGN's numbered marks 1 to 6.
pub(super) const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

pub(super) enum Token<'a> {
    Tag(Box<Header<'a>>),
    Label(Box<Header<'a>>),
    Fen(&'a str),
    /// A link to a position, or DhtmlXQ's digits.
    Packed(Box<Packed>),
    Number(u32),
    /// Dots in place of Red's move.
    Ellipsis,
    Move(Written),
    /// A word that stands where a move must, or is nearly one.
    Garbled,
    Glyph(u8),
    Comment(&'a str),
    Open,
    Close,
    /// A brace without its partner.
    Unbalanced,
    Result(Option<Outcome>),
    /// Words that are none of these.
    Prose,
}

pub(super) struct Lexeme<'a> {
    pub(super) token: Token<'a>,
    pub(super) text: &'a str,
    pub(super) context: Context,
}

/// All that the text before a token says of how to read it.
#[derive(Clone, Copy)]
pub(crate) struct Context {
    /// Line ends since the last token: 0 within a line, and 2 or more after a blank one.
    pub(super) breaks: usize,
    pub(super) previous: Previous,
    /// The last move number of this game, or 0.
    pub(super) number: u32,
    /// Moves since that number.
    pub(super) plies: u32,
    /// Only in PGN does a semicolon start a comment; in a list it parts the moves.
    pub(super) is_pgn: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Previous {
    Label,
    Number,
    Prose,
    Other,
}

impl Context {
    pub(crate) const START: Self =
        Self { breaks: 2, previous: Previous::Other, number: 0, plies: 0, is_pgn: false };

    /// Whether `number` goes on from the last one.
    pub(super) const fn expects(&self, number: u32) -> bool {
        number == self.number || number == self.number + 1
    }

    const fn after(self, token: &Token) -> Self {
        let next = Self { breaks: 0, previous: Previous::Other, ..self };
        let next_game = Self { number: 0, plies: 0, ..next };
        match token {
            Token::Tag(_) => Self { is_pgn: true, ..next_game },
            Token::Label(_) => Self { previous: Previous::Label, ..next },
            Token::Fen(_) => Self { previous: self.previous.above_fen(), ..next },
            Token::Result(_) => next_game,
            Token::Number(number) => {
                Self { previous: Previous::Number, number: *number, plies: 0, ..next }
            }
            Token::Move(_) | Token::Garbled => Self { plies: self.plies.saturating_add(1), ..next },
            // How far the round has come is not known past a variation.
            Token::Open | Token::Close => Self { plies: u32::MAX, ..next },
            Token::Prose => Self { previous: Previous::Prose, ..next },
            _ => next,
        }
    }
}

impl Previous {
    /// A FEN does not end a run of labels.
    const fn above_fen(self) -> Self {
        if matches!(self, Self::Label) { self } else { Self::Other }
    }
}

pub(super) struct Tokens<'a> {
    pub(super) rest: &'a str,
    context: Context,
}

/// A token, and the text after it.
type Scan<'a> = Option<(Token<'a>, &'a str)>;

impl<'a> Iterator for Tokens<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        self.skip_filler();
        let text = self.rest;
        let context = self.context;
        let first = narrow(text.chars().next()?);
        // A FEN goes before a move, since its first rank may look like one.
        let (token, rest) = (self.scan_punctuation(first, text))
            .or_else(|| self.scan_position(text))
            .or_else(|| self.scan_move(text))
            .or_else(|| scan_result(text).map(|(outcome, rest)| (Token::Result(outcome), rest)))
            .or_else(|| self.scan_label(text))
            .or_else(|| self.scan_number(text))
            .unwrap_or_else(|| self.scan_words(text));
        self.context = context.after(&token);
        self.rest = rest;
        Some(Lexeme { token, text: &text[..text.len() - rest.len()], context })
    }
}

impl<'a> Tokens<'a> {
    pub(super) const fn new(text: &'a str, context: Context) -> Self {
        Self { rest: text, context }
    }

    /// The label that `line` would be read as, if any.
    pub(super) fn label(line: &'a str, follows_label: bool) -> Option<Header<'a>> {
        let previous = if follows_label { Previous::Label } else { Previous::Other };
        match Self::new(line, Context { previous, ..Context::START }).next()?.token {
            Token::Label(header) => Some(*header),
            _ => None,
        }
    }

    const fn starts_line(&self) -> bool {
        self.context.breaks > 0
    }

    /// Passes over space, separators, a web page's markup, and the words that wrap a move list.
    fn skip_filler(&mut self) {
        while let Some(c) = self.rest.chars().next() {
            let after = &self.rest[c.len_utf8()..];
            let rest = match narrow(c) {
                '\n' => {
                    self.context.breaks += 1;
                    Some(after)
                }
                ' ' | ',' | '|' | '"' | '、' | '。' => Some(after),
                ';' if !self.context.is_pgn => Some(after),
                '&' => entities::reference(after).filter(|(c, _)| c.is_whitespace()).map(|r| r.1),
                '<' => {
                    let rest = after_markup(after);
                    if rest.is_some() {
                        self.context.breaks = self.context.breaks.max(1);
                    }
                    rest
                }
                'S' | 's' | '}' | 'M' | 'm' | 'P' | 'p' => after_wrapper(self.rest),
                c => {
                    (c.is_whitespace() || c.is_control() || words::is_invisible(c)).then_some(after)
                }
            };
            let Some(rest) = rest else { break };
            self.rest = rest;
        }
    }

    fn scan_punctuation(&self, first: char, text: &'a str) -> Scan<'a> {
        let after = &text[text.ceil_char_boundary(1)..];
        Some(match first {
            '[' if headers::opens_tag(text) => match headers::scan_tag(text) {
                Some((header, rest)) => (Token::Tag(header.into()), rest),
                None => (Token::Prose, split_line(text).1),
            },
            '{' => scan_comment(after),
            '}' => (Token::Unbalanced, after),
            ';' => {
                let (comment, rest) = split_line(after);
                (Token::Comment(comment), rest)
            }
            '(' if scan_number(text).is_some() => return None,
            '(' => scan_aside(after).unwrap_or((Token::Open, after)),
            ')' => (Token::Close, after),
            '!' | '?' => {
                let rest = text.trim_start_matches(|c| matches!(narrow(c), '!' | '?'));
                let marks: String =
                    text[..text.len() - rest.len()].chars().take(2).map(narrow).collect();
                (Token::Glyph(GLYPHS.iter().position(|glyph| *glyph == marks)? as u8 + 1), rest)
            }
            '$' => {
                let (number, rest) = scan_digits(after)?;
                (Token::Glyph(number.try_into().ok()?), rest)
            }
            '.' | '…' | '⋯' => {
                (Token::Ellipsis, text.trim_start_matches(['.', '．', '…', '⋯']))
            }
            _ => return None,
        })
    }

    fn scan_position(&self, text: &'a str) -> Scan<'a> {
        if let Some((fen, rest)) = positions::scan_fen(text) {
            return Some((Token::Fen(fen), rest));
        }
        let (packed, rest) = match positions::scan_link(text) {
            None if self.starts_line() => {
                positions::scan_bare_link(text).or_else(|| positions::scan_digits(text))?
            }
            link => link?,
        };
        Some((Token::Packed(packed.into()), rest))
    }

    fn scan_move(&self, text: &'a str) -> Scan<'a> {
        let (written, rest) = scan_move(text)?;
        let may_be_title = self.starts_line() && self.context.previous != Previous::Number;
        (!(may_be_title && continues_word(rest))).then_some((Token::Move(written), rest))
    }

    fn scan_label(&self, text: &'a str) -> Scan<'a> {
        if !self.starts_line() {
            return None;
        }
        let (line, rest) = split_prose_line(text);
        // "着法：1. 炮二平五" introduces the moves, and is no tag.
        let may_be_unknown =
            self.context.previous == Previous::Label && prose::first_move(line).is_none();
        headers::scan_label(line, may_be_unknown).map(|header| (Token::Label(header.into()), rest))
    }

    fn scan_number(&self, text: &'a str) -> Scan<'a> {
        let (number, rest) = scan_number(text)?;
        if self.starts_line() && prose::is_heading(number, rest, &self.context) {
            return Some((Token::Prose, prose::after_line(text, &self.context)));
        }
        Some((Token::Number(number), rest))
    }

    fn scan_words(&self, text: &'a str) -> (Token<'a>, &'a str) {
        let (word, rest) = match split_word(text) {
            ("", _) => text.split_at(text.ceil_char_boundary(1)),
            split => split,
        };
        if is_garbled(word) && Written::scan(word).is_none_or(|(mv, _)| !mv.is_chinese()) {
            (Token::Garbled, rest)
        } else if self.starts_line() {
            (Token::Prose, prose::after_line(text, &self.context))
        } else {
            (Token::Prose, prose::after_remark(text, rest, &self.context))
        }
    }
}

/// WXF's `START{` and `}END`, and the words of an engine's `position` command.
fn after_wrapper(text: &str) -> Option<&str> {
    let after = |text, word: &str| {
        let rest = words::after_prefix(text, word)?;
        (word.ends_with('{') || rest.chars().next().is_none_or(char::is_whitespace)).then_some(rest)
    };
    let command = after(text, "position").map_or(text, words::after_blanks);
    let wrapper = ["START{", "}END", "moves"].into_iter().find_map(|word| after(text, word));
    wrapper.or_else(|| after(command, "startpos"))
}

/// A comment that meets the next game's tags was never closed, and must not swallow that game.
fn scan_comment(text: &str) -> (Token<'_>, &str) {
    for (at, mark) in text.match_indices(['}', '｝', '\n']) {
        let rest = &text[at + mark.len()..];
        if mark != "\n" {
            return (Token::Comment(&text[..at]), rest);
        } else if headers::opens_tag(rest) {
            return (Token::Unbalanced, &text[at..]);
        }
    }
    (Token::Unbalanced, &text[text.len()..])
}

/// Words in brackets, as in （红优）, are a comment and not a variation.
fn scan_aside(text: &str) -> Scan<'_> {
    let start = words::after_blanks(text);
    let is_words = start.starts_with(char::is_alphabetic) && scan_move(start).is_none();
    if !is_words || is_garbled(split_word(start).0) {
        return None;
    }
    let mut depth = 1;
    let mut end = text.len();
    for (at, c) in text.char_indices() {
        depth += i64::from(narrow(c) == '(') - i64::from(narrow(c) == ')');
        if c == '\n' || depth == 0 {
            end = at;
            break;
        }
    }
    let (words, rest) = text.split_at(end);
    Some((Token::Comment(words), rest.strip_prefix([')', '）']).unwrap_or(rest)))
}
