//! What a thread has learnt of which moves tend to be good, and of how the evaluation errs.

use crate::Slot;
use xiangqi_rules::board::{Kind, Move, Piece, Position, Side, Square};

/// No count passes this in either direction.
const LIMIT: i32 = 16_384;
const CORRECTIONS: usize = 1 << 13;
/// Counts to one hundredth of a soldier.
const CORRECTION_GRAIN: i32 = 256;

/// Where the last two moves landed, the latest first.
pub(super) type LastMoves = [Slot; 2];

pub(super) struct History {
    /// By side, origin and destination.
    quiet: Box<[[[i16; Square::COUNT]; Square::COUNT]; 2]>,
    /// By where an earlier move landed, and where this one does.
    continuation: Box<[[i16; Slot::COUNT]; Slot::COUNT]>,
    /// By where the move lands, and what it takes.
    capture: Box<[[i16; Kind::ALL.len()]; Slot::COUNT]>,
    /// By the hashes of [`patterns`], and the side to move.
    correction: Box<[[[i16; 2]; CORRECTIONS]; PATTERNS]>,
}

/// Builds a table on the heap, since it may not fit on the stack.
fn table<T: Clone, const N: usize>(row: T) -> Box<[T; N]> {
    vec![row; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N rows"))
}

/// History gravity: moves `count` by `bonus`, and by less near the limit, so that old lessons fade.
#[inline]
fn nudge(count: &mut i16, bonus: i32) {
    *count += (bonus - i32::from(*count) * bonus.abs() / LIMIT) as i16;
}

/// The piece that `mv` moves, on the point where it lands.
#[inline]
pub(super) fn landing(position: &Position, mv: Move) -> Slot {
    Slot::new(mover(position, mv), mv.to())
}

#[inline]
fn mover(position: &Position, mv: Move) -> Piece {
    Piece::new(position.turn(), position.kind_at(mv.from()).unwrap_or(Kind::General))
}

const PATTERNS: usize = 4;

/// Parts of a position that outlast many moves, so that an error in judging them does too.
#[inline]
fn patterns(position: &Position) -> [usize; PATTERNS] {
    let kind = |kind| position.kind(kind);
    let guards = kind(Kind::General) | kind(Kind::Advisor) | kind(Kind::Elephant);
    let attackers = kind(Kind::Chariot) | kind(Kind::Horse) | kind(Kind::Cannon);
    let of = |side| attackers & position.side(side);
    [kind(Kind::Soldier), guards, of(Side::Red), of(Side::Black)].map(|points| {
        let folded = points.bits() as u64
            ^ ((points.bits() >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        ((folded ^ folded >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 51) as usize
    })
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            quiet: table([[0; Square::COUNT]; Square::COUNT]),
            continuation: table([0; Slot::COUNT]),
            capture: table([0; Kind::ALL.len()]),
            correction: table([[0; 2]; CORRECTIONS]),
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
        let [answers, sequels] = last_moves.map(|earlier| &self.continuation[earlier.index()]);
        move |to| {
            let slot = Slot::new(piece, to).index();
            i32::from(alone[to.index()]) + i32::from(answers[slot]) + i32::from(sequels[slot])
        }
    }

    #[inline]
    pub(super) fn of_capture(&self, position: &Position, mv: Move, victim: Kind) -> i32 {
        self.capture[landing(position, mv).index()][victim.index()].into()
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
        let slot = landing(position, mv).index();
        if let Some(victim) = position.kind_at(mv.to()) {
            return nudge(&mut self.capture[slot][victim.index()], bonus);
        }
        nudge(&mut self.quiet[position.turn().index()][mv.from().index()][mv.to().index()], bonus);
        for earlier in last_moves {
            nudge(&mut self.continuation[earlier.index()][slot], bonus);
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
        nudge(&mut self.continuation[earlier.index()][answer.index()], bonus);
    }

    /// By how much searches of positions like this one have beaten their evaluation.
    #[inline]
    pub(super) fn correction(&self, position: &Position) -> i32 {
        let counts = self.correction.iter().zip(patterns(position));
        let turn = position.turn().index();
        counts.map(|(table, index)| i32::from(table[index][turn])).sum::<i32>() / CORRECTION_GRAIN
    }

    pub(super) fn correct(&mut self, position: &Position, error: i32, depth: i32) {
        let bonus = (error * depth * 2).clamp(-LIMIT / 4, LIMIT / 4);
        for (table, index) in self.correction.iter_mut().zip(patterns(position)) {
            nudge(&mut table[index][position.turn().index()], bonus);
        }
    }
}
