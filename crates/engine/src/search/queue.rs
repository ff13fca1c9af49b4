//! Moves that wait to be tried, the one of highest priority first.
//!
//! Most are never asked for, so nothing is sorted. Each request scans all the priorities, which
//! takes a few vector instructions and no branch that depends on them.

use arrayvec::ArrayVec;

use xiangqi_rules::board::Move;

/// No position has more moves.
const CAPACITY: usize = 128;
const PLACE_BITS: u32 = CAPACITY.ilog2();
const LANES: usize = 8;
const TAKEN: i32 = i32::MIN;

pub(super) struct Queue {
    moves: ArrayVec<Move, CAPACITY>,
    /// Each priority above its move's place, so that the maximum says both.
    ranks: ArrayVec<[i32; LANES], { CAPACITY / LANES }>,
    left: usize,
}

impl Queue {
    #[inline]
    pub(super) fn new() -> Self {
        Self { moves: ArrayVec::new(), ranks: ArrayVec::new(), left: 0 }
    }

    /// `priority` has at most 24 bits besides its sign.
    #[inline(always)]
    pub(super) fn push(&mut self, mv: Move, priority: i32) {
        let place = self.moves.len();
        if place.is_multiple_of(LANES) {
            self.ranks.push([TAKEN; LANES]);
        }
        self.ranks.as_flattened_mut()[place] = priority << PLACE_BITS | place as i32;
        self.moves.push(mv);
        self.left += 1;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(Move, i32)> {
        self.left = self.left.checked_sub(1)?;
        let mut lanes = [TAKEN; LANES];
        for ranks in &self.ranks {
            for (lane, &rank) in lanes.iter_mut().zip(ranks) {
                *lane = rank.max(*lane);
            }
        }
        let best = lanes.into_iter().fold(TAKEN, i32::max);
        let place = best as usize % CAPACITY;
        self.ranks.as_flattened_mut()[place] = TAKEN;
        let mv = self.moves[place];
        if self.left == 0 {
            self.moves.clear();
            self.ranks.clear();
        }
        Some((mv, best >> PLACE_BITS))
    }
}

#[cfg(test)]
mod tests {
    use super::Queue;
    use xiangqi_rules::board::Position;

    #[test]
    fn moves_come_out_by_priority_and_an_emptied_queue_fills_again() {
        let mut random = fastrand::Rng::with_seed(0);
        let mut queue = Queue::new();
        for count in 0..=44 {
            let ranked = |mv| (mv, random.i32(-9_000_000..9_000_000));
            let mut moves: Vec<_> = Position::start().moves().take(count).map(ranked).collect();
            moves.iter().for_each(|&(mv, priority)| queue.push(mv, priority));
            moves.sort_by_key(|&(_, priority)| -priority);
            assert_eq!(std::iter::from_fn(|| queue.pop()).collect::<Vec<_>>(), moves);
        }
    }
}
