//! Where prose among the moves ends, so that the moves which it names are not played.

use super::positions;
use super::tokens::{Context, Previous};
use super::words::{
    after_blanks, after_markup, continues_word, is_garbled, scan_move, scan_number, scan_result,
    split_word,
};
use xiangqi_rules::notation::narrow;

/// Words after which an annotator names a move that was not played.
const CHINESE_LEADS: [char; 12] =
    ['走', '改', '如', '若', '则', '則', '应', '應', '宜', '可', '伏', '或'];
const OTHER_LEADS: [&str; 9] =
    ["if", "or", "instead", "better", "threatening", "nếu", "hoặc", "đổi", "thì"];

/// The text after the line of prose that `text` starts with. A game may begin within the line,
/// or go on after one of its sentences.
pub(super) fn after_line<'a>(text: &'a str, context: &Context) -> &'a str {
    let mut previous = ' ';
    let mut mark = ' ';
    for (at, c) in text.char_indices() {
        let rest = &text[at..];
        if at > 0 && (is_line_end(c, rest) || resumes_in_line(rest, previous, mark, context)) {
            return rest;
        }
        previous = c;
        if !c.is_whitespace() {
            mark = c;
        }
    }
    &text[text.len()..]
}

/// `previous` is the character before `text`, and `mark` the last that was no space.
fn resumes_in_line(text: &str, previous: char, mark: char, context: &Context) -> bool {
    if previous.is_ascii_alphanumeric() || previous == '/' {
        return false;
    }
    let goes_on = |number| context.number > 0 && number == context.number + 1;
    // During a game, a sentence that names a first move is a remark.
    let is_in_sentence = || text.chars().take(100).take_while(|&c| c != '\n').any(|c| c == '。');
    (opens_game(text) && !(context.number > 0 && is_in_sentence()))
        || positions::starts_position(text)
        || (is_full_stop(mark) && numbered_move(text).is_some_and(goes_on))
}

/// The text after the remark that `text` starts with in the middle of a line. Its first word
/// ends at `after_word`.
///
/// A remark ends at the next move, unless that cannot be the game's: because the round is
/// complete, or because the words lead up to it.
pub(super) fn after_remark<'a>(text: &'a str, after_word: &'a str, context: &Context) -> &'a str {
    let mut rest = after_word;
    while let Some(after) = after_plain_word(rest) {
        rest = after;
    }
    let words = &text[..text.len() - rest.len()];
    if context.number > 0 && context.plies == 2 {
        after_named_moves(text, context, false)
    } else if leads_to_move(words) {
        after_named_moves(text, context, true)
    } else {
        rest
    }
}

fn after_plain_word(text: &str) -> Option<&str> {
    let start = after_blanks(text.trim_start_matches([',', '，']));
    let (word, rest) = split_word(start);
    let is_plain = word.starts_with(char::is_alphabetic)
        && !is_garbled(word)
        && scan_move(start).is_none()
        && scan_result(start).is_none()
        && scan_number(start).is_none()
        && !positions::starts_position(start);
    is_plain.then_some(rest)
}

/// Whether these words end in a move, or in a word that calls for one.
fn leads_to_move(words: &str) -> bool {
    let words = words.trim_end_matches([':', '：']);
    let mut tails = words.char_indices().rev().take(5).map(|(at, _)| &words[at..]);
    let last = words.rsplit([' ', ',']).next().unwrap_or(words).to_lowercase();
    words.ends_with(CHINESE_LEADS)
        || OTHER_LEADS.contains(&last.as_str())
        || tails.any(|tail| scan_move(tail).is_some_and(|(mv, _)| mv.is_chinese()))
}

