//! Vietnamese moves in words, as in `Pháo 2 bình 5` and `Xe trước tấn 1`, with or without accents.

use super::description::{Description, Direction, Order};
use super::written::Scanner;
use crate::board::Kind;

/// Without their accents, the general (tướng) and the elephant (tượng) are one word.
const KINDS: [(&str, Kind); 12] = [
    ("tuong", Kind::Elephant),
    ("soai", Kind::General),
    ("si", Kind::Advisor),
    ("sy", Kind::Advisor),
    ("tinh", Kind::Elephant),
    ("voi", Kind::Elephant),
    ("ma", Kind::Horse),
    ("xe", Kind::Chariot),
    ("phao", Kind::Cannon),
    ("binh", Kind::Soldier),
    ("tot", Kind::Soldier),
    ("chot", Kind::Soldier),
];

const ORDERS_BEFORE: [(&str, Order); 3] =
    [("tien", Order::Front), ("trung", Order::Middle), ("hau", Order::Rear)];

const ORDERS_AFTER: [(&str, Order); 3] =
    [("truoc", Order::Front), ("giua", Order::Middle), ("sau", Order::Rear)];

const DIRECTIONS: [(&str, Direction); 7] = [
    ("tan", Direction::Forward),
    ("tien", Direction::Forward),
    ("thoai", Direction::Back),
    ("thoi", Direction::Back),
    ("lui", Direction::Back),
    ("binh", Direction::Across),
    ("sang", Direction::Across),
];

pub(super) fn scan(scanner: &mut Scanner) -> Option<Description> {
    // Every word has a letter in second place, where most other notations have a digit.
    let mut ahead = *scanner;
    ahead.take(|c| c.is_ascii_alphabetic().then_some(()))?;
    ahead.take(|c| c.is_alphabetic().then_some(()))?;

    let before = take_word(scanner, &ORDERS_BEFORE);
    let kind = take_word(scanner, &KINDS)?;
    let order = before.or_else(|| take_word(scanner, &ORDERS_AFTER));
    let file = take_digit(scanner);
    let order = order.or_else(|| take_word(scanner, &ORDERS_AFTER));
    let direction = take_word(scanner, &DIRECTIONS)?;
    let number = take_digit(scanner)?;
    // No elephant goes across, or reaches file 1 from the palace's files.
    let is_generals_move = direction == Direction::Across
        || (number == 1 && file.is_none_or(|file| (4..=6).contains(&file)));
    let kind = if kind == Kind::Elephant && is_generals_move { Kind::General } else { kind };
    Some(Description { kind, file, order, direction, number })
}

fn take_word<T: Copy>(scanner: &mut Scanner, words: &[(&str, T)]) -> Option<T> {
    let start = after_spaces(*scanner);
    let (end, meaning) =
        words.iter().find_map(|&(word, meaning)| Some((after_word(start, word)?, meaning)))?;
    *scanner = end;
    Some(meaning)
}

fn take_digit(scanner: &mut Scanner) -> Option<u8> {
    let mut ahead = after_spaces(*scanner);
    let digit = ahead.take(|c| matches!(c, '1'..='9').then(|| c as u8 - b'0'))?;
    *scanner = ahead;
    Some(digit)
}

fn after_spaces(mut scanner: Scanner) -> Scanner {
    scanner.skip_while(|c| matches!(c, ' ' | '\t'));
    scanner
}

fn after_word<'a>(mut scanner: Scanner<'a>, word: &str) -> Option<Scanner<'a>> {
    for letter in word.chars() {
        scanner.take(|c| (unaccented(c) == letter).then_some(()))?;
        // An accent may be a character of its own.
        scanner.skip_while(|c| matches!(c, '\u{300}'..='\u{36f}'));
    }
    Some(scanner)
}

/// In lower case. It knows only the letters of these words.
fn unaccented(letter: char) -> char {
    match letter.to_lowercase().next().unwrap_or(letter) {
        'á' | 'ã' | 'â' | 'ấ' | 'ậ' => 'a',
        'ê' | 'ế' | 'ề' => 'e',
        'ì' | 'ĩ' | 'ị' => 'i',
        'ó' | 'ô' | 'ố' | 'ơ' | 'ớ' | 'ợ' => 'o',
        'ù' | 'ư' | 'ữ' => 'u',
        'ỹ' => 'y',
        plain => plain,
    }
}
