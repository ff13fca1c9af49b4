//! Games with a friend on another device: finding a room, and then playing in it.

pub(crate) mod guest;
pub(crate) mod remote;
#[cfg(test)]
mod tests;
mod visit;

pub(crate) use visit::Visit;

use super::about::About;
use super::context::Context;
use super::hand::Touch;
use super::host::HostRequest;
use super::replay::Replay;
use super::screen::{Behaviour, Screen};
use crate::model::board::Side;
use crate::model::game::TimeControl;
use crate::model::language::Language;
use crate::model::online::{Memory, Parting, Ticket};
use remote::Sheet;
use xiangqi_online::protocol::{
    ClientMessage, Code, Greeting, Invitation, Link, Name, Nearby, Secret, ServerAddress, Terms,
};

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Name(String),
    Link(String),
    Server(String),
    Paste,
    /// Goes to the room whose link or code has been typed.
    Join,
    Knock(ServerAddress),
    /// Shows the choices for a new room.
    Prepare(Place),
    /// `None` leaves the side to chance.
    Side(Option<Side>),
    Time(Option<TimeControl>),
    Create,
    Share(String),
    Copy(String),
    /// After finding both seats taken.
    Watch,
    Retry,
    /// Keeps the seat for later.
    StepAway,
    Leave,
    /// Leaves the room for the review of its last game.
    Review,
    Settings,
    Game(remote::Event),
    Nearby(Vec<Nearby>),
    Drawn(Plan, Code, Secret),
    /// News of the connection with this id.
    Report(u64, Report),
    /// The room with this code needs no more telling that the player has left.
    Parted(Code),
}

#[derive(Clone, Debug)]
pub(crate) enum Report {
    /// With the words that the system shows while the app runs in the background.
    Started(String),
    /// Where this device reaches its own room.
    Listening(ServerAddress),
    /// Where others reach it; `None` while the device is on no network.
    Reachable(Option<ServerAddress>),
    CannotHost(String),
    Link(Link),
}

#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Browse(bool),
    /// Offers the hosted game on the network under this name, or stops.
    Announce(Option<Name>),
    /// Answered by [`Event::Drawn`], since the controller's own chance is not fit for secrets.
    Draw(Plan),
    /// Ends any earlier connection, and hosts the room first if the ticket says so.
    Connect {
        id: u64,
        ticket: Ticket,
        language: Language,
    },
    Send(ClientMessage),
    /// The app is back in view, and its socket may have died meanwhile.
    Hurry,
    /// Also stops hosting.
    Disconnect,
    /// Tries for a while to deliver these, in place of any earlier ones. Each is answered by
    /// [`Event::Parted`] if it succeeds.
    Part(Vec<Parting>),
}

impl Effect {
    fn emit(self, cx: &mut Context) {
        cx.emit(super::Effect::Online(self));
    }
}

/// Where a new room is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    ThisDevice,
    Server,
}

/// A way into a room that waits for a fresh secret.
#[derive(Clone, Debug)]
pub(crate) enum Plan {
    Host,
    Create(ServerAddress),
    Join(Invitation),
    Knock(ServerAddress),
}

/// What is wrong with what was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    Link,
    Code,
    Server,
    CodeNeedsServer,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Online {
    pub(crate) nearby: Vec<Nearby>,
    pub(crate) link: String,
    pub(crate) server: String,
    pub(crate) slip: Option<Slip>,
    pub(crate) preparing: Option<Place>,
    pub(crate) side: Option<Side>,
    pub(crate) visit: Option<Visit>,
}

impl Online {
    /// Goes straight back to a room that the player still has a seat in.
    pub(crate) fn new(cx: &mut Context) -> Self {
        let Memory { server, ticket, .. } = cx.settings.online.clone();
        Self {
            server: server.map(String::from).unwrap_or_default(),
            side: Some(Side::Red),
            visit: ticket.map(|ticket| Visit::begin(ticket, cx)),
            ..Self::default()
        }
    }

    pub(crate) fn update(&mut self, event: Event, cx: &mut Context) {
        match (event, &mut self.visit) {
            (Event::Report(id, report), Some(visit)) => visit.hear(id, report, cx),
            (Event::Game(event), Some(visit)) => visit.update(event, cx),
            (Event::Share(text), _) => cx.host(HostRequest::ShareText(text)),
            (Event::Copy(text), _) => cx.host(HostRequest::Copy(text)),
            (Event::Settings, Some(visit)) => {
                visit.remote.dismiss();
                cx.open(Screen::Settings(About::default()));
            }
            (Event::Retry, Some(visit)) => *visit = Visit::begin(visit.ticket.clone(), cx),
            (Event::Watch, Some(visit)) => {
                let ticket = Ticket { opening: Greeting::Watch, ..visit.ticket.clone() };
                *visit = Visit::begin(ticket, cx);
            }
            (Event::StepAway, Some(visit)) => {
                visit.disconnect(cx);
                cx.close();
            }
            (Event::Review, Some(visit)) => {
                if let Some(saved) = visit.reviewable().cloned() {
                    visit.leave(cx);
                    cx.replace(Replay::reviewing(saved));
                }
            }
            (Event::Leave, Some(visit)) => {
                visit.leave(cx);
                self.visit = None;
                self.browse(true, cx);
            }
            (event, None) => self.choose(event, cx),
            _ => {}
        }
    }