/// Runs to the game's next number, its result, a bracket or the end of the line.
fn after_named_moves<'a>(text: &'a str, context: &Context, ends_with_sentence: bool) -> &'a str {
    let mut previous = ' ';
    for (at, c) in text.char_indices() {
        let rest = &text[at..];
        let is_word_start = !narrow(previous).is_ascii_alphanumeric() && !c.is_whitespace();
        let is_next_number = || {
            numbered_move(rest).is_some_and(|number| context.expects(number) || number == 1)
                && !leads_to_number(&text[..at])
        };
        let is_result = || previous.is_whitespace() && scan_result(rest).is_some() && c.is_ascii();
        if at > 0
            && (is_line_end(c, rest)
                || matches!(narrow(c), '(' | ')' | '{' | '}')
                || (ends_with_sentence && is_full_stop(previous) && !is_in_number(&text[..at], c))
                || (is_word_start && (is_next_number() || is_result())))
        {
            return rest;
        }
        previous = c;
    }
    &text[text.len()..]
}

/// Whether a full stop after `before`, and ahead of `next`, belongs to `3.` or to `C2.5`.
fn is_in_number(before: &str, next: char) -> bool {
    before.strip_suffix('.').is_some_and(|before| {
        let word = before.trim_end_matches(|c: char| c.is_ascii_digit());
        !next.is_whitespace() || (word.len() < before.len() && word.ends_with(' '))
    })
}

/// In "如改走 3. 兵七进一" the number is the remark's.
fn leads_to_number(before: &str) -> bool {
    let before = before.trim_end().trim_end_matches([':', '：']);
    let ends_in = |lead: &&str| {
        let start = before.len().saturating_sub(lead.len());
        before.get(start..).is_some_and(|word| word.eq_ignore_ascii_case(lead))
            && !before[..start].ends_with(char::is_alphabetic)
    };
    before.ends_with(CHINESE_LEADS) || OTHER_LEADS.iter().any(ends_in)
}

/// Whether the line that opens with `number`, and goes on as `rest`, is an item in a list of
/// articles or the like, and not a round of the game.
pub(super) fn is_heading(number: u32, rest: &str, context: &Context) -> bool {
    let start = after_blanks(rest);
    if let Some((_, after)) = scan_move(start) {
        return continues_word(after) && !context.expects(number);
    }
    let (word, after) = split_word(start);
    // In PGN the next round is more likely damaged, or in the wrong encoding.
    let is_set_apart =
        context.previous == Previous::Prose || (context.number > 0 && context.breaks > 1);
    let is_due = context.is_pgn && context.expects(number) && !is_set_apart;
    word.starts_with(|c: char| c.is_alphanumeric() || "《「“【[".contains(c))
        && !is_due
        && !is_garbled(word)
        && scan_result(start).is_none()
        && scan_number(start).is_none()
        && !positions::starts_position(start)
        && (!context.expects(number) || scan_move(after_blanks(after)).is_none())
}

/// Where a game begins within a line of prose, as in "Moves: 1. h2e2".
pub(super) fn first_move(line: &str) -> Option<usize> {
    let follows_digit = |at: usize| line[..at].ends_with(|c: char| c.is_ascii_digit());
    let mut ones = line.match_indices(['1', '１']).map(|(at, _)| at);
    ones.find(|&at| !follows_digit(at) && opens_game(&line[at..]))
}

fn opens_game(text: &str) -> bool {
    let after = text.strip_prefix(['1', '１']).map(after_blanks);
    after.is_some_and(|after| after.starts_with(['.', '．', '、', ')']))
        && numbered_move(text).is_some()
}

/// The number that `text` starts with, if it has a mark and a move after it.
fn numbered_move(text: &str) -> Option<u32> {
    let (number, rest) = scan_number(text)?;
    let is_marked = !text[..text.len() - rest.len()].ends_with(char::is_numeric);
    // A move may end in a digit and the sentence with it, as in 卒7进1。
    let is_sentence = text[..text.len() - rest.len()].ends_with('。');
    (is_marked && !is_sentence && scan_move(after_blanks(rest)).is_some()).then_some(number)
}

fn is_line_end(c: char, text: &str) -> bool {
    c == '\n' || (c == '<' && after_markup(&text[1..]).is_some())
}

fn is_full_stop(c: char) -> bool {
    matches!(c, '。' | '.' | '！' | '？')
}
