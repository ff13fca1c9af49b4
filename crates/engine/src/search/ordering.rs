//! Hands out a position's moves, the likeliest first, and generates no more than is asked for.

use arrayvec::ArrayVec;

use super::exchange;
use super::history::{History, LastMoves};
use xiangqi_rules::board::{Bitboard, Kind, Move, Piece, Position, Square, attacks};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TtMove,
    FindCaptures,
    GoodCaptures,
    Killer,
    FindQuiets,
    Quiets,
    BadCaptures,
}

/// A move below its priority in one integer, so that the best of a list is its maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(i32);

impl Ranked {
    #[inline]
    fn new(mv: Move, priority: i32) -> Self {
        Self(priority << 14 | (mv.from().index() << 7 | mv.to().index()) as i32)
    }

    #[inline]
    fn mv(self) -> Move {
        let square = |bits: i32| Square::from_index(bits as usize & 127);
        Move::new(square(self.0 >> 7), square(self.0))
    }
}

pub(super) struct MovePicker {
    stage: Stage,
    tt_move: Option<Move>,
    killer: Option<Move>,
    last_moves: LastMoves,
    wants_quiets: bool,
    waiting: ArrayVec<Ranked, 128>,
    bad_captures: ArrayVec<Ranked, 64>,
}

impl MovePicker {
    /// `tt_move` comes from the transposition table, and `killer` refuted a sibling position.
    /// Neither need be legal.
    #[inline]
    pub(super) fn new(tt_move: Option<Move>, killer: Option<Move>, last_moves: LastMoves) -> Self {
        Self {
            stage: Stage::TtMove,
            tt_move,
            killer: if killer == tt_move { None } else { killer },
            last_moves,
            wants_quiets: true,
            waiting: ArrayVec::new(),
            bad_captures: ArrayVec::new(),
        }
    }

    #[inline]
    pub(super) fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    /// Whether only captures that lose material are left.
    #[inline]
    pub(super) fn is_at_bad_captures(&self) -> bool {
        self.stage == Stage::BadCaptures
    }

    #[inline(always)]
    pub(super) fn next(&mut self, position: &Position, history: &History) -> Option<Move> {
        loop {
            let (found, then) = match self.stage {
                Stage::TtMove => {
                    (self.tt_move.filter(|&mv| position.is_legal(mv)), Stage::FindCaptures)
                }
                Stage::FindCaptures => {
                    self.find_captures(position, history);
                    (None, Stage::GoodCaptures)
                }
                Stage::GoodCaptures => match self.good_capture(position) {
                    None => (None, Stage::Killer),
                    found => return found,
                },
                Stage::Killer | Stage::FindQuiets | Stage::Quiets if !self.wants_quiets => {
                    (None, Stage::BadCaptures)
                }
                Stage::Killer => {
                    let is_quiet = |mv: &Move| position.kind_at(mv.to()).is_none();
                    let killer = self.killer.filter(is_quiet);
                    (killer.filter(|&mv| position.is_legal(mv)), Stage::FindQuiets)
                }
                Stage::FindQuiets => {
                    self.find_quiets(position, history);
                    (None, Stage::Quiets)
                }
                Stage::Quiets => match take_best(&mut self.waiting).map(Ranked::mv) {
                    None => (None, Stage::BadCaptures),
                    found if found == self.tt_move || found == self.killer => continue,
                    found => return found,
                },
                Stage::BadCaptures => return take_best(&mut self.bad_captures).map(Ranked::mv),
            };
            self.stage = then;
            if found.is_some() {
                return found;
            }
        }
    }

    #[inline(never)]
    fn find_captures(&mut self, position: &Position, history: &History) {
        position.captures(
            #[inline(always)]
            |_, from, points| {
                for to in points {
                    let mv = Move::new(from, to);
                    let victim = position.kind_at(to);
                    let learnt =
                        victim.map_or(0, |victim| history.of_capture(position, mv, victim));
                    self.waiting.push(Ranked::new(mv, 32 * exchange::worth(victim) + learnt / 2));
                }
            },
        );
    }

    fn good_capture(&mut self, position: &Position) -> Option<Move> {
        /// Lets a cannon be given for a horse.
        const EVEN: i32 = -30;
        while let Some(ranked) = take_best(&mut self.waiting) {
            if Some(ranked.mv()) == self.tt_move {
                continue;
            }
            if exchange::see_at_least(position, ranked.mv(), EVEN) {
                return Some(ranked.mv());
            }
            self.bad_captures.push(ranked);
        }
        None
    }

    #[inline(never)]
    fn find_quiets(&mut self, position: &Position, history: &History) {
        /// Mates are sudden in this game, so a check is tried before its record has earned it.
        const CHECK_BONUS: i32 = 8000;
        let checks = checking_points(position);
        position.quiet_moves(
            #[inline(always)]
            |kind, from, points| {
                let learnt =
                    history.of_piece(Piece::new(position.turn(), kind), from, self.last_moves);
                for to in points {
                    let bonus = CHECK_BONUS * i32::from(checks[kind.index()].contains(to));
                    self.waiting.push(Ranked::new(Move::new(from, to), learnt(to) + bonus));
                }
            },
        );
    }
}

/// For each kind, the points from which it would attack the other general as things stand.
#[inline]
fn checking_points(position: &Position) -> [Bitboard; Kind::ALL.len()] {
    let general = position.general(!position.turn());
    let occupied = position.occupied();
    let mut points = [Bitboard::EMPTY; Kind::ALL.len()];
    points[Kind::Horse.index()] = attacks::horses_attacking(general, occupied);
    points[Kind::Chariot.index()] = attacks::chariot(general, occupied);
    points[Kind::Cannon.index()] = attacks::cannon(general, occupied);
    points[Kind::Soldier.index()] = attacks::soldiers_attacking(position.turn(), general);
    points
}

#[inline]
fn take_best<const N: usize>(list: &mut ArrayVec<Ranked, N>) -> Option<Ranked> {
    let mut best = list.pop()?;
    // Branch-free: which of two moves ranks higher cannot be predicted.
    for other in list {
        let lower = best.min(*other);
        best = best.max(*other);
        *other = lower;
    }
    Some(best)
}