    fn choose(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Name(text) => cx.settings.online.name = Name::new(&text),
            Event::Link(text) => (self.link, self.slip) = (text, None),
            Event::Server(text) => (self.server, self.slip) = (text, None),
            Event::Paste => cx.host(HostRequest::Paste),
            Event::Join => self.join(cx),
            Event::Knock(server) => Effect::Draw(Plan::Knock(server)).emit(cx),
            Event::Prepare(Place::Server) if self.remember_server(cx).is_none() => {
                self.slip = Some(Slip::Server);
            }
            Event::Prepare(place) => (self.preparing, self.slip) = (Some(place), None),
            Event::Side(side) => self.side = side,
            Event::Time(time) => cx.settings.online.time = time,
            Event::Create => match (self.preparing, cx.settings.online.server.clone()) {
                (Some(Place::ThisDevice), _) => Effect::Draw(Plan::Host).emit(cx),
                (Some(Place::Server), Some(server)) => Effect::Draw(Plan::Create(server)).emit(cx),
                _ => {}
            },
            Event::Nearby(games) => self.nearby = games,
            Event::Drawn(plan, code, secret) => self.set_out(plan, code, secret, cx),
            _ => {}
        }
    }

    fn remember_server(&self, cx: &mut Context) -> Option<ServerAddress> {
        let of_a_link = || Some(Invitation::find(&self.server)?.server);
        let server = self.server.parse().ok().or_else(of_a_link)?;
        Some(cx.settings.online.server.insert(server).clone())
    }

    fn join(&mut self, cx: &mut Context) {
        let invitation = Invitation::find(&self.link).map(Ok).unwrap_or_else(|| {
            let code = Code::typed(&self.link).ok_or(Slip::Link)?;
            Ok(Invitation { server: self.remember_server(cx).ok_or(Slip::CodeNeedsServer)?, code })
        });
        match invitation {
            Ok(invitation) => Effect::Draw(Plan::Join(invitation)).emit(cx),
            Err(slip) => self.slip = Some(slip),
        }
    }

    fn set_out(&mut self, plan: Plan, fresh: Code, secret: Secret, cx: &mut Context) {
        let name = cx.settings.online.name.clone();
        let ticket = match plan {
            Plan::Host => Ticket::hosted(fresh, creation(self.side, secret, cx)),
            Plan::Create(server) => {
                Ticket::new(server, Some(fresh), creation(self.side, secret, cx))
            }
            Plan::Join(Invitation { server, code }) => {
                Ticket::new(server, Some(code), Greeting::Join { secret, name })
            }
            Plan::Knock(server) => Ticket::new(server, None, Greeting::Knock { secret, name }),
        };
        (self.preparing, self.slip) = (None, None);
        self.browse(false, cx);
        self.visit = Some(Visit::begin(ticket, cx));
    }

    fn browse(&mut self, wanted: bool, cx: &mut Context) {
        if self.visit.is_none() {
            self.nearby.clear();
            cx.host(HostRequest::Multicast(wanted));
            Effect::Browse(wanted).emit(cx);
        }
    }
}

fn deliver_partings(cx: &mut Context) {
    Effect::Part(cx.settings.online.partings.clone()).emit(cx);
}

/// The opening that makes a room with the player's last choices.
fn creation(side: Option<Side>, secret: Secret, cx: &mut Context) -> Greeting {
    let side = side.unwrap_or_else(|| Side::ALL[cx.seed() as usize % 2]);
    let terms = Terms { time: cx.settings.online.time, move_limit: cx.settings.move_limit };
    Greeting::Create { secret, name: cx.settings.online.name.clone(), side, terms }
}

impl Behaviour for Online {
    fn wake(&mut self, cx: &mut Context) {
        self.browse(true, cx);
        Effect::Hurry.emit(cx);
        deliver_partings(cx);
    }

    /// A room stays connected, and hosted, while its player is in another app.
    fn sleep(&mut self, cx: &mut Context) {
        self.browse(false, cx);
    }

    fn back(&mut self, cx: &mut Context) {
        let Some(Visit { remote, .. }) = &mut self.visit else {
            if self.preparing.take().is_none() {
                cx.close();
            }
            return;
        };
        if remote.dismiss() {
            return;
        }
        if remote.has_stake() {
            remote.sheet = Some(Sheet::Leave);
        } else {
            self.update(Event::Leave, cx);
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        if let Some(visit) = &mut self.visit {
            visit.remote.touch(touch, cx);
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        if self.visit.is_none() {
            self.link = Invitation::find(text)
                .map_or_else(|| text.chars().take(40).collect(), |found| found.to_string());
            self.join(cx);
        }
        true
    }

    fn deadline(&self, cx: &Context) -> Option<u64> {
        self.visit.as_ref().filter(|_| cx.visible)?.remote.deadline(cx.now.millis)
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(visit) = &mut self.visit {
            visit.remote.tick(cx.now.millis);
        }
    }
}
