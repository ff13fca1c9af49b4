//! Hands out a position's moves, the likeliest first, and generates no more than is asked for.

use arrayvec::ArrayVec;

use super::history::History;
use super::queue::Queue;
use super::{Margins, exchange};
use crate::policy::{Checks, LastMoves, Policy, Scene};
use crate::table::Table;
use xiangqi_rules::board::{Bitboard, Move, Piece, Position};
use xiangqi_rules::processor::Kernel;

/// What moves are ranked by.
#[derive(Clone, Copy)]
pub(super) struct Advice<'a> {
    pub(super) history: &'a History,
    pub(super) policy: &'a Policy,
    pub(super) margins: &'a Margins,
    pub(super) table: &'a Table,
    pub(super) salt: u64,
}

impl Advice<'_> {
    /// Asks for the table's entry after `mv` as soon as the move is likely to be searched, since
    /// memory takes longer to answer than the move takes to check and to make.
    #[inline(always)]
    fn expect(&self, position: &Position, mv: Move) {
        self.table.prefetch(position.key_after(mv) ^ self.salt);
    }
}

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

/// Which quiet moves are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Quiets {
    All,
    Checks,
    None,
}

pub(super) struct MovePicker {
    stage: Stage,
    tt_move: Option<Move>,
    killer: Option<Move>,
    last_moves: LastMoves,
    quiets: Quiets,
    /// The priority of the first quiet move, and by how much the latest falls short of it.
    favourite: Option<i32>,
    doubt: i32,
    /// Once quiet moves have been found: where the enemy attacks, which is all that they risk.
    attacked: Bitboard,
    waiting: Queue,
    /// The best first.
    bad_captures: ArrayVec<Move, 64>,
    bad_captures_taken: usize,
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
            quiets: Quiets::All,
            favourite: None,
            doubt: 0,
            attacked: Bitboard::FULL,
            waiting: Queue::new(),
            bad_captures: ArrayVec::new(),
            bad_captures_taken: 0,
        }
    }

    #[inline]
    pub(super) fn skip_quiets(&mut self) {
        self.quiets = Quiets::None;
    }

    #[inline]
    pub(super) fn skip_quiets_but_checks(&mut self) {
        self.quiets = Quiets::Checks;
        self.killer = None;
    }

    /// How much less promising than the likeliest quiet move the latest one is.
    #[inline]
    pub(super) fn doubt(&self) -> i32 {
        self.doubt
    }

    /// Whether the piece that makes the quiet move `mv` might be taken.
    #[inline]
    pub(super) fn is_risky(&self, mv: Move) -> bool {
        self.attacked.contains(mv.to())
    }

    /// Whether only captures that lose material are left.
    #[inline]
    pub(super) fn is_at_bad_captures(&self) -> bool {
        self.stage == Stage::BadCaptures
    }

    #[inline(always)]
    pub(super) fn next(&mut self, position: &Position, advice: Advice) -> Option<Move> {
        loop {
            let (found, then) = match self.stage {
                Stage::TtMove => {
                    let tt_move = self.tt_move.inspect(|&mv| advice.expect(position, mv));
                    (tt_move.filter(|&mv| position.is_legal(mv)), Stage::FindCaptures)
                }
                Stage::FindCaptures => {
                    self.find_captures(position, advice.history);
                    (None, Stage::GoodCaptures)
                }
                Stage::GoodCaptures => match self.good_capture(position, advice) {
                    None => (None, Stage::Killer),
                    found => return found,
                },
                Stage::Killer | Stage::FindQuiets | Stage::Quiets
                    if self.quiets == Quiets::None =>
                {
                    (None, Stage::BadCaptures)
                }
                Stage::Killer => {
                    let is_quiet = |mv: &Move| position.kind_at(mv.to()).is_none();
                    let killer =
                        self.killer.filter(is_quiet).inspect(|&mv| advice.expect(position, mv));
                    (killer.filter(|&mv| position.is_legal(mv)), Stage::FindQuiets)
                }
                Stage::FindQuiets => {
                    if position.in_check() || self.quiets == Quiets::Checks {
                        self.find_few_quiets(position, advice.history);
                    } else {
                        self.find_quiets(position, advice);
                    }
                    (None, Stage::Quiets)
                }
                Stage::Quiets => match self.next_quiet().inspect(|&mv| advice.expect(position, mv))
                {
                    None => (None, Stage::BadCaptures),
                    found if found == self.tt_move || found == self.killer => continue,
                    found => return found,
                },
                Stage::BadCaptures => {
                    self.bad_captures_taken += 1;
                    return self.bad_captures.get(self.bad_captures_taken - 1).copied();
                }
            };
            self.stage = then;
            if found.is_some() {
                return found;
            }
        }
    }

    #[inline(never)]
    fn find_captures(&mut self, position: &Position, history: &History) {
        Kernel::fastest().run(
            #[inline(always)]
            || {
                position.captures(
                    #[inline(always)]
                    |_, from, points| {
                        for to in points {
                            let mv = Move::new(from, to);
                            let victim = position.kind_at(to);
                            let learnt =
                                victim.map_or(0, |victim| history.of_capture(position, mv, victim));
                            self.waiting.push(mv, 32 * exchange::worth(victim) + learnt / 2);
                        }
                    },
                )
            },
        );
    }

    fn good_capture(&mut self, position: &Position, advice: Advice) -> Option<Move> {
        while let Some((mv, _)) = self.waiting.pop() {
            if Some(mv) == self.tt_move {
                continue;
            }
            advice.expect(position, mv);
            if exchange::see_at_least(position, mv, -advice.margins.even_exchange) {
                return Some(mv);
            }
            self.bad_captures.push(mv);
        }
        None
    }

    #[inline(always)]
    fn next_quiet(&mut self) -> Option<Move> {
        let (mv, priority) = self.waiting.pop()?;
        self.doubt = *self.favourite.get_or_insert(priority) - priority;
        Some(mv)
    }

    /// The ways out of check, or else the checks. They are too few to be worth asking the policy.
    #[inline(never)]
    fn find_few_quiets(&mut self, position: &Position, history: &History) {
        let checks = (!position.in_check()).then(|| Checks::new(position));
        position.quiet_moves(|kind, from, mut points| {
            if let Some(checks) = checks.as_ref().filter(|checks| !checks.masks.contains(from)) {
                points &= checks.of(kind);
            }
            for to in points {
                let record =
                    history.of_piece(Piece::new(position.turn(), kind), from, self.last_moves);
                self.waiting.push(Move::new(from, to), record(to));
            }
        });
    }

    #[inline(never)]
    fn find_quiets(&mut self, position: &Position, advice: Advice) {
        let Advice { history, policy, margins, .. } = advice;
        Kernel::fastest().run(
            #[inline(always)]
            || {
                let scene = Scene::new(position, self.last_moves);
                self.attacked = scene.attacked();
                let units = policy.read(&scene);
                position.quiet_moves(
                    #[inline(always)]
                    |kind, from, points| {
                        let piece = Piece::new(position.turn(), kind);
                        let record = history.of_piece(piece, from, self.last_moves);
                        let promise = policy.of_piece(&units, &scene, kind, from);
                        for to in points {
                            let priority =
                                record(to) + ((promise(to) * margins.order_promise) >> 2);
                            self.waiting.push(Move::new(from, to), priority);
                        }
                    },
                );
            },
        );
    }
}
