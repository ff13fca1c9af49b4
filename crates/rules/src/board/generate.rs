//! The legal moves of a position.
//!
//! Pins are worked out once, so that only the general, a pinned piece, and a side in check need
//! each move tested.

use super::{Bitboard, Kind, Move, MoveList, Piece, Position, Square, attacks};
use crate::processor::Kernel;

/// What could expose the general of the side to move.
struct Exposure {
    /// Points whose piece may uncover an attack by leaving.
    pinned: Bitboard,
    /// Empty points on which any piece would become an enemy cannon's screen.
    screens: Bitboard,
}

/// Which moves are wanted, as a constant, so that no work is done for the others.
const CAPTURES: u8 = 1;
const QUIET: u8 = 2;
const ALL: u8 = CAPTURES | QUIET;

impl Position {
    /// The legal moves, in a list that needs no allocation.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.generate(Bitboard::FULL, |mv| moves.push(mv));
        moves
    }

    /// Calls `emit` with each legal move that ends on one of `targets`.
    #[inline]
    pub fn generate(&self, targets: Bitboard, mut emit: impl FnMut(Move)) {
        self.destinations::<ALL>(
            targets,
            #[inline(always)]
            |_, from, points| {
                for to in points {
                    emit(Move::new(from, to));
                }
            },
        );
    }

    /// Calls `visit` with pieces of the side to move, and the points where each may legally capture.
    #[inline(always)]
    pub fn captures(&self, visit: impl FnMut(Kind, Square, Bitboard)) {
        self.destinations::<CAPTURES>(self.occupied(), visit);
    }

    /// The same for the empty points that each may legally reach.
    #[inline(always)]
    pub fn quiet_moves(&self, visit: impl FnMut(Kind, Square, Bitboard)) {
        self.destinations::<QUIET>(!self.occupied(), visit);
    }

    /// Without one, the side to move has lost, in check or not.
    pub fn has_legal_move(&self) -> bool {
        let mut found = false;
        self.destinations::<ALL>(Bitboard::FULL, |_, _, points| found |= points.any());
        found
    }

    /// Whether `mv`, which may be any pair of points, is legal.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.piece_at(mv.from()).is_some_and(|piece| {
            piece.side == self.turn()
                && (self.reach::<ALL>(piece, mv.from()) & !self.side(piece.side)).contains(mv.to())
                && self.checks_after(mv).is_empty()
        })
    }

    /// The number of move sequences of length `depth`: the standard test of a generator.
    pub fn perft(&self, depth: u32) -> u64 {
        let kernel = Kernel::fastest();
        match depth {
            0 => 1,
            1 => self.count_moves(),
            2 => self
                .moves()
                .map(|mv| {
                    kernel.run(
                        #[inline(always)]
                        || self.after(mv).count_moves(),
                    )
                })
                .sum(),
            _ => self.moves().map(|mv| self.after(mv).perft(depth - 1)).sum(),
        }
    }

    #[inline(always)]
    fn count_moves(&self) -> u64 {
        let mut count = 0;
        self.destinations::<ALL>(Bitboard::FULL, |_, _, points| count += points.len());
        count.into()
    }

    /// The enemy pieces that would attack the mover's general after `mv`.
    #[inline]
    pub fn checks_after(&self, mv: Move) -> Bitboard {
        let from = Bitboard::of(mv.from());
        let to = Bitboard::of(mv.to());
        let general = self.general(self.turn());
        let general = if general == mv.from() { mv.to() } else { general };
        self.checks_on(general, !self.turn(), self.occupied() & !from | to) & !to
    }

    /// Calls `visit` with each piece of the side to move and the `targets` it may legally reach.
    #[inline(always)]
    fn destinations<const WANTED: u8>(
        &self,
        targets: Bitboard,
        mut visit: impl FnMut(Kind, Square, Bitboard),
    ) {
        let side = self.turn();
        let targets = targets & !self.side(side);
        if self.in_check() {
            return self.evasions(targets, &mut visit);
        }
        let Exposure { pinned, screens } = self.exposure();
        macro_rules! visit_each {
            ($($kind:ident),*) => {$(
                for from in self.pieces(side, Kind::$kind) {
                    let points = self.reach::<WANTED>(Piece::new(side, Kind::$kind), from) & targets;
                    let safe = if pinned.contains(from) && points.any() {
                        self.safe_points(from, points)
                    } else {
                        points & !screens
                    };
                    visit(Kind::$kind, from, safe);
                }
            )*};
        }
        visit_each!(Chariot, Cannon, Horse, Soldier);
        if WANTED != CAPTURES || (targets & Bitboard::half(side)).any() {
            visit_each!(Elephant, Advisor, General);
        }
    }

    /// A check is met by moving the general, taking the checker, standing in its way, or moving a
    /// cannon's screen. Only such moves are worth testing.
    fn evasions(&self, targets: Bitboard, visit: &mut impl FnMut(Kind, Square, Bitboard)) {
        let side = self.turn();
        let general = self.general(self.turn());
        let Some(checker) = self.checkers().first() else { return };
        let path = match self.kind_at(checker) {
            Some(Kind::Horse) => Bitboard::of(attacks::horse_leg(checker, general)),
            _ => attacks::between(general, checker),
        };
        let movers = path | Bitboard::of(general);
        let remedies = path | Bitboard::of(checker);
        for from in self.side(side) {
            let Some(kind) = self.kind_at(from) else { continue };
            let wanted = if movers.contains(from) { targets } else { targets & remedies };
            let points = self.reach::<ALL>(Piece::new(side, kind), from) & wanted;
            if points.any() {
                visit(kind, from, self.safe_points(from, points));
            }
        }
    }

    /// Where `piece` could go by its own rule of movement, counting points that friends hold.
    #[inline(always)]
    fn reach<const WANTED: u8>(&self, piece: Piece, from: Square) -> Bitboard {
        let occupied = self.occupied();
        let attacked = attacks::of(piece, from, occupied);
        match piece.kind {
            Kind::Cannon if WANTED == CAPTURES => attacked & occupied,
            Kind::Cannon if WANTED == QUIET => attacks::chariot(from, occupied) & !occupied,
            Kind::Cannon => attacked & occupied | attacks::chariot(from, occupied) & !occupied,
            _ => attacked,
        }
    }

    fn safe_points(&self, from: Square, points: Bitboard) -> Bitboard {
        points.into_iter().filter(|&to| self.checks_after(Move::new(from, to)).is_empty()).collect()
    }

    #[inline(always)]
    fn exposure(&self) -> Exposure {
        let general = self.general(self.turn());
        let enemy = !self.turn();
        let mut exposure = Exposure { pinned: Bitboard::of(general), screens: Bitboard::EMPTY };
        let in_line = attacks::lines_through(general) & self.side(enemy);
        for sniper in in_line & (self.kind(Kind::Chariot) | self.kind(Kind::General)) {
            let shields = attacks::between(general, sniper) & self.occupied();
            if shields.len() == 1 {
                exposure.pinned |= shields;
            }
        }
        for cannon in in_line & self.kind(Kind::Cannon) {
            let path = attacks::between(general, cannon);
            match (path & self.occupied()).len() {
                0 => exposure.screens |= path,
                2 => exposure.pinned |= path,
                _ => {}
            }
        }
        let horses = self.pieces(enemy, Kind::Horse);
        for horse in attacks::horses_attacking(general, Bitboard::EMPTY) & horses {
            exposure.pinned |= Bitboard::of(attacks::horse_leg(horse, general));
        }
        exposure
    }
}
