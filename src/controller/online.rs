//! The ways into a room, for a game with a friend on another device.

use xiangqi_online::protocol::{
    Code, Greeting, Invitation, Name, Nearby, Secret, ServerAddress, Terms,
};

use super::context::Context;
use super::host::HostRequest;
use super::network::{Plan, Request};
use super::route::Route;
use super::screen::{Behaviour, Needs};
use crate::model::board::Side;
use crate::model::dial::Adjustment;
use crate::model::game::TimeControl;
use crate::model::online::Ticket;

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Name(String),
    Link(String),
    Server(String),
    Paste,
    /// Goes to the room whose link or code has been typed.
    Join,
    /// At the door of a room, in a browser.
    Watch,
    Knock(ServerAddress),
    /// Shows the choices for a new room.
    Prepare(Place),
    /// `None` leaves the side to chance.
    Side(Option<Side>),
    Time(Option<TimeControl>),
    Adjust(Adjustment),
    Create,
}

/// Where a new room is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    ThisDevice,
    Server,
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
    nearby: Vec<Nearby>,
    link: String,
    server: String,
    slip: Option<Slip>,
    preparing: Option<Place>,
    side: Option<Side>,
}

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) nearby: Vec<Nearby>,
    pub(crate) link: String,
    pub(crate) server: String,
    pub(crate) slip: Option<Slip>,
    pub(crate) preparing: Option<Place>,
    pub(crate) choices: Choices,
}

/// What the player brings to a new room.
#[derive(Clone, Debug)]
pub(crate) struct Choices {
    pub(crate) name: Name,
    pub(crate) side: Option<Side>,
    pub(crate) time: Option<TimeControl>,
}

impl Choices {
    pub(super) fn new(side: Option<Side>, cx: &Context) -> Self {
        Self { name: cx.settings.online.name.clone(), side, time: cx.settings.online.time }
    }

    /// The greeting that makes a room with them.
    pub(super) fn create(self, secret: Secret, cx: &mut Context) -> Greeting {
        let side = self.side.unwrap_or_else(|| Side::ALL[cx.seed() as usize % 2]);
        let terms = Terms { time: self.time, move_limit: cx.settings.move_limit };
        Greeting::Create { secret, name: self.name, side, terms }
    }
}

impl Online {
    pub(super) fn new(cx: &Context) -> Self {
        let server = cx.settings.online.server.clone().map(String::from).unwrap_or_default();
        Self { server, side: Some(Side::Red), ..Self::default() }
    }

    pub(super) fn show(&self, cx: &Context) -> Shown {
        Shown {
            nearby: self.nearby.clone(),
            link: self.link.clone(),
            server: self.server.clone(),
            slip: self.slip,
            preparing: self.preparing,
            choices: Choices::new(self.side, cx),
        }
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Name(text) => cx.settings.online.name = Name::new(&text),
            Event::Link(text) => {
                self.link = text;
                self.slip = None;
            }
            Event::Server(text) => {
                self.server = text;
                self.slip = None;
            }
            Event::Paste => cx.host(HostRequest::Paste),
            Event::Join => self.join(cx),
            Event::Watch => {}
            Event::Knock(server) => cx.network(Request::MakeSecret(Plan::Knock(server))),
            Event::Prepare(place) => self.prepare(place, cx),
            Event::Side(side) => self.side = side,
            Event::Time(time) => cx.settings.online.time = time,
            Event::Adjust(adjustment) => adjustment.apply(&mut cx.settings.online.time),
            Event::Create => match (self.preparing, cx.settings.online.server.clone()) {
                (Some(Place::ThisDevice), _) => cx.network(Request::MakeSecret(Plan::Host)),
                (Some(Place::Server), Some(server)) => {
                    cx.network(Request::MakeSecret(Plan::Create(server)))
                }
                _ => {}
            },
        }
    }

    pub(super) fn list(&mut self, games: Vec<Nearby>) {
        self.nearby = games;
    }

    fn prepare(&mut self, place: Place, cx: &mut Context) {
        if place == Place::Server && self.remember_server(cx).is_none() {
            self.slip = Some(Slip::Server);
        } else {
            self.preparing = Some(place);
            self.slip = None;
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
            Ok(invitation) => cx.network(Request::MakeSecret(Plan::Join(invitation))),
            Err(slip) => self.slip = Some(slip),
        }
    }

    pub(super) fn set_out(&mut self, plan: Plan, fresh: Code, secret: Secret, cx: &mut Context) {
        let choices = Choices::new(self.side, cx);
        let ticket = match plan {
            Plan::Host => Ticket::hosted(fresh, choices.create(secret, cx)),
            Plan::Create(server) => Ticket::new(server, Some(fresh), choices.create(secret, cx)),
            Plan::Join(Invitation { server, code }) => {
                Ticket::new(server, Some(code), Greeting::Join { secret, name: choices.name })
            }
            Plan::Knock(server) => {
                Ticket::new(server, None, Greeting::Knock { secret, name: choices.name })
            }
        };
        self.preparing = None;
        self.slip = None;
        cx.open(Route::Room(ticket.into()));
    }
}

impl Behaviour for Online {
    /// A seat that the player still holds is not to be lost to a new one.
    fn wake(&mut self, cx: &mut Context) {
        self.nearby.clear();
        cx.deliver_partings();
        if cx.seats.ticket.is_some() {
            cx.close();
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if self.preparing.take().is_none() {
            cx.close();
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        self.link = Invitation::find(text)
            .map_or_else(|| text.chars().take(40).collect(), |found| found.to_string());
        self.join(cx);
        true
    }

    fn state_needs(&self, needs: &mut Needs, is_in_view: bool, _cx: &Context) {
        needs.browsing |= is_in_view;
    }
}
