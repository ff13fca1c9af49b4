//! A position within text: a FEN, a link that holds one, and DhtmlXQ's digits without their tags.

use percent_encoding::percent_decode_str;

use super::words::{after_blanks, after_prefix};
use crate::{Limit, slots};
use xiangqi_rules::board::{Move, Position, Setup};
use xiangqi_rules::notation::Written;

/// Ten ranks of nine pieces, and their slashes.
const LONGEST_BOARD: usize = 100;
const LONGEST_FIELD: usize = 20;
const LONGEST_LINK: usize = 16_000;

/// A whole game in one word.
pub(super) struct Packed {
    pub(super) fen: Option<String>,
    /// `None` stands for something that is no move.
    pub(super) moves: Vec<Option<Written>>,
}

/// Whether `text` starts with a whole FEN or with a link to one.
pub(super) fn starts_position(text: &str) -> bool {
    let is_whole = |(fen, _): (&str, &str)| fen.parse::<Setup>().is_ok();
    scan_fen(text).is_some_and(is_whole) || scan_link(text).is_some()
}

/// The FEN that `text` starts with, bare or after `FEN:` or an engine's `position fen`, and the
/// text after it. A few missing ranks make it a bad FEN, and not prose.
pub(super) fn scan_fen(text: &str) -> Option<(&str, &str)> {
    let text = ["position", "fen"].into_iter().fold(text, after_keyword);
    let is_board = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'/';
    let length = text.bytes().take(2 * LONGEST_BOARD).take_while(is_board).count();
    let (board, mut rest) = text.split_at(length);
    if board.starts_with('/') || board.bytes().filter(|&byte| byte == b'/').count() < 6 {
        return None;
    }
    for field in 0..5 {
        let start = after_blanks(rest);
        let field_text = &start[..start.floor_char_boundary(LONGEST_FIELD)];
        let is_end =
            |c: char| c.is_whitespace() || c.is_control() || "\",;)]<".contains(c) || !c.is_ascii();
        let (word, after) = start.split_at(field_text.find(is_end).unwrap_or(field_text.len()));
        let is_counter =
            word == "-" || (!word.is_empty() && word.bytes().all(|b| b.is_ascii_digit()));
        if is_counter || (field == 0 && word.len() == 1) {
            rest = after;
        } else if field == 0
            && word.len() == 2
            && word.ends_with('.')
            && word.starts_with(['w', 'r', 'b'])
        {
            // The sentence ends with the side to move.
            rest = &start[1..];
        } else {
            break;
        }
    }
    Some((&text[..text.len() - rest.len()], rest))
}

/// The text after `keyword` and what parts it from its value, or else all of it.
fn after_keyword<'a>(text: &'a str, keyword: &str) -> &'a str {
    match after_prefix(text, keyword) {
        Some(rest) if !rest.starts_with(char::is_alphanumeric) => {
            let value = after_blanks(after_blanks(rest).trim_start_matches([':', '：', '=']));
            value.trim_start_matches(['"', '\''])
        }
        _ => text,
    }
}

/// Sites put the FEN in the path, the query or the fragment, and moves after the word `moves`.
pub(super) fn scan_link(text: &str) -> Option<(Packed, &str)> {
    if starts_link(text) { read_link(text) } else { None }
}

/// An address bar leaves out `https://`.
pub(super) fn scan_bare_link(text: &str) -> Option<(Packed, &str)> {
    let is_host = |byte: &u8| byte.is_ascii_alphanumeric() || b".-".contains(byte);
    let (host, path) = text.split_at(text.bytes().take(64).take_while(is_host).count());
    let has_domain = host.contains('.') && host.ends_with(|c: char| c.is_ascii_alphabetic());
    if has_domain && path.starts_with('/') { read_link(text) } else { None }
}

fn read_link(text: &str) -> Option<(Packed, &str)> {
    let length = link_length(text);
    let (link, mut rest) = text.split_at(length);
    let mut link = percent_decode_str(link).decode_utf8_lossy().replace(['+', '_'], " ");
    let start = find_board(&link)?;
    // A link that was copied from the address bar may have lost the escapes of its spaces.
    if let Some(at) = text[..length].find(link[start..].split(' ').next()?)
        && let Some((_, after)) = scan_fen(&text[at..])
        && after.len() < rest.len()
    {
        link.push_str(&rest[..rest.len() - after.len()]);
        rest = after;
    }
    let fields = link[start..].replace(['&', '#', '?', '='], " ");
    let (fen, after) = scan_fen(&fields)?;
    let moves = after.split_once("moves ").map(|(_, moves)| linked_moves(moves));
    Some((Packed { fen: Some(fen.into()), moves: moves.unwrap_or_default() }, rest))
}

