//! Two apps and the server between them, with the network in the test's hands.

use std::collections::VecDeque;

use fastrand::Rng;
use xiangqi_online::memory::MemoryServer;
use xiangqi_online::protocol::{
    ClientMessage, Code, Invitation, Link, Secret, ServerAddress, ServerMessage, Trouble,
};

use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::event::Event;
use crate::controller::farewell::Farewell;
use crate::controller::hand::Touch;
use crate::controller::host::HostEvent;
use crate::controller::network::{Reply, Report, Request};
use crate::controller::online::{self, Place};
use crate::controller::play::{self, Asked, Stage};
use crate::controller::route::Route;
use crate::model::game::TimeControl;
use crate::model::online::Parting;
use xiangqi_rules::samples::moves;

pub(super) struct Phone {
    pub(super) rig: Rig,
    /// It runs, but nothing reaches it or leaves it.
    pub(super) is_cut_off: bool,
    client: Option<Client>,
    partings: Vec<Parting>,
}

struct Client {
    id: u64,
    code: Code,
    connection: Option<u64>,
    up: VecDeque<ClientMessage>,
    down: VecDeque<ServerMessage>,
}

pub(super) struct World {
    pub(super) phones: [Phone; 2],
    server: MemoryServer,
    /// The room that the first phone has made on itself, and whether it is serving it.
    hosted: Option<(Code, bool)>,
    now: u64,
    secrets: u128,
}

fn address() -> ServerAddress {
    ServerAddress::plain(([192, 0, 2, 1], 80).into())
}

impl World {
    pub(super) fn new() -> Self {
        let phone =
            |_| Phone { rig: Rig::new(), is_cut_off: false, client: None, partings: Vec::new() };
        Self {
            phones: [0, 1].map(phone),
            server: MemoryServer::default(),
            hosted: None,
            now: 0,
            secrets: 0,
        }
    }

    /// The first phone, as Red, has made a room and waits.
    pub(super) fn inviting(place: Place, time: Option<TimeControl>) -> Self {
        let mut world = Self::new();
        world.send(0, Route::Online);
        world.send(0, online::Event::Server(address().to_string()));
        for event in
            [online::Event::Prepare(place), online::Event::Time(time), online::Event::Create]
        {
            world.send(0, event);
        }
        world
    }

    pub(super) fn playing(place: Place, time: Option<TimeControl>, line: &str) -> Self {
        let mut world = Self::inviting(place, time);
        world.join();
        for (mv, ply) in moves(line).into_iter().zip(0..) {
            world.send(ply % 2, Touch::Drop(mv));
        }
        world
    }

    /// The second phone follows the first one's link.
    pub(super) fn join(&mut self) {
        let ticket = self.phones[0].rig.app.cx.seats.ticket.as_ref();
        let Some(code) = ticket.and_then(|ticket| ticket.code) else { return };
        self.send(1, HostEvent::Pasted(Invitation { server: address(), code }.to_string()));
    }

    pub(super) fn rig(&mut self, phone: usize) -> &mut Rig {
        &mut self.phones[phone].rig
    }

    pub(super) fn send(&mut self, phone: usize, event: impl Into<Event>) {
        self.rig(phone).send(event);
        self.settle();
    }

    pub(super) fn wait(&mut self, millis: u64) {
        self.now += millis;
        for phone in &mut self.phones {
            phone.rig.wait(millis);
        }
        self.settle();
    }

    pub(super) fn kill(&mut self, phone: usize) {
        self.hang_up(phone);
        self.phones[phone].partings.clear();
        if phone == 0 {
            self.stop_hosting();
        }
        self.rig(phone).restart();
    }

    /// Whatever was on its way is lost.
    pub(super) fn cut(&mut self, phone: usize) {
        self.phones[phone].is_cut_off = true;
        self.drop_connection(phone, Trouble::Lost);
    }

    pub(super) fn mend(&mut self, phone: usize) {
        self.phones[phone].is_cut_off = false;
        self.settle();
    }

    pub(super) fn restart_server(&mut self) {
        self.server.restart(self.now);
        for phone in [0, 1] {
            self.drop_connection(phone, Trouble::Unreachable);
        }
    }

    /// The second phone joins any room that the first offers, plays on, and agrees to anything.
    pub(super) fn befriend(&mut self, random: &mut Rng) {
        let is_invited = matches!(self.rig(0).shown(), Shown::Play(play) if matches!(play.stage, Stage::Waiting(_)));
        let board = match self.rig(1).shown() {
            Shown::Play(play) => match play.stage {
                Stage::Board(board) if !is_invited && !board.is_closed => board,
                _ => return self.send(1, play::Event::Leave),
            },
            _ if is_invited => return self.join(),
            _ => return,
        };
        let mv = random.choice(self.rig(1).game().position().legal_moves());
        match (board.asked, mv) {
            (Some(Asked::ByFriend(offer)), _) => {
                self.send(1, play::Event::Answer(offer.kind, true))
            }
            (_, Some(mv)) if !board.scene.mine.is_empty() => self.send(1, Touch::Drop(mv)),
            _ => {}
        }
    }

    /// Delivers all that can be delivered.
    pub(super) fn settle(&mut self) {
        while self.step(0) | self.step(1) {}
    }

