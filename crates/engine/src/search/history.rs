//! What a thread has learnt of which moves tend to be good, and of how the evaluation errs.

use std::iter::repeat;

use super::Margins;
use crate::policy::LastMoves;
use crate::{Slot, boxed};
use xiangqi_rules::board::{Kind, Move, Piece, Position, Side, Square};

/// No count passes this in either direction.
const LIMIT: i32 = 16_384;
const CORRECTIONS: usize = 1 << 13;
/// Counts to one hundredth of a soldier, with a weight of 1.
const CORRECTION_GRAIN: i32 = 64 * 256;

pub(super) struct History {
    /// By side, origin and destination.
    quiet: Box<[[[i16; Square::COUNT]; Square::COUNT]; 2]>,
    /// For the last move and the one before: by where it landed, and where this one does.
    continuation: Box<[[i16; Slot::COUNT / 2]; 2 * Slot::COUNT]>,
    /// By where the move lands, and what it takes.
    capture: Box<[[i16; Kind::ALL.len()]; Slot::COUNT]>,
    /// By the hashes of [`patterns`], and the side to move.
    correction: Box<[[[i16; 2]; CORRECTIONS]; PATTERNS]>,
}

/// History gravity: moves `count` by `bonus`, and by less near the limit, so that old lessons fade.
#[inline]
fn nudge(count: &mut i16, bonus: i32) {
    *count += (bonus - i32::from(*count) * bonus.abs() / LIMIT) as i16;
}

#[inline]
fn mover(position: &Position, mv: Move) -> Piece {
    Piece::new(position.turn(), position.kind_at(mv.from()).unwrap_or(Kind::General))
}

/// The rows of the continuation history. Each is about one side's moves, so it leaves out the
/// other's slots and fills half as many lines of the cache.
#[inline]
fn continuations([last, before]: LastMoves) -> [usize; 2] {
    [last.index(), Slot::COUNT + before.index()]
}

const PATTERNS: usize = 5;

/// Parts of a position that outlast many moves, so that an error in judging them does too. The
/// last is the two moves that led to it, whose tactics the evaluation may miss again.
#[inline]
fn patterns(position: &Position, last_moves: LastMoves) -> [usize; PATTERNS] {
    let kind = |kind| position.kind(kind);
    let guards = kind(Kind::General) | kind(Kind::Advisor) | kind(Kind::Elephant);
    let attackers = kind(Kind::Chariot) | kind(Kind::Horse) | kind(Kind::Cannon);
    let of = |side| attackers & position.side(side);
    let hash = |number: u64| (number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 51) as usize;
    let [soldiers, guards, red, black] =
        [kind(Kind::Soldier), guards, of(Side::Red), of(Side::Black)].map(|points| {
            let folded = points.bits() as u64
                ^ ((points.bits() >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            hash(folded ^ folded >> 32)
        });
    let moves = last_moves[0].index() * Slot::COUNT + last_moves[1].index();
    [soldiers, guards, red, black, hash(moves as u64)]
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            quiet: boxed(repeat([[0; Square::COUNT]; Square::COUNT])),
            continuation: boxed(repeat([0; Slot::COUNT / 2])),
            capture: boxed(repeat([0; Kind::ALL.len()])),
            correction: boxed(repeat([[0; 2]; CORRECTIONS])),
        }
    }

    #[inline]
    pub(super) fn of_quiet(&self, position: &Position, last_moves: LastMoves, mv: Move) -> i32 {
        self.of_piece(mover(position, mv), mv.from(), last_moves)(mv.to())
    }

    /// The record of each quiet move of `piece` on `from`, by where it lands.
    #[inline(always)]
    pub(super) fn of_piece(
        &self,
        piece: Piece,
        from: Square,
        last_moves: LastMoves,
    ) -> impl Fn(Square) -> i32 {
        let alone = &self.quiet[piece.side.index()][from.index()];
        let [answers, sequels] = continuations(last_moves).map(|row| &self.continuation[row]);
        move |to| {
            let slot = Slot::new(piece, to).index() / 2;
            i32::from(alone[to.index()]) + i32::from(answers[slot]) + i32::from(sequels[slot])
        }
    }

    #[inline]
    pub(super) fn of_capture(&self, position: &Position, mv: Move, victim: Kind) -> i32 {
        self.capture[Slot::landing(position, mv).index()][victim.index()].into()
    }

    /// Credits `mv` with `bonus`, which is negative for a move that failed.
    #[inline]
    pub(super) fn reward(
        &mut self,
        position: &Position,
        last_moves: LastMoves,
        mv: Move,
        bonus: i32,
    ) {
        let slot = Slot::landing(position, mv).index();
        if let Some(victim) = position.kind_at(mv.to()) {
            return nudge(&mut self.capture[slot][victim.index()], bonus);
        }
        nudge(&mut self.quiet[position.turn().index()][mv.from().index()][mv.to().index()], bonus);
        for row in continuations(last_moves) {
            nudge(&mut self.continuation[row][slot / 2], bonus);
        }
    }

    /// Credits the quiet move that led to `position`, without regard to what came before it.
    #[inline]
    pub(super) fn reward_last(&mut self, position: &Position, mv: Move, bonus: i32) {
        let counts = &mut self.quiet[(!position.turn()).index()];
        nudge(&mut counts[mv.from().index()][mv.to().index()], bonus);
    }

    /// Credits the latest move of `last_moves` as an answer to the one before.
    #[inline]
    pub(super) fn reward_answer(&mut self, [answer, earlier]: LastMoves, bonus: i32) {
        nudge(&mut self.continuation[earlier.index()][answer.index() / 2], bonus);
    }

    /// By how much searches of positions like this one have beaten their evaluation.
    #[inline]
    pub(super) fn correction(
        &self,
        position: &Position,
        last_moves: LastMoves,
        margins: &Margins,
    ) -> i32 {
        let patterns = patterns(position, last_moves);
        let count = |n: usize| i32::from(self.correction[n][patterns[n]][position.turn().index()]);
        let of_pieces = count(0) + count(1) + count(2) + count(3);
        (of_pieces * margins.correction_weight + count(4) * margins.correction_of_moves)
            / CORRECTION_GRAIN
    }

    /// `lesson` grows with the evaluation's error and with the depth that showed it.
    pub(super) fn correct(&mut self, position: &Position, last_moves: LastMoves, lesson: i32) {
        let bonus = lesson.clamp(-LIMIT / 4, LIMIT / 4);
        for (table, index) in self.correction.iter_mut().zip(patterns(position, last_moves)) {
            nudge(&mut table[index][position.turn().index()], bonus);
        }
    }
}
