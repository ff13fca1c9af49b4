//! What the game screen shows.

use xiangqi_online::protocol::State;

use super::room::Room;
use super::{
    Card, Doubt, Event, Menu, Outage, Play, Remark, SeatShown, Setting, Sheet, Tools, Waiting,
};
use crate::controller::context::Context;
use crate::controller::control::Control;
use crate::controller::hand::Hitch;
use crate::controller::scene::{Scene, Tone};
use crate::controller::script::{self, SpokenMove, WrittenMove};
use crate::model::board::{Position, Side};
use crate::model::book;
use crate::model::coach::{self, Explanation, MateName};
use crate::model::engine::Level;
use crate::model::game::Offer;
use crate::model::judge::Warning;
use crate::model::saved::{Seat, Stake};

/// How long the name of the opening stays.
const OPENING_PLIES: std::ops::RangeInclusive<usize> = 2..=12;
/// The move limit is counted down from this many moves each.
const COUNTDOWN_MOVES: u16 = 10;
/// More than fit beside the board of a tablet.
const LISTED_PLIES: usize = 60;

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) setting: Setting,
    pub(crate) stage: Stage,
    pub(crate) menu: Option<Menu>,
}

#[derive(Clone, Debug)]
pub(crate) enum Stage {
    Waiting(Box<Waiting>),
    Board(Box<Board>),
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) title: Title,
    pub(crate) spectators: usize,
    /// What it means for the rating, if a person plays the computer.
    pub(crate) stake: Option<Stake>,
    pub(crate) scene: Scene,
    /// The far one, then the near one.
    pub(crate) seats: [SeatShown; 2],
    pub(crate) status: Status,
    pub(crate) spoken: Option<SpokenMove>,
    /// The latest.
    pub(crate) moves: Vec<WrittenMove>,
    /// Red's lead in material in each position so far, in hundredths of a soldier.
    pub(crate) leads: Vec<i32>,
    /// The tools in the bar.
    pub(crate) corner: Vec<Control<Event>>,
    pub(crate) tools: Tools,
    pub(crate) asked: Option<Asked>,
    /// What is said or asked is for the player across the table.
    pub(crate) addresses_far_side: bool,
    /// There is no way back into its room.
    pub(crate) is_closed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Title {
    Computer(Level),
    TwoComputers,
    TwoPlayers,
    Friend,
    Watching,
}

/// What matters most now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Over {
        card: Card,
        then: Option<Box<Status>>,
    },
    Mate(MateName),
    Cut(Outage),
    Hitch(Hitch),
    Remark(Remark),
    /// The player's own, to a friend in a room.
    Offered(Offer),
    FriendAway,
    /// The player has resigned, and the room has yet to hear.
    Resigning,
    Check {
        side: Side,
        is_yours: bool,
    },
    /// So many moves each are left without a capture.
    Countdown(u16),
    Paused(Side),
    /// The id of its name.
    Opening(&'static str),
    FirstMove,
    YourMove,
    Thinking,
    Turn(Side),
}

/// What must be answered before the game goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Asked {
    Repeats {
        position: Box<Position>,
        warning: Warning,
        may_waive: bool,
    },
    Blunder(Box<Explanation>),
    /// By the other person at this device.
    Draw(Side),
    ByFriend(Offer),
    Resign(Side),
}

impl Play {
    pub(in crate::controller) fn show(&self, cx: &Context) -> Shown {
        let stage = match &self.room {
            // A finished game can be looked at and reviewed though its room is out of reach.
            Some(room) if self.game().is_over() && room.outage().is_some() => {
                Stage::Board(self.board(cx).into())
            }
            Some(room) if !room.state().is_some_and(State::has_begun) => {
                Stage::Waiting(room.waiting().into())
            }
            _ => Stage::Board(self.board(cx).into()),
        };
        Shown { setting: self.setting(), stage, menu: self.sheet.and_then(|s| self.menu(s, cx)) }
    }

    pub(super) fn setting(&self) -> Setting {
        self.room.as_ref().map_or(Setting::App, |room| room.setting())
    }

