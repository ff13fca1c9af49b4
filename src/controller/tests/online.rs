use xiangqi_online::protocol::{
    Action, ClientMessage, Code, Greeting, Invitation, Link, Name, Player, Problem, Refused,
    Secret, ServerMessage, State, Terms, Trouble, You,
};
use xiangqi_rules::samples::{moves, mv};

use super::play::tools;
use super::rig::Rig;
use crate::controller::app::{App, Shown};
use crate::controller::context::{Context, Now};
use crate::controller::effect::Effect;
use crate::controller::event::Event as AppEvent;
use crate::controller::guest::{self, Guest, Keepsake, Site, Standing};
use crate::controller::hand::Touch;
use crate::controller::host::{HostEvent, HostRequest};
use crate::controller::network::{Reply, Report, Request};
use crate::controller::online::{self, Place, Slip};
use crate::controller::play::{Event, Failure, Menu, Outage, Status};
use crate::controller::route::Route;
use crate::controller::scene::Tone;
use crate::controller::store;
use crate::model::board::Side;
use crate::model::judge::{Reason, Ruling};
use crate::model::language::Language;
use crate::model::online::Ticket;
use crate::model::settings::{Preference, Settings, Switch};

const LINK: &str = "https://example.org/r/K7M2QX";

/// The app, with the test as its room.
struct Phone {
    rig: Rig,
    requests: Vec<Request>,
    link_id: u64,
    rev: u64,
}

impl Phone {
    fn new() -> Self {
        let mut phone = Self { rig: Rig::new(), requests: Vec::new(), link_id: 0, rev: 0 };
        phone.send(Route::Online);
        phone
    }

    /// Seated as Red, after these moves.
    fn playing(line: &str) -> Self {
        let mut phone = Self::new();
        phone.send(HostEvent::Pasted(format!("Come and play: {LINK}")));
        phone.link(Link::Up);
        phone.state(line, 0, |_| {});
        phone.requests.clear();
        phone
    }

    fn send(&mut self, event: impl Into<AppEvent>) {
        self.rig.send(event);
        for request in std::mem::take(&mut self.rig.network) {
            self.requests.push(request.clone());
            match request {
                Request::Connect { id, .. } => self.link_id = id,
                Request::MakeSecret(plan) => {
                    self.send(Reply::Secret(plan, Code::from_entropy(1), Secret::from_entropy(1)));
                }
                _ => {}
            }
        }
    }

    fn link(&mut self, link: Link) {
        self.send(Reply::Report(self.link_id, Report::Link(link)));
    }

    fn state(&mut self, line: &str, acked: u32, change: impl FnOnce(&mut State)) {
        self.rev += 1;
        let player = |name| Some(Player { name: Name::new(name), present: true, left: false });
        let mut state = State {
            rev: self.rev,
            code: "K7M2QX".parse().unwrap(),
            terms: Terms::default(),
            game: 1,
            step: moves(line).len() as u32,
            from: 0,
            moves: moves(line),
            red: player("Lan"),
            black: player("Wei"),
            clocks: None,
            offer: None,
            result: None,
            spectators: 0,
            you: Some(You { side: Side::Red, acked }),
            knocks: Vec::new(),
        };
        change(&mut state);
        self.link(Link::Message(ServerMessage::State(state.into())));
    }

    fn menu(&self) -> online::Shown {
        let Shown::Online(shown) = self.rig.shown() else { panic!("{:?}", self.rig.shown()) };
        *shown
    }

    fn take_sent(&mut self) -> Vec<ClientMessage> {
        let sent = self.requests.drain(..).filter_map(|request| match request {
            Request::Send(message) => Some(message),
            _ => None,
        });
        sent.collect()
    }

    fn restart(&mut self) {
        self.rig.restart();
        self.requests.clear();
        self.send(Route::Online);
    }
}

fn black_resigns(state: &mut State) {
    state.result = Some(Ruling::loss_for(Side::Black, Reason::Resignation));
}

#[test]
fn the_secret_is_stored_before_it_is_used() {
    let Invitation { server, code } = Invitation::find(LINK).unwrap();
    let greeting = Greeting::Join { secret: Secret::from_entropy(1), name: Name::default() };
    let route = Route::Room(Ticket::new(server, Some(code), greeting).into());
    let effects =
        App::new(Context::new(Settings::default(), "en", 1)).update(route.into(), Now::default());
    let at = |wanted: fn(&Effect) -> bool| effects.iter().position(wanted).unwrap();
    let stored =
        at(|e| matches!(e, Effect::Store(store::Request::SaveSeats(s)) if s.ticket.is_some()));
    assert!(stored < at(|e| matches!(e, Effect::Network(Request::Connect { .. }))));
}

