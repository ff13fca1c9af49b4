//! Two seats and their game: the authority on moves, clocks and requests, and all that is stored.

#[cfg(test)]
mod tests;
mod trail;

use serde::{Deserialize, Serialize};

use super::limits;
use super::protocol::{
    Clocks, Code, Name, OfferKind, Player, Problem, Refused, Secret, State, Terms, You,
};
use trail::Trail;
use xiangqi_rules::board::{Move, Side};
use xiangqi_rules::game::{Match, MatchError};

#[derive(Debug, Serialize, Deserialize)]
struct Seat {
    secret: Secret,
    name: Name,
    acked: u32,
    left: bool,
}

/// Times are in [room time](crate::store). A refused action changes nothing.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Room {
    seats: [Option<Seat>; 2],
    game: u32,
    step: u32,
    #[serde(flatten, with = "trail::stored_match")]
    play: Match<Trail>,
    used_at: u64,
}

impl Room {
    pub(super) fn new(
        side: Side,
        secret: Secret,
        name: Name,
        terms: Terms,
    ) -> Result<Self, Refused> {
        if let Some(time) = terms.time
            && (!(1..=limits::MAX_MINUTES).contains(&time.minutes)
                || time.increment_seconds > limits::MAX_INCREMENT_SECONDS)
        {
            return Err(Problem::Malformed.because("a clock has 1–180 minutes and 0–180 seconds"));
        }
        let mut seats = [None, None];
        seats[side.index()] = Some(Seat { secret, name, acked: 0, left: false });
        Ok(Self {
            seats,
            game: 1,
            step: 0,
            play: Match::new(Trail::new(terms.move_limit), terms.time),
            used_at: 0,
        })
    }

    fn seat(&self, side: Side) -> Option<&Seat> {
        self.seats[side.index()].as_ref()
    }

