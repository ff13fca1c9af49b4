//! One name for a position and its mirror image, and the positions that a game passes through.

use std::cmp::Ordering;
use std::collections::HashSet;

use xiangqi_rules::board::{Move, Position, Square};

/// Of the two images, the one with the lower hash stands for both. Moves are kept as they are in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub(crate) hash: u64,
    /// How the position's own hash compares with its mirror image's.
    order: Ordering,
}

impl Key {
    pub fn of(position: &Position) -> Self {
        Self::of_images(position, &position.mirrored())
    }

    fn of_images(position: &Position, mirrored: &Position) -> Self {
        Self {
            hash: position.key().min(mirrored.key()),
            order: position.key().cmp(&mirrored.key()),
        }
    }

    /// The lower of two hashes is seldom high, so only its low bits are spread evenly.
    pub(crate) const fn spread(self) -> u64 {
        self.hash.reverse_bits()
    }

    pub(crate) fn is_symmetrical(self) -> bool {
        self.order == Ordering::Equal
    }

    /// Turns a move of the position into one of the image that stands for it, and back.
    pub(crate) fn orient(self, mv: Move) -> Move {
        if self.order == Ordering::Greater { mv.mirrored() } else { mv }
    }

    /// As [`orient`](Self::orient), with one form for both images of a move in a symmetrical
    /// position.
    pub(crate) fn fold(self, mv: Move) -> Move {
        if self.is_symmetrical() { mv.max(mv.mirrored()) } else { self.orient(mv) }
    }
}

/// A game's first arrival at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub ply: usize,
    pub(crate) key: Key,
    /// As it would be played in the position that was asked for. `None` where the game ended.
    pub next: Option<Move>,
}

/// Every position of a game of legal `moves`, with the move made there.
pub(crate) fn walk<M: IntoIterator<Item = Move>>(
    start: &Position,
    moves: M,
) -> impl Iterator<Item = Visit> + use<M> {
    let mut images = [*start, start.mirrored()];
    moves.into_iter().map(Some).chain([None]).enumerate().map(move |(ply, next)| {
        let key = Key::of_images(&images[0], &images[1]);
        if let Some(mv) = next {
            images[0].make(mv);
            images[1].make(mv.mirrored());
        }
        Visit { ply, key, next }
    })
}

/// As [`walk`], without the positions that come again.
pub(crate) fn first_visits(start: &Position, moves: impl IntoIterator<Item = Move>) -> Vec<Visit> {
    let mut seen = HashSet::new();
    walk(start, moves).filter(|visit| seen.insert(visit.key.hash)).collect()
}

/// Where a game of legal `moves` first reaches the position of `key`, if it does.
pub fn first_visit(
    start: &Position,
    moves: impl IntoIterator<Item = Move>,
    key: Key,
) -> Option<Visit> {
    let visit = walk(start, moves).find(|visit| visit.key.hash == key.hash)?;
    Some(Visit { key, next: visit.next.map(|mv| key.orient(visit.key.orient(mv))), ..visit })
}

/// The bits that a packed move takes.
pub(crate) const MOVE_BITS: u32 = 13;

/// No move is 0, which would go from a point to itself.
pub(crate) fn pack(mv: Option<Move>) -> u16 {
    mv.map_or(0, |mv| (mv.from().index() * Square::COUNT + mv.to().index()) as u16)
}

/// Reads the low [`MOVE_BITS`] of `bits`.
pub(crate) fn unpack(bits: u16) -> Option<Move> {
    let number = usize::from(bits & ((1 << MOVE_BITS) - 1));
    let (from, to) = (number / Square::COUNT, number % Square::COUNT);
    (from != to && from < Square::COUNT)
        .then(|| Move::new(Square::from_index(from), Square::from_index(to)))
}
