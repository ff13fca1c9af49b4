//! A game in progress: moves, clocks, offers and the result.

mod scoresheet;
mod state;
#[cfg(test)]
mod tests;

pub use scoresheet::Scoresheet;
pub use state::{MatchState, Offer, OfferKind};

use super::{Clock, Cursor, TimeControl};
use crate::board::{Move, Position, Refusal, Side};
use crate::judge::{Judge, Reason, Ruling, Warning};

/// Why a [`Match`] refused an action, which then has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatchError {
    /// There is a ruling.
    #[error("the game is over")]
    Over,
    /// The rules of movement forbid the move.
    #[error(transparent)]
    Illegal(#[from] Refusal),
    /// See [`Match::may_offer`].
    #[error("that cannot be offered now")]
    CannotOffer,
    /// The other side has no such offer open.
    #[error("nothing awaits that answer")]
    NothingToAnswer,
}

/// One game between two sides, whoever moves for them.
///
/// It has no clock of its own: `now` is milliseconds from any fixed moment. Time is lost only in
/// [`Match::call_time`], so call that before any action, and when [`Clock::next_second`] comes.
///
/// ```
/// use xiangqi_rules::game::{OfferKind, TimeControl};
/// use xiangqi_rules::{Judge, Match, MoveLimit, Outcome, Position, Side};
///
/// let moves = Judge::new(Position::start(), MoveLimit::Fifty);
/// let mut game = Match::new(moves, Some(TimeControl { minutes: 5, increment_seconds: 3 }));
/// game.play("h2e2".parse()?, 0)?;
/// game.make_offer(Side::Red, OfferKind::Draw, 4_000)?;
/// game.answer(Side::Black, OfferKind::Draw, false, 9_000)?;
/// assert!(game.call_time(300_000));
/// assert_eq!(game.ruling().map(|ruling| ruling.outcome), Some(Outcome::RedWins));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match<S = Cursor> {
    sheet: S,
    state: MatchState,
}

impl<S: Scoresheet> Match<S> {
    /// Starts after the moves on `sheet`. A record may stop past a repetition or the move limit,
    /// so only having no move is final there.
    pub fn new(sheet: S, time: Option<TimeControl>) -> Self {
        let mut game = Self::resume(sheet, MatchState::new(time));
        if !game.position().has_legal_move() {
            game.state.ruling = game.judge().ruling();
        }
        game.note_clock(0);
        game
    }

    /// Takes up a match that was stored, or that another machine rules.
    pub fn resume(sheet: S, state: MatchState) -> Self {
        Self { sheet, state }
    }

    /// Puts another machine's word in place of this match's own: its line of moves, which must
    /// have the same start, and its state. Stops at an illegal move.
    pub fn mirror(&mut self, moves: &[Move], state: MatchState) {
        let known = self.judge().moves();
        let shared = known.iter().zip(moves).take_while(|(a, b)| a == b).count();
        self.sheet.rewind(shared);
        for &mv in &moves[shared..] {
            if self.sheet.write(mv).is_err() {
                break;
            }
        }
        self.state = state;
    }

    /// The moves.
    pub fn sheet(&self) -> &S {
        &self.sheet
    }

    /// All else. A clock that is stored shows what it did at the last action or [`Match::run_clock`].
    pub fn state(&self) -> &MatchState {
        &self.state
    }

    /// The sheet's judge.
    pub fn judge(&self) -> &Judge {
        self.sheet.judge()
    }

    /// The position on the board.
    pub fn position(&self) -> &Position {
        self.judge().position()
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.position().turn()
    }

    /// The number of moves that stand.
    pub fn ply(&self) -> usize {
        self.sheet.ply()
    }

    /// `None` for a game without time.
    pub fn clock(&self) -> Option<Clock> {
        self.state.clock
    }

    /// How the game ended.
    pub fn ruling(&self) -> Option<Ruling> {
        self.state.ruling
    }

    /// Whether there is a ruling.
    pub fn is_over(&self) -> bool {
        self.state.ruling.is_some()
    }

    /// The offer that awaits an answer.
    pub fn open_offer(&self) -> Option<Offer> {
        self.state.offer.filter(|offer| !offer.declined)
    }

    /// What the side to move should know before it plays `mv`.
    pub fn warning(&self, mv: Move) -> Option<Warning> {
        if self.state.ignores_repetition { None } else { self.judge().warning(mv) }
    }

    /// From now on no repetition ends this game. The move limit still does.
    pub fn ignore_repetition(&mut self) {
        self.state.ignores_repetition = true;
    }

    /// Plays for the side to move, presses its clock, and ends the game if the judge says so.
    pub fn play(&mut self, mv: Move, now: u64) -> Result<(), MatchError> {
        let mover = self.turn();
        self.write(mv)?;
        if let Some(clock) = &mut self.state.clock {
            clock.press(mover, now);
        }
        self.note_clock(now);
        self.rule(now);
        Ok(())
    }

    /// Plays again a move that was taken back, and sets the clocks as they were after it.
    pub fn redo(&mut self, mv: Move, now: u64) -> Result<(), MatchError> {
        self.write(mv)?;
        self.restore_clock(now);
        self.rule(now);
        Ok(())
    }

    /// Goes back to the position after `ply` moves, with both clocks as they were when it arose,
    /// and withdraws any ruling. At the present ply only the ruling goes.
    pub fn take_back(&mut self, ply: usize, now: u64) {
        self.state.ruling = None;
        self.forget_offers();
        if ply < self.ply() {
            self.sheet.rewind(ply);
            self.restore_clock(now);
        } else {
            self.run_clock(now);
        }
    }

