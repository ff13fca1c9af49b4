//! What a seat shows: who has it, what they have captured, and their clock.

use std::cmp::Reverse;

use xiangqi_online::protocol::{Name, Phrase};

use super::Play;
use crate::controller::context::Context;
use crate::model::board::{Kind, Side};
use crate::model::coach;
use crate::model::engine::Level;
use crate::model::saved::Seat;

#[derive(Clone, Debug)]
pub(crate) struct SeatShown {
    pub(crate) side: Side,
    pub(crate) occupant: Occupant,
    /// `None` while it is the other side's.
    pub(crate) turn: Option<Turn>,
    /// The dearest first.
    pub(crate) captured: Vec<Kind>,
    /// In soldiers, and 0 for a side that is not ahead.
    pub(crate) lead: u32,
    pub(crate) time: Option<Time>,
    pub(crate) absence: Option<Absence>,
    pub(crate) said: Option<Phrase>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Occupant {
    You,
    Friend,
    Named(Name),
    /// Known only by the side.
    Someone,
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// A person at this device is to move.
    Yours,
    Thinking,
    /// It is paused, or its player is away.
    Waiting,
}

/// Milliseconds that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Time {
    pub(crate) left: u64,
    /// For this move, where moves have a limit and it is this side's turn.
    pub(crate) for_move: Option<u64>,
    pub(crate) is_running: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Absence {
    Away,
    Left,
}

impl Play {
    pub(super) fn seat(&self, side: Side, cx: &Context) -> SeatShown {
        let (game, room) = (self.game(), self.room.as_deref());
        let player = room.and_then(|room| room.state()?.player(side));
        let name = player.map(|player| &player.name).filter(|name| !name.as_str().is_empty());
        let occupant = match (self.table.seat(side), name, self.table.lone_player()) {
            (Seat::Computer(level), ..) => Occupant::Computer(level),
            (_, Some(name), _) => Occupant::Named(name.clone()),
            (_, None, None) => Occupant::Someone,
            (Seat::Human, None, Some(_)) => Occupant::You,
            (Seat::Remote, None, Some(_)) => Occupant::Friend,
        };
        let absence = player.and_then(|player| match player.left {
            true => Some(Absence::Left),
            false => (!player.present).then_some(Absence::Away),
        });
        let turn = match self.table.seat(side) {
            _ if game.is_over() || game.turn() != side => None,
            Seat::Human => Some(Turn::Yours),
            _ if self.is_resting() || absence.is_some() => Some(Turn::Waiting),
            _ => Some(Turn::Thinking),
        };
        let soldier = coach::worth(Kind::Soldier);
        SeatShown {
            side,
            occupant,
            turn,
            captured: self.captured_by(side),
            lead: ((coach::lead(game.position(), side) + soldier / 2) / soldier)
                .max(0)
                .unsigned_abs(),
            time: game.clock().map(|clock| Time {
                left: clock.left(side, cx.now.millis),
                for_move: turn.and(clock.left_for_move(cx.now.millis)),
                is_running: clock.running() == Some(side),
            }),
            absence,
            said: room.and_then(|room| room.said[side.index()]).map(|(phrase, _)| phrase),
        }
    }

    /// Pieces that were given as odds, or never set up, were not captured.
    fn captured_by(&self, side: Side) -> Vec<Kind> {
        let (start, now) = (self.game().sheet().game().start(), self.game().position());
        let gone = |kind| start.pieces(!side, kind).len() - now.pieces(!side, kind).len();
        let mut kinds = Kind::ALL;
        kinds.sort_by_key(|&kind| Reverse(coach::worth(kind)));
        kinds.into_iter().flat_map(|kind| (0..gone(kind)).map(move |_| kind)).collect()
    }
}