#[test]
fn a_move_made_while_cut_off_shows_at_once_and_is_sent_after_the_rejoin() {
    let mut phone = Phone::playing("");
    phone.link(Link::Down(Trouble::Lost));
    phone.send(Touch::Drop(mv("h2e2")));
    assert_eq!(
        (phone.rig.game().judge().moves(), !phone.rig.board().scene.mine.is_empty()),
        (&moves("h2e2")[..], false)
    );
    assert_eq!(phone.take_sent(), []);
    phone.link(Link::Up);
    phone.state("", 0, |_| {});
    let rejoin = ClientMessage::Open(Greeting::Rejoin { secret: Secret::from_entropy(1) });
    let action = Action::Move { step: 0, mv: mv("h2e2") };
    assert_eq!(phone.take_sent(), [rejoin, ClientMessage::Act { seq: 1, action }]);
}

#[test]
fn a_move_that_the_room_refuses_goes_back() {
    let mut phone = Phone::playing("");
    phone.send(Touch::Drop(mv("h2e2")));
    phone.link(Link::Message(ServerMessage::Refused(Refused {
        seq: Some(1),
        ..Problem::Stale.into()
    })));
    assert!(phone.rig.game().ply() == 0 && phone.rig.board().status == Status::FirstMove);
}

#[test]
fn a_killed_app_rejoins_and_numbers_its_actions_on() {
    let mut phone = Phone::playing("h2e2");
    phone.restart();
    phone.link(Link::Up);
    phone.state("h2e2 h9g7", 7, |_| {});
    phone.send(Touch::Drop(mv("h0g2")));
    assert!(matches!(
        phone.take_sent()[..],
        [ClientMessage::Open(Greeting::Rejoin { .. }), ClientMessage::Act { seq: 8, .. }]
    ));
}

#[test]
fn a_finished_game_is_saved_once_with_its_names_and_result() {
    let mut phone = Phone::playing("h2e2");
    phone.state("h2e2", 0, black_resigns);
    let saved = phone.rig.on_disk();
    assert_eq!(saved.game.tag("Black"), Some("Wei"));
    assert_eq!(saved.game.outcome.unwrap().winner(), Some(Side::Red));
    phone.rig.games.clear();
    phone.restart();
    phone.link(Link::Up);
    phone.state("h2e2", 0, black_resigns);
    assert!(phone.rig.games.is_empty(), "a game that was deleted does not come back");
}

#[test]
fn a_network_game_has_the_openings_name_hanging_pieces_and_the_mates_name() {
    let mut phone = Phone::playing("h2e2 h9g7");
    assert!(matches!(phone.rig.board().status, Status::Opening(_)));
    assert!(!tools(&phone.rig).contains(&Event::Hint));
    phone.send(Preference::Set(Switch::MarkHanging, true));
    phone.state("h2e2 h9g7 e2e6 a6a5", 0, |_| {});
    assert!(phone.rig.board().scene.rings.contains(&(mv("e2e6").to(), Tone::Bad)));
    phone.state(super::play::QUICK_MATE, 0, |state| {
        state.result = Some(Ruling::loss_for(Side::Black, Reason::Checkmate));
    });
    let Status::Over { then: Some(then), .. } = phone.rig.board().status else {
        panic!("no story")
    };
    assert!(matches!(*then, Status::Mate(_)));
}

#[test]
fn back_never_resigns_by_itself() {
    let mut phone = Phone::playing("h2e2");
    phone.send(AppEvent::Back);
    let Some(Menu::Leave { controls, .. }) = phone.rig.play().menu else {
        panic!("nothing is asked")
    };
    let ways: Vec<_> = controls.into_iter().map(|control| control.event).collect();
    assert_eq!((ways, phone.take_sent()), (vec![Event::StepAway, Event::Leave], vec![]));
    phone.send(Event::StepAway);
    assert!(phone.rig.app.screen().is_none() && phone.rig.app.cx.seats.ticket.is_some());
}

#[test]
fn resigning_and_leaving_is_owed_to_the_room_until_it_confirms() {
    for is_killed in [false, true] {
        let mut phone = Phone::playing("h2e2");
        phone.link(Link::Down(Trouble::Lost));
        if is_killed {
            phone.restart();
        }
        phone.send(Event::Leave);
        phone.restart();
        let owed = phone.requests.iter().find_map(|request| match request {
            Request::Part(partings) => partings.first().cloned(),
            _ => None,
        });
        let owed = owed.expect("it is delivered at the next start");
        assert!(!owed.keeps_open && owed.code.to_string() == "K7M2QX");
        phone.send(Reply::Parted(owed, None));
        phone.restart();
        assert_eq!(phone.rig.app.cx.seats.partings, []);
    }
}

#[test]
fn a_resignation_made_while_cut_off_outlasts_a_kill_but_not_its_game() {
    let resignation = ClientMessage::Act { seq: 2, action: Action::Resign };
    for (game, expected) in [(1, vec![resignation]), (2, vec![])] {
        let mut phone = Phone::playing("h2e2");
        phone.link(Link::Down(Trouble::Lost));
        phone.send(Event::Resign(Side::Red));
        phone.restart();
        phone.link(Link::Up);
        phone.state("h2e2", 1, |state| state.game = game);
        phone.state("h2e2", 1, |state| state.game = game);
        assert_eq!(phone.take_sent()[1..], expected);
    }
}

