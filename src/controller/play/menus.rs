//! What the game screen lets the player do: its tools and its sheets.

use std::collections::BTreeSet;

use super::room::Room;
use super::{Event, Play, Remark, Remedy, Setting, Sheet};
use crate::controller::context::Context;
use crate::controller::control::Control;
use crate::controller::script::{self, WrittenMove};
use crate::model::board::Side;
use crate::model::engine::Level;
use crate::model::game::OfferKind;
use crate::model::record::{self, Format};
use crate::model::saved::Seat;

#[derive(Clone, Debug)]
pub(crate) enum Tools {
    Row(Vec<Control<Event>>),
    /// The buttons of the result's card. In a browser they come with the game's PGN, to download.
    Card(Vec<Control<Event>>, Option<Vec<u8>>),
    /// The room is closed. There is the way out or the PGN, and perhaps a remedy.
    Closed(Option<Vec<u8>>, Option<Remedy>),
}

#[derive(Clone, Debug)]
pub(crate) enum Menu {
    More { controls: Vec<Control<Event>>, seats: [Seat; 2], turn: Side },
    Moves(Vec<WrittenMove>),
    Level { side: Side, current: Level, beaten: BTreeSet<Level>, would_unrate: bool },
    Phrases,
    Leave { is_invitation: bool, controls: Vec<Control<Event>> },
}

impl Play {
    pub(super) fn tools(&self, cx: &Context) -> Tools {
        let is_over = self.game().is_over();
        let in_browser = self.setting() == Setting::Browser;
        let pgn = || {
            let game = self.to_saved(cx).record(cx.now.zone);
            record::write(&[game], Format::Pgn(cx.notation())).bytes
        };
        let mut tools = match self.room.as_deref() {
            Some(room) if room.failure.is_some() && (in_browser || !is_over) => {
                return Tools::Closed(in_browser.then(pgn), room.remedy());
            }
            _ if is_over => return Tools::Card(self.ways_on(cx), in_browser.then(pgn)),
            Some(room) => self.room_tools(room),
            None => self.own_tools(),
        };
        let moves = if self.may_redo() { Event::Redo } else { Event::Show(Sheet::Moves) };
        tools.extend([moves, Event::Show(Sheet::More)].map(Control::new));
        Tools::Row(tools)
    }

    /// The card takes the place of the tools, so what is still wanted of them moves to the bar.
    pub(super) fn corner(&self) -> Vec<Control<Event>> {
        if !self.game().is_over() {
            return vec![Control::new(Event::Flip)];
        }
        let first = match &self.room {
            Some(room) => self.table.lone_player().map(|_| say_tool(room)),
            None => Some(self.undo_tool()),
        };
        first.into_iter().chain([Control::new(Event::Show(Sheet::More))]).collect()
    }

    /// Redo then stands in for Moves, so that no other tool shifts under the finger.
    fn may_redo(&self) -> bool {
        self.undone_move().is_some() && !self.table.is_watched()
    }

    fn undo_tool(&self) -> Control<Event> {
        Control::new(Event::Undo).enabled(self.undo_target().is_some())
    }

    fn own_tools(&self) -> Vec<Control<Event>> {
        if self.table.is_watched() {
            return vec![
                self.undo_tool(),
                Control::new(Event::Pause(!self.paused)),
                Control::new(Event::Step),
            ];
        }
        let has_more = matches!(&self.remark, Some(Remark::Hint(_, step)) if step.next().is_some());
        let hint = Control::new(Event::Hint).enabled(self.is_players_turn()).stressed(has_more);
        vec![self.undo_tool(), hint]
    }

    fn room_tools(&self, room: &Room) -> Vec<Control<Event>> {
        let Some(side) = self.table.lone_player() else { return Vec::new() };
        let ask = |event, kind| Control::new(event).enabled(self.may_ask_friend(kind));
        vec![
            ask(Event::Undo, OfferKind::Undo),
            ask(Event::OfferDraw(side), OfferKind::Draw),
            say_tool(room),
        ]
    }

    pub(super) fn menu(&self, sheet: Sheet, cx: &Context) -> Option<Menu> {
        Some(match sheet {
            Sheet::More => {
                let mut controls = Vec::new();
                if self.game().is_over() || self.may_redo() {
                    controls.push(Control::new(Event::Show(Sheet::Moves)));
                }
                if self.game().is_over() {
                    controls.push(Control::new(Event::Flip));
                }
                controls.extend(match &self.room {
                    Some(room) => self.room_more(room),
                    None => self.own_more(),
                });
                Menu::More { controls, seats: self.table.seats, turn: self.game().turn() }
            }
            Sheet::Moves => Menu::Moves(script::whole(self.game().judge(), cx.notation())),
            Sheet::Level(side) => {
                let Seat::Computer(current) = self.table.seat(side) else { return None };
                Menu::Level {
                    side,
                    current,
                    beaten: cx.progress.levels_beaten.clone(),
                    would_unrate: self.level_change_unrates(),
                }
            }
            Sheet::Phrases => Menu::Phrases,
            Sheet::Resign(_) => return None,
            Sheet::Leave => {
                let room = self.room.as_ref()?;
                let is_invitation = room.is_inviting();
                // Nobody is made to resign to a friend who is not there to play.
                let abandon =
                    (!is_invitation && !room.friend_is_in_reach() && !self.has_resigned())
                        .then_some(Event::Abandon);
                let events = [Some(Event::StepAway), abandon, Some(Event::Leave)];
                let controls = events.into_iter().flatten().map(Control::new).collect();
                Menu::Leave { is_invitation, controls }
            }
        })
    }

    fn own_more(&self) -> Vec<Control<Event>> {
        let (mut controls, turn) = (Vec::new(), self.game().turn());
        if !self.game().is_over() {
            for side in Side::ALL {
                if matches!(self.table.seat(side), Seat::Computer(_)) {
                    controls.push(Control::new(Event::Show(Sheet::Level(side))));
                }
            }
            let players = [turn, !turn].into_iter().filter(|&side| self.may_act_for(side));
            for side in players.clone() {
                let is_allowed = self.may_offer_draw(side);
                controls.push(Control::new(Event::OfferDraw(side)).enabled(is_allowed));
            }
            controls.extend(players.map(|side| Control::new(Event::Show(Sheet::Resign(side)))));
            controls.push(Control::new(Event::StartOver));
        }
        controls.push(Control::new(Event::Settings));
        controls
    }

    fn room_more(&self, room: &Room) -> Vec<Control<Event>> {
        let mut events = Vec::new();
        if let Some(side) = self.table.lone_player().filter(|&side| self.may_act_for(side)) {
            events.push(Event::Show(Sheet::Resign(side)));
        }
        if room.visit.is_some() {
            if let (Some(invitation), None) = (room.invitation(), &room.failure) {
                events.push(Event::Copy(invitation.to_string()));
            }
            events.push(Event::Settings);
        }
        events.into_iter().map(Control::new).collect()
    }
}

fn say_tool(room: &Room) -> Control<Event> {
    Control::new(Event::Show(Sheet::Phrases)).enabled(room.replica.is_live())
}
