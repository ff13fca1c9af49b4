//! WXF and Vietnamese notation, which spell the four Chinese characters with letters and signs.

use super::description::{Description, Direction, Order};
use super::written::Scanner;
use crate::board::{Kind, Piece};

/// Soldiers that `+` and `-` cannot tell apart go by their order and file, as in `27=6`.
pub(super) fn write_wxf(description: &Description) -> String {
    let Description { kind, file, order, direction, number } = *description;
    let letter = ['K', 'A', 'E', 'H', 'R', 'C', 'P'][kind.index()];
    let sign = match direction {
        Direction::Forward => '+',
        Direction::Back => '-',
        Direction::Across => '=',
    };
    match (order, file) {
        (Some(Order::Nth(nth)), Some(file)) => format!("{nth}{file}{sign}{number}"),
        (_, Some(file)) => format!("{letter}{file}{sign}{number}"),
        (Some(Order::Front), None) => format!("{letter}+{sign}{number}"),
        (_, None) => format!("{letter}-{sign}{number}"),
    }
}

pub(super) fn write_vietnamese(description: &Description) -> String {
    let Description { kind, file, order, direction, number } = *description;
    let mut text = String::from(["Tg", "S", "T", "M", "X", "P", "B"][kind.index()]);
    let digit = |number: u8| char::from(b'0' + number);
    text.extend(order.map(|order| match order {
        Order::Front => 't',
        Order::Middle => 'g',
        Order::Rear => 's',
        Order::Nth(nth) => digit(nth),
    }));
    text.extend(file.map(digit));
    text.push(match direction {
        Direction::Forward => '.',
        Direction::Back => '/',
        Direction::Across => '-',
    });
    text.push(digit(number));
    text
}

/// Reads `C2=5`, `C2.5`, `C+=5`, `+C=5`, `Pb=5`, `P==5`, `+7=6`, `+P7=6` and `27=6`.
pub(super) fn scan_wxf(scanner: &mut Scanner) -> Option<Description> {
    let letter = |c| Piece::from_letter(c).map(|piece| piece.kind);
    let letter = |c| letter(c).or(matches!(c, 'G' | 'g').then_some(Kind::General));
    let tandem = |c| match c {
        '+' => Some(Order::Front),
        '-' => Some(Order::Rear),
        '=' | '.' => Some(Order::Middle),
        _ => None,
    };
    let (kind, order, file) = if let Some(kind) = scanner.take(letter) {
        let lettered = |c| {
            (kind == Kind::Soldier && matches!(c, 'a'..='e'))
                .then(|| Order::Nth(c as u8 - b'a' + 1))
        };
        match scanner.take(digit) {
            None => (kind, Some(scanner.take(|c| tandem(c).or(lettered(c)))?), None),
            file => (kind, None, file),
        }
    } else {
        // A leading full stop belongs to a move number.
        let sign = scanner.take(|c| if c == '.' { None } else { tandem(c) });
        let order = sign.or_else(|| scanner.take(nth))?;
        let kind = if sign.is_some() { scanner.take(letter) } else { None };
        let file = scanner.take(digit);
        (kind.or(file.map(|_| Kind::Soldier))?, Some(order), file)
    };
    let direction = scanner.take(|c| match c {
        '+' => Some(Direction::Forward),
        '-' => Some(Direction::Back),
        '=' | '.' => Some(Direction::Across),
        _ => None,
    })?;
    Some(Description { kind, file, order, direction, number: scanner.take(digit)? })
}

/// Reads `P2-5`, `Tg5.1`, `Xt/1`, `Bs7-6`, `B7s-6` and `B27-6`.
pub(super) fn scan_vietnamese(scanner: &mut Scanner) -> Option<Description> {
    let kind = scanner.take(|c| match c.to_ascii_uppercase() {
        'S' => Some(Kind::Advisor),
        'T' | 'V' => Some(Kind::Elephant),
        'M' => Some(Kind::Horse),
        'X' => Some(Kind::Chariot),
        'P' => Some(Kind::Cannon),
        'B' => Some(Kind::Soldier),
        _ => None,
    })?;
    let general = |c| (kind == Kind::Elephant && matches!(c, 'g' | 'G')).then_some(Kind::General);
    let kind = scanner.take(general).unwrap_or(kind);
    let tandem = |c: char| match c.to_ascii_lowercase() {
        't' => Some(Order::Front),
        'g' => Some(Order::Middle),
        's' => Some(Order::Rear),
        _ => None,
    };
    let (order, file) = match (scanner.take(tandem), scanner.take(digit), scanner.take(digit)) {
        (None, Some(nth), Some(file)) => (Some(Order::Nth(nth)), Some(file)),
        (None, None, _) if kind != Kind::General => return None,
        (order, file, None) => (order.or_else(|| scanner.take(tandem)), file),
        (_, _, Some(_)) => return None,
    };
    let direction = scanner.take(|c| match c {
        '.' => Some(Direction::Forward),
        '/' => Some(Direction::Back),
        '-' => Some(Direction::Across),
        _ => None,
    })?;
    Some(Description { kind, file, order, direction, number: scanner.take(digit)? })
}

fn digit(c: char) -> Option<u8> {
    matches!(c, '1'..='9').then(|| c as u8 - b'0')
}

fn nth(c: char) -> Option<Order> {
    digit(c).filter(|&nth| nth <= 5).map(Order::Nth)
}
