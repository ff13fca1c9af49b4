//! Checking the board against the picture that it was read from.

use crate::controller::scanning::Scan;
use crate::model::board::{Bitboard, Kind, Piece, Setup, Side, Square};

#[derive(Clone, Debug)]
pub(super) struct Check {
    pub(super) scan: Scan,
    /// The points that the player has yet to look at.
    pub(super) doubtful: Bitboard,
    /// Those that the player has mended or confirmed.
    settled: Bitboard,
    /// The picture shows in place of the pieces.
    pub(super) is_comparing: bool,
}

fn is_general(content: Option<Piece>) -> bool {
    content.is_some_and(|piece| piece.kind == Kind::General)
}

fn places_of(piece: Piece, setup: &Setup) -> impl Iterator<Item = Square> {
    setup.pieces().filter(move |&(_, other)| other == piece).map(|(square, _)| square)
}

impl Check {
    pub(super) fn new(scan: Scan) -> Self {
        Self {
            doubtful: scan.reading.doubtful,
            settled: Bitboard::EMPTY,
            scan,
            is_comparing: false,
        }
    }

    /// What a point has, and then all else that it may be given, the likeliest first. A general
    /// leaves its point only by being put on another.
    pub(super) fn choices(&self, square: Square, setup: &Setup) -> Vec<Option<Piece>> {
        let present = setup.board[square.index()];
        let mut choices = self.scan.reading.choices(square);
        choices.retain(|&choice| choice != present && !is_general(present));
        choices.insert(0, present);
        choices
    }

    /// The board with `content` on `square`. If the set has no such piece to spare, the one that
    /// looks least like it, of those that the player has not settled, was misread: it becomes the next likeliest thing, and is ringed.
    pub(super) fn mended(
        &mut self,
        square: Square,
        content: Option<Piece>,
        setup: &Setup,
    ) -> Setup {
        let mut setup = setup.clone();
        setup.board[square.index()] = content;
        self.settle(square);
        let surplus = |piece: Piece, setup: &Setup| {
            places_of(piece, setup).count() as i64 - i64::from(piece.kind.supply())
        };
        let reading = &self.scan.reading;
        if let Some(piece) = content.filter(|&piece| surplus(piece, &setup) > 0) {
            let is_spare = |choice: &Option<Piece>| choice.is_none_or(|p| surplus(p, &setup) < 0);
            let change = |other: Square| {
                let next = reading.choices(other).into_iter().find(is_spare).flatten();
                (reading.likelihood(other, content) - reading.likelihood(other, next), other, next)
            };
            let is_settled = |other| self.settled.contains(other);
            let changes = places_of(piece, &setup).filter(|&other| other != square).map(change);
            if let Some((_, other, next)) = changes
                .min_by(|a, b| is_settled(a.1).cmp(&is_settled(b.1)).then(a.0.total_cmp(&b.0)))
            {
                setup.board[other.index()] = next;
                self.doubtful |= Bitboard::of(other);
            }
        }
        // The reader gave Black the turn only for a check, which may have been a misreading.
        let reds_turn = Setup { turn: Side::Red, ..setup.clone() };
        if reading.setup.turn == Side::Black && reds_turn.validate().is_ok() {
            reds_turn
        } else {
            setup
        }
    }

    pub(super) fn settle(&mut self, square: Square) {
        self.doubtful &= !Bitboard::of(square);
        self.settled |= Bitboard::of(square);
    }
}