    /// Carries out one phone's requests, and moves one message each way. Returns whether anything
    /// happened.
    pub(super) fn step(&mut self, phone: usize) -> bool {
        let requests = std::mem::take(&mut self.rig(phone).network);
        let mut is_busy = !requests.is_empty();
        for request in requests {
            self.perform(phone, request);
        }
        if self.phones[phone].is_cut_off {
            return is_busy;
        }
        for parting in std::mem::take(&mut self.phones[phone].partings) {
            if self.is_up(parting.code) {
                self.part(phone, parting);
                is_busy = true;
            } else {
                self.phones[phone].partings.push(parting);
            }
        }
        is_busy | self.exchange(phone)
    }

    fn is_up(&self, code: Code) -> bool {
        self.hosted != Some((code, false))
    }

    fn exchange(&mut self, phone: usize) -> bool {
        let is_up =
            self.phones[phone].client.as_ref().is_some_and(|client| self.is_up(client.code));
        let Some(client) = &mut self.phones[phone].client else { return false };
        let Some(connection) = client.connection else {
            if is_up {
                client.connection = Some(self.server.connect(client.code));
                self.report(phone, Link::Up);
            }
            return is_up;
        };
        let sent = client.up.pop_front();
        let has_sent = sent.is_some();
        if let Some(message) = sent {
            self.server.receive(connection, message, self.now);
        }
        self.post();
        let heard = self.phones[phone].client.as_mut().and_then(|client| client.down.pop_front());
        let Some(message) = heard else { return has_sent };
        self.report(phone, Link::Message(message));
        true
    }

    /// Returns the letters that are for neither phone's own connection.
    fn post(&mut self) -> Vec<(u64, ServerMessage)> {
        let mut others = Vec::new();
        for (connection, message) in self.server.flush(self.now) {
            let mut clients = self.phones.iter_mut().filter_map(|phone| phone.client.as_mut());
            match clients.find(|client| client.connection == Some(connection)) {
                Some(client) => client.down.push_back(message),
                None => others.push((connection, message)),
            }
        }
        others
    }

    fn report(&mut self, phone: usize, link: Link) {
        if let Some(id) = self.phones[phone].client.as_ref().map(|client| client.id) {
            self.rig(phone).send(Reply::Report(id, Report::Link(link)));
        }
    }

    fn perform(&mut self, phone: usize, request: Request) {
        match request {
            Request::MakeSecret(plan) => {
                self.secrets += 1;
                let (code, secret) =
                    (Code::from_entropy(self.secrets), Secret::from_entropy(self.secrets));
                self.rig(phone).send(Reply::Secret(plan, code, secret));
            }
            Request::Connect { id, ticket } => {
                self.hang_up(phone);
                let Some(code) = ticket.code else { return };
                let (up, down) = Default::default();
                self.phones[phone].client = Some(Client { id, code, connection: None, up, down });
                if !ticket.hosting && !self.is_up(code) {
                    self.report(phone, Link::Down(Trouble::Unreachable));
                }
                if ticket.hosting {
                    if self.hosted != Some((code, true)) {
                        self.hosted = Some((code, true));
                        self.server.restart(self.now);
                        self.drop_connection(1, Trouble::Unreachable);
                    }
                    self.rig(phone).send(Reply::Report(id, Report::Reachable(Some(address()))));
                }
            }
            Request::Send(message) => {
                if let Some(client) =
                    self.phones[phone].client.as_mut().filter(|c| c.connection.is_some())
                {
                    client.up.push_back(message);
                }
            }
            Request::StepAway => self.hang_up(phone),
            Request::Close(parting) => {
                while self.phones[phone].client.as_ref().is_some_and(|client| !client.up.is_empty())
                {
                    self.exchange(phone);
                }
                self.hang_up(phone);
                if let Some(parting) = parting.filter(|parting| self.is_up(parting.code)) {
                    self.part(phone, parting);
                }
                if phone == 0 {
                    while !self.phones[1].is_cut_off && self.exchange(1) {}
                    self.stop_hosting();
                }
            }
            Request::Part(partings) => self.phones[phone].partings = partings,
            Request::Browse(_) | Request::Announce(_) | Request::Hurry => {}
        }
    }

    fn part(&mut self, phone: usize, parting: Parting) {
        let (mut farewell, connection) =
            (Farewell::new(&parting), self.server.connect(parting.code));
        let mut links = VecDeque::from([Link::Up]);
        while let Some(link) = links.pop_front() {
            for message in farewell.hear(link) {
                self.server.receive(connection, message, self.now);
            }
            links.extend(
                self.post()
                    .into_iter()
                    .filter(|(to, _)| *to == connection)
                    .map(|(_, m)| Link::Message(m)),
            );
        }
        self.server.disconnect(connection, self.now);
        self.post();
        self.rig(phone).send(Reply::Parted(parting, farewell.last_word()));
    }

    fn stop_hosting(&mut self) {
        if let Some((code, true)) = self.hosted {
            self.hosted = Some((code, false));
            self.drop_connection(1, Trouble::Unreachable);
        }
    }

    fn drop_connection(&mut self, phone: usize, trouble: Trouble) {
        let Some(client) = &mut self.phones[phone].client else { return };
        client.up.clear();
        client.down.clear();
        if let Some(connection) = client.connection.take() {
            self.server.disconnect(connection, self.now);
            self.report(phone, Link::Down(trouble));
        }
    }

    fn hang_up(&mut self, phone: usize) {
        if let Some(connection) =
            self.phones[phone].client.take().and_then(|client| client.connection)
        {
            self.server.disconnect(connection, self.now);
        }
    }
}
