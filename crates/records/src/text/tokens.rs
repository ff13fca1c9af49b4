//! Cuts text into tags, move numbers, moves, comments, brackets, results and prose.

use super::headers::{self, Header};
use crate::{entities, tags};
use xiangqi_rules::judge::Outcome;
use xiangqi_rules::notation::{Written, narrow};

/// PGN's numbered marks 1 to 6.
pub(super) const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

pub(super) enum Token<'a> {
    Tag(Box<Header<'a>>),
    Label(Box<Header<'a>>),
    Fen(&'a str),
    Number(u32),
    /// Dots in place of Red's move.
    Ellipsis,
    Move(Written),
    /// A word that is nearly a move.
    Garbled,
    Glyph(u8),
    Comment(&'a str),
    Open,
    Close,
    /// A brace without its partner.
    Unbalanced,
    Result(Option<Outcome>),
    /// A word that is none of these, or a whole line that starts with one.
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
    follows_label: bool,
    follows_number: bool,
    /// Only in PGN does a semicolon start a comment; in a list it parts the moves.
    is_pgn: bool,
}

impl Context {
    pub(crate) const START: Self =
        Self { breaks: 2, follows_label: false, follows_number: false, is_pgn: false };
}

pub(super) struct Tokens<'a> {
    pub(super) rest: &'a str,
    context: Context,
}

type Scan<'a> = Option<(Token<'a>, &'a str)>;

impl<'a> Iterator for Tokens<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        self.skip_filler();
        let text = self.rest;
        let context = self.context;
        let breaks = context.breaks;
        let first = narrow(text.chars().next()?);
        let may_be_title = breaks > 0 && !self.context.follows_number;
        let (token, rest) = (self.scan_punctuation(first, text))
            .or_else(|| scan_move(text).filter(|(_, rest)| !(may_be_title && continues_word(rest))))
            .or_else(|| scan_result(text))
            .or_else(|| (breaks > 0).then(|| self.scan_header(text))?)
            .or_else(|| scan_number(text))
            .unwrap_or_else(|| scan_prose(text, breaks > 0));
        self.context = Context {
            breaks: 0,
            follows_label: matches!(token, Token::Label(_)),
            follows_number: matches!(token, Token::Number(_)),
            is_pgn: context.is_pgn || matches!(token, Token::Tag(_)),
        };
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
        match Self::new(line, Context { follows_label, ..Context::START }).next()?.token {
            Token::Label(header) => Some(*header),
            _ => None,
        }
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
                ' ' | ',' | '|' | '"' | '、' | '。' | '\u{feff}' | '\u{200b}' => Some(after),
                ';' if !self.context.is_pgn => Some(after),
                '&' => entities::reference(after).filter(|(c, _)| c.is_whitespace()).map(|r| r.1),
                '<' => after_markup(after)
                    .inspect(|_| self.context.breaks = self.context.breaks.max(1)),
                'S' | 's' | '}' | 'M' | 'm' | 'p' => {
                    ["START{", "}END", "moves", "position startpos"]
                        .into_iter()
                        .find_map(|word| after_wrapper(self.rest, word))
                }
                c => (c.is_whitespace() || c.is_control()).then_some(after),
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

    fn scan_header(&self, text: &'a str) -> Scan<'a> {
        let (line, rest) = split_prose_line(text);
        if let Some((fen, after)) = headers::scan_fen(line) {
            return Some((Token::Fen(fen), &text[line.len() - after.len()..]));
        }
        // "着法：1. 炮二平五" introduces the moves, and is no tag.
        headers::scan_label(line, self.context.follows_label && first_move(line).is_none())
            .map(|header| (Token::Label(header.into()), rest))
    }
}

fn after_wrapper<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    let is_whole = word.ends_with('{') || rest.chars().next().is_none_or(char::is_whitespace);
    (start.eq_ignore_ascii_case(word) && is_whole).then_some(rest)
}

fn after_markup(text: &str) -> Option<&str> {
    let end = text.bytes().take(500).position(|byte| matches!(byte, b'>' | b'<'))?;
    let is_markup = text.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c));
    text[end..].strip_prefix('>').filter(|_| is_markup)
}

fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}

/// A line ends at markup too, since a web page may have no other line ends.
fn split_prose_line(text: &str) -> (&str, &str) {
    let is_end =
        |&at: &usize| text[at..].starts_with('\n') || after_markup(&text[at + 1..]).is_some();
    let end = memchr::memchr2_iter(b'\n', b'<', text.as_bytes()).find(is_end);
    text.split_at(end.unwrap_or(text.len()))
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
    let start = text.trim_start_matches([' ', '\u{3000}']);
    let is_words = start.starts_with(char::is_alphabetic) && scan_move(start).is_none();
    if !is_words || is_garbled(split_word(start).0) {
        return None;
    }
    let mut depth = 1;
    let end = text.char_indices().find(|&(_, c)| {
        depth += i64::from(narrow(c) == '(') - i64::from(narrow(c) == ')');
        c == '\n' || depth == 0
    });
    let (words, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    Some((Token::Comment(words), rest.strip_prefix([')', '）']).unwrap_or(rest)))
}

fn scan_move(text: &str) -> Scan<'_> {
    let (written, rest) = Written::scan(text)?;
    if written.is_chinese() {
        return Some((Token::Move(written), rest));
    }
    let next = rest.chars().next().map_or(' ', narrow);
    // The soldier's move 27.6 must be told from the move number in "27.6…".
    let is_whole = if text.starts_with(|c| narrow(c).is_ascii_digit()) {
        next.is_whitespace() || "!?){,;".contains(next)
    } else {
        !next.is_ascii_alphanumeric() || Written::scan(rest).is_some()
    };
    let rest =
        if Written::scan(rest).is_some() { rest } else { rest.trim_start_matches(['+', '#']) };
    is_whole.then_some((Token::Move(written), rest))
}