fn starts_link(text: &str) -> bool {
    ["https://", "http://", "www."].into_iter().any(|start| after_prefix(text, start).is_some())
}

/// A link ends where another begins, so that no text is searched twice.
fn link_length(text: &str) -> usize {
    let bytes = &text.as_bytes()[..text.len().min(LONGEST_LINK)];
    let is_end = |&at: &usize| {
        let is_word_start = !bytes[at - 1].is_ascii_alphanumeric() && bytes[at - 1] != b'/';
        !bytes[at].is_ascii_graphic()
            || b"\"<>)".contains(&bytes[at])
            || (is_word_start && starts_link(&text[at..]))
    };
    (1..bytes.len()).find(is_end).unwrap_or(bytes.len())
}

/// Where the ten ranks start, which may be among the slashes of a path.
fn find_board(link: &str) -> Option<usize> {
    let is_board = |c: char| c.is_ascii_alphanumeric() || c == '/';
    let starts = link.match_indices(['/', '=', '#', '?', ':', ' ']).map(|(at, _)| at + 1);
    starts.take(100).find(|&start| {
        let text = &link[start..link.floor_char_boundary(start + LONGEST_BOARD + 1)];
        text.split(|c| !is_board(c)).next().is_some_and(|board| board.parse::<Setup>().is_ok())
    })
}

fn linked_moves(mut text: &str) -> Vec<Option<Written>> {
    let mut moves = Vec::new();
    while let Some((written, rest)) = Written::scan(text.trim_start_matches([' ', ',', ';'])) {
        moves.push(Some(written));
        text = rest;
    }
    moves
}

/// Four digits to a move, from the opening position. They are told from other numbers by being
/// legal, and may run on over several lines.
pub(super) fn scan_digits(text: &str) -> Option<(Packed, &str)> {
    let mut digits: Vec<u8> = Vec::new();
    let mut rest = text;
    while let Some((line, after)) = line_of_digits(rest.strip_prefix('\n').unwrap_or(rest))
        && digits.len() <= 4 * Limit::Plies.most()
        && (digits.is_empty() || legal_plies(&line) < 4)
    {
        digits.extend(line);
        rest = after;
        // A table of numbers is not read through once for each of its rows.
        if digits.len() >= 8 && legal_plies(&digits) < 2 {
            return None;
        }
    }
    // A year such as 1927 may be one legal move.
    let least = if rest.trim_start().is_empty() && digits.len() == 4 { 1 } else { 2 };
    if legal_plies(&digits) < least {
        return None;
    }
    let moves = digits.chunks(4).map(|digits| move_of(digits).map(Written::from)).collect();
    Some((Packed { fen: None, moves }, rest))
}

fn line_of_digits(text: &str) -> Option<(Vec<u8>, &str)> {
    let is_digits = |byte: &u8| byte.is_ascii_digit() || b" \t,\"\x1a\0".contains(byte);
    let (line, rest) = text.split_at(text.bytes().take_while(is_digits).count());
    if !rest.is_empty() && !rest.starts_with('\n') {
        return None;
    }
    let digits: Vec<_> = line.bytes().filter(u8::is_ascii_digit).collect();
    (!digits.is_empty()).then_some((digits, rest))
}

/// How many of the first four moves can be played.
fn legal_plies(digits: &[u8]) -> usize {
    let mut position = Position::start();
    let mut plies = 0;
    for digits in digits.chunks(4).take(4) {
        let Some(next) = move_of(digits).and_then(|mv| position.play(mv).ok()) else { break };
        position = next;
        plies += 1;
    }
    plies
}

fn move_of(digits: &[u8]) -> Option<Move> {
    let &[a, b, c, d] = digits else { return None };
    Some(Move::new(slots::from_digits(a, b)?, slots::from_digits(c, d)?))
}
