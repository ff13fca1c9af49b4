//! The four characters of Chinese notation, as in 炮二平五 and 前马退６.

use super::description::{Description, Direction, Order};
use super::written::Scanner;
use crate::board::{Kind, Piece, Side};

/// The characters that differ between the two scripts.
pub(super) struct Script {
    pieces: [char; Piece::COUNT],
    forward: char,
    rear: char,
}

#[rustfmt::skip]
pub(super) const SIMPLIFIED: Script = Script {
    pieces: ['帅', '仕', '相', '马', '车', '炮', '兵', '将', '士', '象', '马', '车', '炮', '卒'],
    forward: '进',
    rear: '后',
};

#[rustfmt::skip]
pub(super) const TRADITIONAL: Script = Script {
    pieces: ['帥', '仕', '相', '馬', '車', '炮', '兵', '將', '士', '象', '馬', '車', '炮', '卒'],
    forward: '進',
    rear: '後',
};

const RED_NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];
const BLACK_NUMERALS: [char; 9] = ['１', '２', '３', '４', '５', '６', '７', '８', '９'];

impl Script {
    pub(super) fn write(&self, piece: Piece, description: &Description) -> String {
        let Description { file, order, direction, number, .. } = *description;
        let numerals = if piece.side == Side::Red { RED_NUMERALS } else { BLACK_NUMERALS };
        let numeral = |number: u8| numerals[usize::from(number.max(1)) - 1];
        let order = order.map(|order| match order {
            Order::Front => '前',
            Order::Middle => '中',
            Order::Rear => self.rear,
            Order::Nth(nth) => RED_NUMERALS[usize::from(nth) - 1],
        });
        let direction = match direction {
            Direction::Forward => self.forward,
            Direction::Back => '退',
            Direction::Across => '平',
        };
        let name = self.pieces[piece.index()];
        [order, Some(name), file.map(numeral), Some(direction), Some(numeral(number))]
            .into_iter()
            .flatten()
            .collect()
    }
}

/// Reads 炮二平五, 前炮平五, 炮前平五, 二兵平五, 前七平六, 前兵七平六 and 帅进一, and tells whose
/// numerals the move uses.
pub(super) fn scan(scanner: &mut Scanner) -> Option<(Description, Option<Side>)> {
    let mut order = scanner.take(order_of);
    if order.is_none() {
        let mut ahead = *scanner;
        if let Some((nth @ ..=5, Side::Red)) = ahead.take(numeral_of) {
            if ahead.take(kind_of) != Some(Kind::Soldier) {
                return None;
            }
            scanner.take(numeral_of);
            order = Some(Order::Nth(nth));
        }
    }
    let kind = scanner.take(kind_of);
    if order.is_none() {
        kind?;
        order = scanner.take(order_of);
    }
    // Web pages pad half-width digits with spaces, to keep their columns straight.
    let file = scanner.take_padded(numeral_of);
    let kind = kind.or(file.map(|_| Kind::Soldier))?;
    let direction = scanner.take_padded(direction_of)?;
    let (number, side) = scanner.take_padded(numeral_of)?;
    let side = file.is_none_or(|(_, other)| other == side).then_some(side);
    Some((Description { kind, file: file.map(|(file, _)| file), order, direction, number }, side))
}

fn kind_of(name: char) -> Option<Kind> {
    Some(match name {
        '帅' | '帥' | '将' | '將' => Kind::General,
        '仕' | '士' => Kind::Advisor,
        '相' | '象' => Kind::Elephant,
        '马' | '馬' | '傌' | '㐷' => Kind::Horse,
        '车' | '車' | '俥' | '伡' => Kind::Chariot,
        '炮' | '砲' | '包' => Kind::Cannon,
        '兵' | '卒' => Kind::Soldier,
        _ => return None,
    })
}

fn order_of(name: char) -> Option<Order> {
    match name {
        '前' => Some(Order::Front),
        '中' => Some(Order::Middle),
        '后' | '後' => Some(Order::Rear),
        _ => None,
    }
}

fn direction_of(name: char) -> Option<Direction> {
    match name {
        '进' | '進' => Some(Direction::Forward),
        '退' => Some(Direction::Back),
        '平' => Some(Direction::Across),
        _ => None,
    }
}

fn numeral_of(numeral: char) -> Option<(u8, Side)> {
    match numeral {
        '1'..='9' => Some((numeral as u8 - b'0', Side::Black)),
        _ => RED_NUMERALS.iter().position(|&c| c == numeral).map(|i| (i as u8 + 1, Side::Red)),
    }
}
