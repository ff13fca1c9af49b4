//! The moves that lead from the game's last capture to the position being searched.

use arrayvec::ArrayVec;

use crate::Slot;
use crate::policy::LastMoves;
use crate::score::MAX_PLY;
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::{CheckTally, Judge, MoveLimit, Ruling, rule_on_repetition};

/// What the search notes at one ply.
#[derive(Clone, Default)]
pub(super) struct Frame {
    /// The move that led here, or `None` for a null move.
    pub(super) last: Option<Move>,
    pub(super) last_moves: LastMoves,
    /// Plies since a capture or a null move, across which no position repeats.
    reversible: usize,
    pub(super) checks: CheckTally,
    /// The static score, unless in check.
    pub(super) estimate: Option<i32>,
    /// By how many plies the search of this position has been cut short, until that is looked at.
    pub(super) reduction: i32,
    pub(super) killer: Option<Move>,
    /// How many positions at this ply were refuted since their grandparent began.
    pub(super) cutoffs: u32,
    /// The best line from here.
    pub(super) pv: ArrayVec<Move, MAX_PLY>,
}

pub(super) struct Path {
    pub(super) frames: Vec<Frame>,
    /// The key of each position, and the move that was played in it.
    keys: Vec<u64>,
    moves: Vec<Move>,
    /// Where the root is in `keys`.
    root: usize,
}

impl Path {
    pub(super) fn new() -> Self {
        let frames = vec![Frame::default(); MAX_PLY + 3];
        Self { frames, keys: Vec::new(), moves: Vec::new(), root: 0 }
    }

    pub(super) fn start(&mut self, judge: &Judge) {
        let played = judge.moves().len();
        self.root = played.min(judge.position().quiet_plies().into());
        let first = played - self.root;
        self.keys.clear();
        self.keys.extend(judge.positions()[first..].iter().map(Position::key));
        self.keys.resize(self.root + self.frames.len(), 0);
        self.moves.clear();
        self.moves.extend(&judge.moves()[first..]);
        let general = judge.position().general(judge.position().turn());
        self.moves.resize(self.keys.len(), Move::new(general, general));

        let earlier =
            |back| played.checked_sub(back).map(|i| (&judge.positions()[i], judge.moves()[i]));
        let slot =
            |back| earlier(back).map_or(Slot::default(), |(from, mv)| Slot::landing(from, mv));
        self.frames[0] = Frame {
            last: judge.moves().last().copied(),
            last_moves: [slot(1), slot(2)],
            reversible: self.root,
            checks: judge.checks(),
            ..Frame::default()
        };
        self.frames[1].killer = None;
    }

    /// Notes that `mv`, or a null move, is played at `ply`, where the position is `position`.
    #[inline]
    pub(super) fn step(&mut self, ply: usize, position: &Position, mv: Option<Move>) {
        let Frame { last_moves, reversible, .. } = self.frames[ply];
        let next = &mut self.frames[ply + 1];
        next.last = mv;
        next.last_moves =
            [mv.map_or(Slot::default(), |mv| Slot::landing(position, mv)), last_moves[0]];
        next.reversible = 0;
        next.reduction = 0;
        if let Some(mv) = mv.filter(|mv| position.kind_at(mv.to()).is_none()) {
            next.reversible = reversible + 1;
            self.keys[self.root + ply] = position.key();
            self.moves[self.root + ply] = mv;
        }
    }

    /// Notes that the last step led to `position`, and returns the plies that the move limit leaves.
    #[inline]
    pub(super) fn arrive(&mut self, ply: usize, position: &Position, limit: MoveLimit) -> u16 {
        let checks = self.frames[ply - 1].checks.after(position);
        self.frames[ply].checks = checks;
        limit.plies_left(position, checks)
    }

    /// The ruling that repeating `position` leads to. The judge waits for a third occurrence, but
    /// a cycle that lies wholly in the search could be played again, so it is ruled on at once;
    /// so is any cycle, for a player too `short_sighted` to see the third occurrence coming.
    #[inline]
    pub(super) fn repetition(
        &self,
        ply: usize,
        position: &Position,
        short_sighted: bool,
    ) -> Option<Ruling> {
        let now = self.root + ply;
        let earlier = (2..=self.frames[ply].reversible / 2).map(|moves| now - 2 * moves);
        let mut occurrences = earlier.filter(|&index| self.keys[index] == position.key());
        let latest = occurrences.next()?;
        let first = match occurrences.next() {
            Some(first) => first,
            None if latest > self.root || short_sighted => latest,
            None => return None,
        };
        Some(rule_on_repetition(position, &self.moves[first..now]))
    }

    /// Whether the game has passed through a position with `key` since its last capture.
    pub(super) fn has_been_played(&self, key: u64) -> bool {
        self.keys[..self.root].contains(&key)
    }

    /// Makes the best line at `ply` be `mv` and then the best line of the next ply.
    pub(super) fn update_pv(&mut self, ply: usize, mv: Move) {
        if let [frame, next, ..] = &mut self.frames[ply..] {
            frame.pv.clear();
            frame.pv.push(mv);
            frame.pv.extend(next.pv.iter().copied());
        }
    }

    /// Whether the side to move stands better than it did a move ago.
    #[inline]
    pub(super) fn is_improving(&self, ply: usize) -> bool {
        let back = |plies| self.frames[ply.checked_sub(plies)?].estimate;
        back(0).is_some_and(|now| back(2).or_else(|| back(4)).is_none_or(|before| now > before))
    }
}
