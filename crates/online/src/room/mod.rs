//! Two seats and their game: the authority on moves, clocks and requests, and all that is stored.

mod line;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::limits;
use super::protocol::{
    Clocks, Code, Name, Player, Problem, Refused, Request, RequestKind, Secret, State, Terms, You,
};
use line::Line;
use xiangqi_rules::board::{Move, Side};
use xiangqi_rules::game::Clock;
use xiangqi_rules::judge::{Reason, Ruling};

#[derive(Debug, Serialize, Deserialize)]
struct Seat {
    secret: Secret,
    name: Name,
    acked: u32,
    left: bool,
}

/// Times are milliseconds since 1970. A refused action changes nothing.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Room {
    seats: [Option<Seat>; 2],
    game: u32,
    step: u32,
    line: Line,
    clock: Option<Clock>,
    request: Option<Request>,
    /// What has been declined at this step, and so may not be asked again.
    declined: Vec<(Side, RequestKind)>,
    result: Option<Ruling>,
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
            line: Line::new(terms.move_limit),
            clock: terms.time.map(Clock::new),
            request: None,
            declined: Vec::new(),
            result: None,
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
        self.line.moves()
    }

    pub(super) fn is_playing(&self) -> bool {
        self.free_side().is_none() && self.result.is_none()
    }

    pub(super) fn acked(&self, side: Side) -> u32 {
        self.seat(side).map_or(0, |seat| seat.acked)
    }

    pub(super) fn acknowledge(&mut self, secret: &Secret, seq: u32) {
        let seats = self.seats.iter_mut().flatten();
        seats.filter(|seat| seat.secret == *secret).for_each(|seat| seat.acked = seq);
    }

    pub(super) fn touch(&mut self, now: u64) {
        self.used_at = now;
    }

    /// Whether every player has left for good.
    pub(super) fn is_deserted(&self) -> bool {
        self.seats.iter().flatten().all(|seat| seat.left)
    }

    pub(super) fn has_expired(&self, now: u64) -> bool {
        let kept_for = match (self.free_side(), self.result) {
            (Some(_), _) => limits::KEEP_UNJOINED_MS,
            (None, None) => limits::KEEP_PLAYING_MS,
            (None, Some(_)) => limits::KEEP_FINISHED_MS,
        };
        now.saturating_sub(self.used_at) > kept_for
    }

    /// Runs the clock of the side to move. None runs before the first move, and a stored clock
    /// stands still until a player is back, so that nobody pays for the server's absence.
    pub(super) fn run_clock(&mut self, now: u64) {
        let running = (self.is_playing() && !self.moves().is_empty()).then(|| self.line.turn());
        if let Some(clock) = &mut self.clock {
            clock.run(running, now);
        }
    }

    /// Ends the game if a player's time has run out, and says whether it did.
    pub(super) fn call_time(&mut self, now: u64) -> bool {
        let late = self.clock.and_then(|clock| clock.flagged(now));
        late.inspect(|&side| self.end(Ruling::loss_for(side, Reason::Timeout), now)).is_some()
    }

    fn end(&mut self, ruling: Ruling, now: u64) {
        self.result = Some(ruling);
        self.request = None;
        self.run_clock(now);
    }

    fn next_step(&mut self) {
        self.step += 1;
        self.request = None;
        self.declined.clear();
    }

    fn check_step(&self, step: u32) -> Result<(), Problem> {
        (step == self.step).then_some(()).ok_or(Problem::Stale)
    }

    fn check_playing(&self) -> Result<(), Problem> {
        self.is_playing().then_some(()).ok_or(Problem::NotPlaying)
    }

    fn open_request(&self) -> Option<Request> {
        self.request.filter(|request| !request.declined)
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
        if side != self.line.turn() {
            return Err(Problem::NotYourTurn.into());
        }
        self.line.play(mv).map_err(|refusal| Problem::IllegalMove.because(refusal))?;
        // A player offers a draw and then moves; the other's move is what declines it.
        let offer = self.open_request().filter(|r| r.by == side && r.kind == RequestKind::Draw);
        self.next_step();
        self.request = offer;
        if let Some(clock) = &mut self.clock {
            clock.press(side, now);
        }
        if let Some(ruling) = self.line.ruling() {
            self.end(ruling, now);
        }
        Ok(())
    }

    pub(super) fn ask(
        &mut self,
        side: Side,
        step: u32,
        kind: RequestKind,
        now: u64,
    ) -> Result<(), Problem> {
        self.check_step(step)?;
        let makes_sense = match kind {
            RequestKind::Undo => self.is_playing() && self.moves().len() > side.index(),
            RequestKind::Draw => self.is_playing(),
            RequestKind::Rematch => {
                self.result.is_some() && self.seats.iter().flatten().all(|seat| !seat.left)
            }
        };
        match self.open_request() {
            // Two who ask for the same thing agree. Their two undos are not the same thing.
            Some(open) if open.by != side && open.kind == kind && kind != RequestKind::Undo => {
                self.grant(open, now);
            }
            None if makes_sense && !self.declined.contains(&(side, kind)) => {
                self.request = Some(Request { kind, by: side, declined: false });
            }
            _ => return Err(Problem::CannotAsk),
        }
        Ok(())
    }

    pub(super) fn answer(
        &mut self,
        side: Side,
        step: u32,
        kind: RequestKind,
        accept: bool,
        now: u64,
    ) -> Result<(), Problem> {
        self.check_step(step)?;
        let open = self.open_request().filter(|open| open.by != side && open.kind == kind);
        let request = open.ok_or(Problem::NothingToAnswer)?;
        if accept {
            self.grant(request, now);
        } else {
            self.request = Some(Request { declined: true, ..request });
            self.declined.push((request.by, kind));
        }
        Ok(())
    }

    fn grant(&mut self, request: Request, now: u64) {
        match request.kind {
            RequestKind::Draw => return self.end(Ruling::draw(Reason::Agreement), now),
            RequestKind::Undo => {
                let plies = if self.line.turn() == request.by { 2 } else { 1 };
                self.line.truncate(self.moves().len().saturating_sub(plies));
            }
            RequestKind::Rematch => {
                self.seats.reverse();
                self.game += 1;
                self.line.truncate(0);
                self.clock = self.clock.map(|clock| Clock::new(clock.control()));
                self.result = None;
            }
        }
        self.next_step();
        self.run_clock(now);
    }

    pub(super) fn resign(&mut self, side: Side, now: u64) -> Result<(), Problem> {
        self.check_playing()?;
        self.end(Ruling::loss_for(side, Reason::Resignation), now);
        Ok(())
    }

    pub(super) fn leave(&mut self, side: Side, now: u64) {
        if self.is_playing() {
            self.end(Ruling::loss_for(side, Reason::Resignation), now);
        }
        self.request = None;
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
            terms: Terms { time: self.clock.map(|c| c.control()), move_limit: self.line.limit() },
            game: self.game,
            step: self.step,
            from,
            moves: self.moves()[from..].to_vec(),
            red,
            black,
            clocks: self.clock.map(|clock| Clocks {
                red_ms: clock.left(Side::Red, now),
                black_ms: clock.left(Side::Black, now),
                running: clock.running(),
            }),
            request: self.request,
            result: self.result,
            spectators: 0,
            you: viewer.map(|side| You { side, acked: self.acked(side) }),
            knocks: Vec::new(),
        }
    }
}