    pub(super) fn side_of(&self, secret: &Secret) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.seat(side).is_some_and(|s| s.secret == *secret))
    }

    pub(super) fn free_side(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.seat(side).is_none())
    }

    pub(super) fn sit(&mut self, secret: Secret, name: Name) -> Result<(), Problem> {
        let side = self.free_side().ok_or(Problem::SeatsTaken)?;
        if self.is_deserted() {
            return Err(Problem::RoomClosed);
        }
        self.seats[side.index()] = Some(Seat { secret, name, acked: 0, left: false });
        Ok(())
    }

    pub(super) fn moves(&self) -> &[Move] {
        self.play.sheet().moves()
    }

    pub(super) fn is_playing(&self) -> bool {
        self.free_side().is_none() && !self.play.is_over()
    }

    pub(super) fn acked(&self, side: Side) -> u32 {
        self.seat(side).map_or(0, |seat| seat.acked)
    }

    pub(super) fn acknowledge(&mut self, secret: &Secret, seq: u32) {
        if let Some(seat) = self.seats.iter_mut().flatten().find(|seat| seat.secret == *secret) {
            seat.acked = seq;
        }
    }

    pub(super) fn used_at(&self) -> u64 {
        self.used_at
    }

    /// Also reads the clocks, so that a stored room has them as they were at `used_at`.
    pub(super) fn touch(&mut self, now: u64) {
        self.used_at = now;
        self.play.run_clock(now);
    }

    /// Whether every player has left for good.
    pub(super) fn is_deserted(&self) -> bool {
        self.seats.iter().flatten().all(|seat| seat.left)
    }

    pub(super) fn has_expired(&self, now: u64) -> bool {
        let kept_for = match (self.free_side(), self.play.ruling()) {
            (Some(_), _) => limits::KEEP_UNJOINED_MS,
            (None, None) => limits::KEEP_PLAYING_MS,
            (None, Some(_)) => limits::KEEP_FINISHED_MS,
        };
        now.saturating_sub(self.used_at) > kept_for
    }

    /// Sets a stored clock running from its reading.
    pub(super) fn resume(&mut self) {
        self.play.run_clock(self.used_at);
    }

    pub(super) fn is_clock_running(&self) -> bool {
        self.play.clock().is_some_and(|clock| clock.running().is_some())
    }

    /// Ends the game if a player's time has run out, and says whether it did.
    pub(super) fn call_time(&mut self, now: u64) -> bool {
        self.play.call_time(now)
    }

    fn terms(&self) -> Terms {
        let time = self.play.clock().map(|clock| clock.control());
        Terms { time, move_limit: self.play.sheet().limit() }
    }

    fn check_step(&self, step: u32) -> Result<(), Problem> {
        if step == self.step { Ok(()) } else { Err(Problem::Stale) }
    }

    fn check_playing(&self) -> Result<(), Problem> {
        if self.is_playing() { Ok(()) } else { Err(Problem::NotPlaying) }
    }

    pub(super) fn play(
        &mut self,
        side: Side,
        step: u32,
        mv: Move,
        now: u64,
    ) -> Result<(), Refused> {
        self.check_playing()?;
        self.check_step(step)?;
        if side != self.play.turn() {
            return Err(Problem::NotYourTurn.into());
        }
        self.play.play(mv, now).map_err(|error| problem(error).because(error))?;
        self.step += 1;
        Ok(())
    }

    pub(super) fn ask(
        &mut self,
        side: Side,
        step: u32,
        kind: OfferKind,
        now: u64,
    ) -> Result<(), Problem> {
        self.check_step(step)?;
        if !self.seats.iter().all(|seat| seat.as_ref().is_some_and(|seat| !seat.left)) {
            return Err(Problem::CannotAsk);
        }
        if self.play.make_offer(side, kind, now).map_err(problem)? {
            self.follow_agreement(kind);
        }
        Ok(())
    }

    pub(super) fn answer(
        &mut self,
        side: Side,
        step: u32,
        kind: OfferKind,
        accept: bool,
        now: u64,
    ) -> Result<(), Problem> {
        self.check_step(step)?;
        self.play.answer(side, kind, accept, now).map_err(problem)?;
        if accept {
            self.follow_agreement(kind);
        }
        Ok(())
    }

    fn follow_agreement(&mut self, kind: OfferKind) {
        match kind {
            OfferKind::Draw => {}
            OfferKind::Undo => self.step += 1,
            OfferKind::Rematch => {
                let terms = self.terms();
                self.play = Match::new(Trail::new(terms.move_limit), terms.time);
                self.seats.reverse();
                self.game += 1;
                self.step += 1;
            }
        }
    }

    pub(super) fn resign(&mut self, side: Side, now: u64) -> Result<(), Problem> {
        self.check_playing()?;
        self.play.resign(side, now).map_err(problem)?;
        Ok(())
    }

    /// Resigns any game that is under way.
    pub(super) fn leave(&mut self, side: Side, now: u64) {
        let _ = self.resign(side, now);
        self.play.forget_offers();
        if let Some(seat) = &mut self.seats[side.index()] {
            seat.left = true;
        }
    }

    /// The room as `viewer` sees it, with the moves after the first `from`. What only the
    /// connections know (who is present, watching or knocking) is left for the caller to fill.
    pub(super) fn state(&self, code: Code, viewer: Option<Side>, from: usize, now: u64) -> State {
        let [red, black] = self.seats.each_ref().map(|seat| {
            seat.as_ref().map(|s| Player { name: s.name.clone(), present: false, left: s.left })
        });
        State {
            rev: 0,
            code,
            terms: self.terms(),
            game: self.game,
            step: self.step,
            from,
            moves: self.moves()[from..].to_vec(),
            red,
            black,
            clocks: self.play.clock().map(|clock| Clocks {
                red_ms: clock.left(Side::Red, now),
                black_ms: clock.left(Side::Black, now),
                running: clock.running(),
            }),
            offer: self.play.state().offer,
            result: self.play.ruling(),
            spectators: 0,
            you: viewer.map(|side| You { side, acked: self.acked(side) }),
            knocks: Vec::new(),
        }
    }
}

fn problem(error: MatchError) -> Problem {
    match error {
        MatchError::Over => Problem::NotPlaying,
        MatchError::Illegal(_) => Problem::IllegalMove,
        MatchError::CannotOffer => Problem::CannotAsk,
        MatchError::NothingToAnswer => Problem::NothingToAnswer,
    }
}
