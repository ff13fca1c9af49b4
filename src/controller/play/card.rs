//! What the card says of a game that is over, and the ways on from it.

use super::{Event, Play};
use crate::controller::context::Context;
use crate::controller::control::Control;
use crate::model::board::{Position, Side};
use crate::model::engine::Level;
use crate::model::game::{Clock, OfferKind};
use crate::model::judge::{Reason, Ruling};
use crate::model::saved::{Seat, Stake};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub(crate) ruling: Ruling,
    /// The side of the only player at this device, and who played the other.
    pub(crate) viewer: Option<(Side, Seat)>,
    /// Each side's, counting a last one that had no reply.
    pub(crate) moves: usize,
    /// The limit for one move, if that is what the loser ran out of.
    pub(crate) overstepped: Option<u16>,
    /// The level that the player had never beaten before.
    pub(crate) first_win: Option<Level>,
}

impl Play {
    pub(super) fn card(&self, ruling: Ruling, cx: &Context) -> Card {
        let had_time = |clock: &Clock| clock.left(self.game().turn(), cx.now.millis) > 0;
        let clock =
            self.game().clock().filter(|clock| ruling.reason == Reason::Timeout && had_time(clock));
        let is_first_win =
            matches!(self.stake(), Some(Stake::Counted(counted)) if counted.is_first_win);
        Card {
            ruling,
            viewer: self.table.lone_player().map(|side| (side, self.table.seat(!side))),
            moves: self.game().ply().div_ceil(2),
            overstepped: clock.and_then(|clock| clock.move_seconds()),
            first_win: if is_first_win { self.beaten_level() } else { None },
        }
    }

    fn beaten_level(&self) -> Option<Level> {
        let winner = self.game().ruling()?.outcome.winner()?;
        match (self.table.seat(winner), self.table.seat(!winner)) {
            (Seat::Human, Seat::Computer(level)) => Some(level),
            _ => None,
        }
    }

    /// The level above one that was beaten in a whole game, unless the rating chooses the levels.
    pub(super) fn next_level(&self, cx: &Context) -> Option<Level> {
        let is_whole =
            self.table.start_ply == 0 && *self.game().sheet().game().start() == Position::start();
        if !is_whole || cx.settings.match_strength {
            return None;
        }
        Level::new(self.beaten_level()?.get() + 1)
    }

    /// The stressed one comes first: after a win the next level, and after a loss its review.
    pub(super) fn ways_on(&self, cx: &Context) -> Vec<Control<Event>> {
        let may_rematch = self.room.is_none() || self.may_ask_friend(OfferKind::Rematch);
        let is_player = self.room.is_none() || self.table.lone_player().is_some();
        let rematch = is_player.then(|| Control::new(Event::Rematch).enabled(may_rematch));
        let review = self.may_review().then(|| Control::new(Event::Review));
        let winner = self.game().ruling().and_then(|ruling| ruling.outcome.winner());
        let has_lost = winner.is_some_and(|winner| self.table.lone_player() == Some(!winner));
        let ways = match self.next_level(cx) {
            Some(level) => [Some(Control::new(Event::NextLevel(level))), review, rematch],
            // In a room they keep their places while an offer comes and goes.
            None if has_lost && self.room.is_none() => [review, rematch, None],
            None => [rematch, review, None],
        };
        ways.into_iter()
            .flatten()
            .enumerate()
            .map(|(place, way)| way.stressed(place == 0))
            .collect()
    }
}