#[test]
fn a_game_whose_room_has_vanished_is_kept_unfinished_and_its_link_is_not_offered() {
    let mut phone = Phone::playing("h2e2 h9g7");
    phone.link(Link::Message(ServerMessage::Refused(Problem::NoSuchRoom.into())));
    let failure = Failure::Refused(Problem::NoSuchRoom);
    assert_eq!(phone.rig.board().status, Status::Cut(Outage::Failed(failure)));
    let saved = phone.rig.on_disk();
    assert_eq!((saved.plies(), saved.game.outcome), (2, None));
    assert_eq!(phone.rig.app.cx.seats.ticket, None);
    phone.send(Event::Show(crate::controller::play::Sheet::More));
    let Some(Menu::More { controls, .. }) = phone.rig.play().menu else { panic!("no menu") };
    assert!(!controls.iter().any(|control| matches!(control.event, Event::Copy(_))));
}

#[test]
fn a_host_stays_connected_while_its_player_is_in_another_app() {
    let mut phone = Phone::new();
    phone.send(online::Event::Prepare(Place::ThisDevice));
    phone.send(online::Event::Create);
    phone.link(Link::Up);
    phone.state("", 0, |state| state.black = None);
    assert!(matches!(phone.requests.last(), Some(Request::Announce(Some(_)))));
    phone.requests.clear();
    phone.send(HostEvent::Visible(false));
    assert!(phone.requests.is_empty());
    phone.state("", 0, |_| {});
    assert!(matches!(phone.requests[..], [Request::Announce(None)]));
}

#[test]
fn the_notification_and_the_lit_screen_follow_from_the_state() {
    let mut phone = Phone::playing("h2e2");
    assert!(phone.rig.asked.contains(&HostRequest::StayAlive(Some(Language::English))));
    phone.rig.asked.clear();
    phone.send(Event::Settings);
    phone.send(Preference::Language(Some(Language::Vietnamese)));
    phone.send(AppEvent::Back);
    phone.send(Event::StepAway);
    let (awake, alive) = (HostRequest::KeepAwake, HostRequest::StayAlive);
    let expected =
        [awake(false), alive(Some(Language::Vietnamese)), awake(true), awake(false), alive(None)];
    assert_eq!(phone.rig.asked, expected);
}

#[test]
fn a_code_is_taken_to_the_remembered_server() {
    let mut phone = Phone::new();
    for (typed, slip) in [("hello there", Slip::Link), ("k7m 2qx", Slip::CodeNeedsServer)] {
        phone.send(online::Event::Link(typed.into()));
        phone.send(online::Event::Join);
        assert_eq!(phone.menu().slip, Some(slip));
    }
    phone.send(online::Event::Server("example.org".into()));
    phone.send(online::Event::Join);
    let ticket = phone.rig.app.cx.seats.ticket.clone().unwrap();
    assert_eq!(Invitation { server: ticket.server, code: ticket.code.unwrap() }.to_string(), LINK);
    phone.send(AppEvent::Back);
    phone.restart();
    assert_eq!(phone.menu().server, "https://example.org");
}

#[test]
fn a_server_that_was_typed_without_a_scheme_is_kept_with_the_one_that_answered() {
    let mut phone = Phone::new();
    phone.send(HostEvent::Pasted("192.168.1.20:8710/r/K7M2QX".into()));
    phone.link(Link::Found("http://192.168.1.20:8710".parse().unwrap()));
    let ticket = phone.rig.app.cx.seats.ticket.clone().unwrap();
    assert_eq!(ticket.server.to_string(), "http://192.168.1.20:8710");
}

#[test]
fn a_browser_guest_can_do_nothing_but_take_its_seat() {
    let secret = Secret::from_entropy(1);
    let mut guest =
        Guest::arrive(Site::Server, Invitation::find(LINK), secret, Keepsake::default(), "vi", 1);
    let elsewhere = "example.org".parse().unwrap();
    let others = [
        Route::Settings.into(),
        online::Event::Paste.into(),
        online::Event::Knock(elsewhere).into(),
        AppEvent::Back,
    ];
    for event in others {
        assert_eq!(guest.update(event, Now::default()), []);
    }
    let connect = guest::Effect::Connect("K7M2QX".parse().unwrap());
    assert_eq!(guest.update(online::Event::Join.into(), Now::default()), [connect]);
    let kept = Keepsake { standing: Standing::Player, pictures: true, quiet: false };
    assert_eq!(
        (kept.write().as_str(), Keepsake::read("player.pictures")),
        ("player.pictures", kept)
    );
}