    /// Where an undo for `side` leads: the ply before its last move, if it has made one.
    pub fn before_last_move(&self, side: Side) -> Option<usize> {
        self.ply().checked_sub(if self.turn() == side { 2 } else { 1 })
    }

    /// `side` gives up, whoever is to move.
    pub fn resign(&mut self, side: Side, now: u64) -> Result<Ruling, MatchError> {
        if self.is_over() {
            return Err(MatchError::Over);
        }
        let ruling = Ruling::loss_for(side, Reason::Resignation);
        self.end(ruling, now);
        Ok(ruling)
    }

    /// Whether the offer makes sense, no other is open, and this one was not just declined.
    pub fn may_offer(&self, side: Side, kind: OfferKind) -> bool {
        let makes_sense = match kind {
            OfferKind::Undo => !self.is_over() && self.before_last_move(side).is_some(),
            OfferKind::Draw => !self.is_over(),
            OfferKind::Rematch => self.is_over(),
        };
        makes_sense && self.open_offer().is_none() && !self.state.declined.contains(&(side, kind))
    }

    /// Returns whether that is an agreement, as when both offer a draw. An agreed draw or undo is
    /// carried out, and a rematch is for the caller to start.
    pub fn make_offer(&mut self, by: Side, kind: OfferKind, now: u64) -> Result<bool, MatchError> {
        // Two players' undos are not the same thing.
        let is_mutual = kind != OfferKind::Undo
            && self.open_offer().is_some_and(|open| open.by != by && open.kind == kind);
        if is_mutual {
            self.answer(by, kind, true, now)?;
        } else if self.may_offer(by, kind) {
            self.state.offer = Some(Offer { kind, by, declined: false });
        } else {
            return Err(MatchError::CannotOffer);
        }
        Ok(is_mutual)
    }

    /// `side` answers the other's offer, with the effects that [`Match::make_offer`] gives.
    pub fn answer(
        &mut self,
        side: Side,
        kind: OfferKind,
        accept: bool,
        now: u64,
    ) -> Result<(), MatchError> {
        let open = self.open_offer().filter(|open| open.by != side && open.kind == kind);
        let offer = open.ok_or(MatchError::NothingToAnswer)?;
        match (accept, kind) {
            (false, _) => {
                self.state.offer = Some(Offer { declined: true, ..offer });
                self.state.declined.push((offer.by, kind));
            }
            (true, OfferKind::Draw) => self.end(Ruling::draw(Reason::Agreement), now),
            (true, OfferKind::Undo) => {
                self.take_back(self.before_last_move(offer.by).unwrap_or(0), now);
            }
            (true, OfferKind::Rematch) => self.forget_offers(),
        }
        Ok(())
    }

    /// Drops any offer, and what was declined may be offered again.
    pub fn forget_offers(&mut self) {
        self.state.offer = None;
        self.state.declined.clear();
    }

    /// Runs the clock of the side to move. None runs before the first move, or after the end.
    pub fn run_clock(&mut self, now: u64) {
        let running = (!self.is_over() && self.ply() > 0).then_some(self.turn());
        if let Some(clock) = &mut self.state.clock {
            clock.run(running, now);
        }
    }

    /// Stops both clocks until the next move or [`Match::run_clock`].
    pub fn stop_clock(&mut self, now: u64) {
        if let Some(clock) = &mut self.state.clock {
            clock.run(None, now);
        }
    }

    /// Ends the game if a side's time has run out, and returns whether it did.
    pub fn call_time(&mut self, now: u64) -> bool {
        let Some(late) = self.state.clock.and_then(|clock| clock.flagged(now)) else {
            return false;
        };
        self.end(Ruling::loss_for(late, Reason::Timeout), now);
        true
    }

    fn write(&mut self, mv: Move) -> Result<(), MatchError> {
        if self.is_over() {
            return Err(MatchError::Over);
        }
        let mover = self.turn();
        self.sheet.write(mv)?;
        // A player offers a draw and then moves; the other's move is what declines it.
        let standing = self.open_offer().filter(|o| o.by == mover && o.kind == OfferKind::Draw);
        self.forget_offers();
        self.state.offer = standing;
        Ok(())
    }

    fn rule(&mut self, now: u64) {
        let judge = self.judge();
        let waives = self.state.ignores_repetition;
        if let Some(ruling) = if waives { judge.ruling_but_repetition() } else { judge.ruling() } {
            self.end(ruling, now);
        }
    }

    fn end(&mut self, ruling: Ruling, now: u64) {
        self.state.ruling = Some(ruling);
        self.state.offer = None;
        self.stop_clock(now);
    }

    /// Also forgets the readings of any moves that were taken back.
    fn note_clock(&mut self, now: u64) {
        if let Some(clock) = self.state.clock {
            self.state.readings.resize(self.ply(), None);
            self.state.readings.push(Some(Side::ALL.map(|side| clock.left(side, now))));
        }
    }

    fn restore_clock(&mut self, now: u64) {
        if let Some(&Some(left)) = self.state.readings.get(self.ply()) {
            self.state.clock = self.state.clock.map(|clock| {
                Clock::standing(clock.control(), left).with_move_seconds(clock.move_seconds())
            });
        }
        self.run_clock(now);
    }
}