/// Whether the move before `rest` only begins a phrase, as in the title 炮二平五开局.
fn continues_word(rest: &str) -> bool {
    rest.starts_with(char::is_alphabetic)
        && scan_move(rest).or_else(|| scan_result(rest)).is_none()
        && !is_garbled(&rest[..rest.char_indices().nth(4).map_or(rest.len(), |(at, _)| at)])
}

fn scan_result(text: &str) -> Scan<'_> {
    let (word, rest) = split_word(text);
    let word: arrayvec::ArrayString<16> =
        word.chars().map(narrow).try_fold(arrayvec::ArrayString::new(), |mut word, c| {
            word.try_push(c).ok().map(|()| word)
        })?;
    Some((Token::Result(tags::outcome_named(&word)?), rest))
}

/// Reads `12.`, `12、`, `12...` and, before a move, a bare `12`.
fn scan_number(text: &str) -> Scan<'_> {
    let (number, rest) = scan_digits(text)?;
    let marked = rest.strip_prefix(['.', '．', '、', ':', '：', ')']);
    let rest = match marked {
        Some(after) if !rest.starts_with("..") => after,
        Some(_) => rest,
        None => scan_move(rest.trim_start_matches([' ', '\t', ',', ';'])).map(|_| rest)?,
    };
    // A date such as 2024.5.1 is not three move numbers.
    let is_date = rest.starts_with(|c: char| c.is_ascii_digit()) && scan_move(rest).is_none();
    (!is_date).then_some((Token::Number(number), rest))
}

/// A number of at most five digits.
fn scan_digits(text: &str) -> Option<(u32, &str)> {
    let (mut number, mut rest) = (None, text);
    for (c, digit) in text.chars().take(5).map_while(|c| Some((c, narrow(c).to_digit(10)?))) {
        (number, rest) = (Some(number.unwrap_or(0) * 10 + digit), &rest[c.len_utf8()..]);
    }
    Some((number?, rest))
}

fn scan_prose(text: &str, starts_line: bool) -> (Token<'_>, &str) {
    let (word, rest) = match split_word(text) {
        ("", _) => text.split_at(text.ceil_char_boundary(1)),
        split => split,
    };
    if is_garbled(word) && Written::scan(word).is_none_or(|(mv, _)| !mv.is_chinese()) {
        (Token::Garbled, rest)
    } else if starts_line {
        let line = split_prose_line(text).0;
        (
            Token::Prose,
            &text[first_move(line).unwrap_or(line.len()).max(text.ceil_char_boundary(1))..],
        )
    } else {
        (Token::Prose, rest)
    }
}

/// Where a game begins within a line of prose, as in "Moves: 1. h2e2".
fn first_move(line: &str) -> Option<usize> {
    line.match_indices('1').map(|(at, _)| at).find(|&at| {
        !line[..at].ends_with(|c: char| c.is_ascii_digit())
            && (line[at + 1..].strip_prefix(['.', '．', '、']))
                .is_some_and(|rest| scan_move(rest.trim_start()).is_some())
    })
}

/// No move or result is long, so a longer word is cut.
fn split_word(text: &str) -> (&str, &str) {
    let is_end = |c: char| c.is_whitespace() || c.is_control() || "(){}<,;\"。".contains(narrow(c));
    let mut chars = text.char_indices().enumerate();
    text.split_at(
        chars.find(|&(n, (_, c))| n == 200 || is_end(c)).map_or(text.len(), |(_, (at, _))| at),
    )
}

/// Whether `word` has the length and the makings of a move.
fn is_garbled(word: &str) -> bool {
    let chars = || word.trim_end_matches(['!', '?']).chars().map(narrow);
    let count = |set: &str| chars().filter(|&c| set.contains(c)).count();
    let length = chars().count();
    if chars().all(|c| c.is_ascii()) {
        let is_shaped = chars().next().is_some_and(|c| c.is_ascii_alphabetic() || "+-".contains(c));
        return is_shaped && (2..=6).contains(&length) && count("0123456789") > 0;
    }
    let makings = [
        count("帅帥将將仕士相象马馬傌车車俥炮砲包兵卒"),
        count("进進退平"),
        count("一二三四五六七八九0123456789"),
    ];
    (2..=5).contains(&length)
        && makings.iter().filter(|&&n| n > 0).count() >= 2
        && makings.iter().sum::<usize>() + 1 >= length
}
