//! What Chinese, WXF and Vietnamese notation all say: which piece, which way, and how far.
//!
//! Each side counts files 1–9 from its own right, and "front" is nearer the enemy.

use std::cmp::Ordering;

use super::{ReadError, only_legal};
use crate::board::{Bitboard, Kind, Move, Piece, Position, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Back,
    Across,
}

/// Which of several like pieces in tandem, that is, on one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Front,
    Middle,
    Rear,
    /// From 1 at the front. With no file named, the count runs on through every file that has a
    /// tandem, from the right.
    Nth(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Description {
    pub(super) kind: Kind,
    pub(super) file: Option<u8>,
    pub(super) order: Option<Order>,
    pub(super) direction: Direction,
    /// Ranks for a move along a file, and otherwise the file reached.
    pub(super) number: u8,
}

impl Description {
    /// Names the file, the order, or both where the order alone would not do.
    pub(super) fn of(like: Like, mv: Move) -> Self {
        let Like { side, kind, .. } = like;
        let (from, to) = (mv.from(), mv.to());
        let direction = match to.rank_from(side).cmp(&from.rank_from(side)) {
            Ordering::Greater => Direction::Forward,
            Ordering::Less => Direction::Back,
            Ordering::Equal => Direction::Across,
        };
        let along_file = from.file() == to.file();
        let number = if along_file { from.rank().abs_diff(to.rank()) } else { file_of(to, side) };
        let order = match like.place(from) {
            // Of two advisors or elephants on a file, only one can go each way.
            _ if matches!(kind, Kind::Advisor | Kind::Elephant) => None,
            (_, 1) => None,
            (nth, 4..) => Some(Order::Nth(nth)),
            (1, _) => Some(Order::Front),
            (2, 3) => Some(Order::Middle),
            _ => Some(Order::Rear),
        };
        let order_is_enough = order.is_some_and(|order| !matches!(order, Order::Nth(_)))
            && like.in_tandem().all(|other| other.file() == from.file());
        let file = (!order_is_enough).then(|| file_of(from, side));
        Self { kind, file, order, direction, number }
    }

    /// Writers leave out the order when only one of the pieces can legally make the move.
    pub(super) fn resolve(&self, position: &Position) -> Result<Move, ReadError> {
        only_legal(position, self.kind, self.candidates(position))
    }

    /// The moves that fit, legal or not.
    pub(super) fn candidates(&self, position: &Position) -> impl Iterator<Item = Move> {
        let side = position.turn();
        let like = Like::of(position, Piece::new(side, self.kind));
        (like.squares.into_iter())
            .filter(move |&from| self.starts_on(like, from))
            .filter_map(move |from| Some(Move::new(from, self.destination(from, side)?)))
    }

    fn starts_on(&self, like: Like, from: Square) -> bool {
        self.file.is_none_or(|file| file == file_of(from, like.side))
            && self.order.is_none_or(|order| match (order, like.place(from)) {
                (_, (_, 1)) => false,
                (Order::Front, (nth, _)) => nth == 1,
                (Order::Middle, (nth, count)) => 1 < nth && nth < count,
                (Order::Rear, (nth, count)) => nth == count,
                (Order::Nth(wanted), (nth, _)) if self.file.is_some() => nth == wanted,
                (Order::Nth(wanted), _) => like.running_number(from) == wanted,
            })
    }

    fn destination(&self, from: Square, side: Side) -> Option<Square> {
        let sign = match self.direction {
            Direction::Forward => side.forward(),
            Direction::Back => -side.forward(),
            Direction::Across => 0,
        };
        let files = (file_of(from, side) as i8 - self.number as i8) * side.forward();
        match self.kind {
            _ if sign == 0 => from.offset(files, 0),
            Kind::Advisor => from.offset(files, sign),
            Kind::Elephant => from.offset(files, 2 * sign),
            Kind::Horse => from.offset(files, if files.abs() == 1 { 2 * sign } else { sign }),
            _ => from.offset(0, sign * self.number as i8),
        }
    }

    /// For Chinese, which has no room for both a file and an order, and numbers the soldiers.
    pub(super) fn numbered(self, like: Like, from: Square) -> Self {
        match self.file.and(self.order) {
            Some(_) => {
                Self { file: None, order: Some(Order::Nth(like.running_number(from))), ..self }
            }
            None => self,
        }
    }

    /// For WXF, which gives a place and a file unless there is just one pair.
    pub(super) fn placed(self, like: Like, from: Square) -> Self {
        if self.order.is_none() || like.in_tandem().count() == 2 {
            return self;
        }
        let order = Some(Order::Nth(like.place(from).0));
        Self { file: Some(file_of(from, like.side)), order, ..self }
    }
}

fn file_of(square: Square, side: Side) -> u8 {
    match side {
        Side::Red => 9 - square.file(),
        Side::Black => square.file() + 1,
    }
}

/// One side's pieces of one kind.
#[derive(Clone, Copy)]
pub(super) struct Like {
    side: Side,
    kind: Kind,
    squares: Bitboard,
}

impl Like {
    pub(super) fn of(position: &Position, Piece { side, kind }: Piece) -> Self {
        Self { side, kind, squares: position.pieces(side, kind) }
    }

    /// The place of `square` from the front of its file, and how many stand on that file.
    fn place(self, square: Square) -> (u8, u8) {
        let on_file = self.squares.into_iter().filter(|other| other.file() == square.file());
        on_file.fold((0, 0), |(nth, count), other| {
            (nth + u8::from(other.rank_from(self.side) >= square.rank_from(self.side)), count + 1)
        })
    }

    fn in_tandem(self) -> impl Iterator<Item = Square> {
        self.squares.into_iter().filter(move |&square| self.place(square).1 > 1)
    }

    fn running_number(self, square: Square) -> u8 {
        let to_the_right = |other: &Square| file_of(*other, self.side) < file_of(square, self.side);
        self.in_tandem().filter(to_the_right).count() as u8 + self.place(square).0
    }
}