    fn board(&self, cx: &Context) -> Board {
        let (judge, room) = (self.game().judge(), self.room.as_deref());
        let mut scene = Scene::after(judge, self.table.flipped).with_hand(
            judge.position(),
            &self.hand,
            self.is_players_turn(),
        );
        scene.faces_far_side = cx.settings.face_far_side && self.table.is_shared();
        if cx.settings.mark_hanging && self.is_players_turn() {
            let captures = coach::hanging(judge.position(), self.game().turn());
            scene.rings.extend(captures.into_iter().map(|capture| (capture.to(), Tone::Bad)));
        }
        let status = self.status(&mut scene, cx);
        let asked = self.asked(&mut scene);
        let addressed = match asked {
            Some(Asked::Draw(by)) => !by,
            Some(Asked::Resign(side)) => side,
            _ => self.game().turn(),
        };
        Board {
            title: match (self.table.seats, room) {
                (_, Some(_)) if self.table.lone_player().is_some() => Title::Friend,
                (_, Some(_)) => Title::Watching,
                _ if self.table.is_watched() => Title::TwoComputers,
                ([Seat::Computer(level), _] | [_, Seat::Computer(level)], None) => {
                    Title::Computer(level)
                }
                (_, None) => Title::TwoPlayers,
            },
            addresses_far_side: scene.faces_far_side
                && addressed == scene.far_side()
                && !self.game().is_over(),
            spectators: room.and_then(Room::state).map_or(0, |state| state.spectators),
            stake: self.stake(),
            seats: [scene.far_side(), !scene.far_side()].map(|side| self.seat(side, cx)),
            scene,
            status,
            spoken: script::spoken(judge),
            moves: script::latest(judge, LISTED_PLIES, cx.notation()),
            leads: judge
                .positions()
                .iter()
                .map(|position| coach::lead(position, Side::Red))
                .collect(),
            corner: self.corner(),
            tools: self.tools(cx),
            asked,
            is_closed: room.is_some_and(|room| room.failure.is_some()),
        }
    }

    fn status(&self, scene: &mut Scene, cx: &Context) -> Status {
        let cut = self.room.as_ref().and_then(|room| room.outage()).map(Status::Cut);
        let offered = self.own_offer().map(Status::Offered);
        if let Some(ruling) = self.game().ruling() {
            let mate = scene.mark_mate(self.game().judge()).map(Status::Mate);
            let then = cut.or(offered).or(mate).map(Box::new);
            return Status::Over { card: self.card(ruling, cx), then };
        }
        if self.has_resigned()
            && matches!(cut, Some(Status::Cut(Outage::Reconnecting | Outage::HostGone)))
        {
            return Status::Resigning;
        }
        if let Some(Remark::Hint(hint, step)) = &self.remark {
            scene.mark(&hint.marks(*step));
        }
        let hitch = self.hand.hitch(self.game().position()).map(Status::Hitch);
        let remark = self.remark.clone().map(Status::Remark);
        cut.or(hitch).or(remark).or(offered).unwrap_or_else(|| self.turn())
    }

    fn own_offer(&self) -> Option<Offer> {
        let own = self.room.as_ref()?.side()?;
        self.game().state().offer.filter(|offer| offer.by == own)
    }

    fn turn(&self) -> Status {
        let (judge, side, ply) = (self.game().judge(), self.game().turn(), self.game().ply());
        let is_yours = self.table.lone_player() == Some(side);
        let is_friends = self.room.is_some() && self.table.lone_player() == Some(!side);
        let moves_left = judge.plies_left().div_ceil(2);
        let opening = if OPENING_PLIES.contains(&ply) { book::name(judge) } else { None };
        match opening {
            _ if is_friends && self.room.as_ref().is_some_and(|r| !r.friend_is_in_reach()) => {
                Status::FriendAway
            }
            _ if judge.position().in_check() => Status::Check { side, is_yours },
            _ if moves_left <= COUNTDOWN_MOVES => Status::Countdown(moves_left),
            _ if self.is_resting() => Status::Paused(side),
            _ if self.paused => Status::Thinking,
            Some(name) => Status::Opening(name),
            None if (is_yours && ply < 2) || (self.table.is_shared() && ply == 0) => {
                Status::FirstMove
            }
            None if is_yours => Status::YourMove,
            None if self.table.lone_player().is_some() && !is_friends => Status::Thinking,
            None => Status::Turn(side),
        }
    }

    fn asked(&self, scene: &mut Scene) -> Option<Asked> {
        if let Some(Sheet::Resign(side)) = self.sheet
            && self.may_act_for(side)
        {
            return Some(Asked::Resign(side));
        }
        let position = self.game().position();
        match (&self.doubt, &self.room) {
            (Some(Doubt::Repeats(mv, warning)), _) => {
                scene.mark_repetition(*mv, warning);
                let (position, may_waive) = (Box::new(*position), self.table.is_shared());
                Some(Asked::Repeats { position, warning: warning.clone(), may_waive })
            }
            (Some(Doubt::Blunder(mv, warning)), _) => {
                let after = Scene::new(&position.after(*mv), Some(*mv), scene.flipped);
                *scene = Scene { faces_far_side: scene.faces_far_side, ..after };
                scene.mark(&warning.explanation.marks());
                Some(Asked::Blunder(warning.explanation.clone().into()))
            }
            (None, Some(room)) => {
                let offer = self.game().open_offer()?;
                let is_to_us = room.side() == Some(!offer.by) && room.failure.is_none();
                is_to_us.then_some(Asked::ByFriend(offer))
            }
            (None, None) => Some(Asked::Draw(self.game().open_offer()?.by)),
        }
    }
}
