use super::guest::{self, Guest, Keepsake, Standing};
use super::remote::{Failure, Remote};
use super::*;
use crate::controller::context::Now;
use crate::controller::host::HostEvent;
use crate::controller::screen::Route;
use crate::controller::store::Request;
use crate::controller::{App, Effect as AppEffect, Event as AppEvent};
use crate::model::judge::{Reason, Ruling};
use crate::model::settings::Settings;
use xiangqi_online::protocol::{
    Action, Player, Problem, Refused, ServerMessage, State, Trouble, You,
};
use xiangqi_rules::samples::{moves, mv};

const LINK: &str = "https://example.org/r/K7M2QX";

/// The app, with the test as its runtime and its room.
struct Phone {
    app: App,
    effects: Vec<AppEffect>,
    link_id: u64,
    rev: u64,
}

impl Phone {
    fn with(settings: Settings) -> Self {
        let app = App::new(Context::new(settings, "en", 1));
        let mut phone = Self { app, effects: Vec::new(), link_id: 0, rev: 0 };
        phone.send(Route::Online);
        phone
    }

    /// Seated as Red, after these moves.
    fn playing(line: &str) -> Self {
        let mut phone = Self::with(Settings::default());
        phone.send(HostEvent::Pasted(format!("Come and play: {LINK}")));
        phone.link(Link::Up);
        phone.state(line, 0, |_| {});
        phone.effects.clear();
        phone
    }

    fn send(&mut self, event: impl Into<AppEvent>) {
        for effect in self.app.update(event.into(), Now::default()) {
            self.effects.push(effect.clone());
            match effect {
                AppEffect::Online(Effect::Connect { id, .. }) => self.link_id = id,
                AppEffect::Online(Effect::Draw(plan)) => {
                    self.send(Event::Drawn(plan, Code::from_entropy(1), Secret::from_entropy(1)));
                }
                _ => {}
            }
        }
    }

    fn link(&mut self, link: Link) {
        self.send(Event::Report(self.link_id, Report::Link(link)));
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

    fn online(&self) -> &Online {
        match self.app.screen() {
            Some(Screen::Online(online)) => online,
            other => panic!("{other:?}"),
        }
    }

    fn remote(&self) -> &Remote {
        &self.online().visit.as_ref().unwrap().remote
    }

    fn take_sent(&mut self) -> Vec<ClientMessage> {
        let sent = self.effects.drain(..).filter_map(|effect| match effect {
            AppEffect::Online(Effect::Send(message)) => Some(message),
            _ => None,
        });
        sent.collect()
    }

    fn saved_games(&self) -> Vec<&crate::model::saved::SavedGame> {
        let saved = self.effects.iter().filter_map(|effect| match effect {
            AppEffect::Store(Request::SaveGame(game)) => Some(&**game),
            _ => None,
        });
        saved.collect()
    }

    fn after_a_kill(&self) -> Self {
        let stored = serde_json::to_string(&self.app.cx.settings).unwrap();
        Self::with(serde_json::from_str(&stored).unwrap())
    }
}

fn black_resigns(state: &mut State) {
    state.result = Some(Ruling::loss_for(Side::Black, Reason::Resignation));
}

#[test]
fn the_secret_is_stored_before_it_is_used() {
    let mut phone = Phone::with(Settings::default());
    phone.send(HostEvent::Pasted(LINK.into()));
    let at = |wanted: fn(&AppEffect) -> bool| phone.effects.iter().position(wanted).unwrap();
    let stored = at(
        |e| matches!(e, AppEffect::Store(Request::SaveSettings(s)) if s.online.ticket.is_some()),
    );
    assert!(stored < at(|e| matches!(e, AppEffect::Online(Effect::Connect { .. }))));
}

#[test]
fn a_move_made_while_cut_off_shows_at_once_and_is_sent_after_the_rejoin() {
    let mut phone = Phone::playing("");
    phone.link(Link::Down(Trouble::Lost));
    phone.send(Touch::Drop(mv("h2e2")));
    assert_eq!(
        (phone.remote().judge.moves(), phone.remote().is_players_turn()),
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
    assert!(phone.remote().judge.moves().is_empty() && phone.remote().is_players_turn());
}

#[test]
fn a_killed_app_rejoins_and_numbers_its_actions_on() {
    let mut phone = Phone::playing("h2e2").after_a_kill();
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
    phone.state("h2e2", 0, black_resigns);
    let [saved] = phone.saved_games()[..] else { panic!("{:?}", phone.saved_games()) };
    assert_eq!(
        (saved.game.tag("Black"), saved.game.outcome.unwrap().winner()),
        (Some("Wei"), Some(Side::Red))
    );
    let mut phone = phone.after_a_kill();
    phone.link(Link::Up);
    phone.state("h2e2", 0, black_resigns);
    assert!(phone.saved_games().is_empty());
}

#[test]
fn back_never_resigns_by_itself() {
    let mut phone = Phone::playing("h2e2");
    phone.send(AppEvent::Back);
    assert_eq!((phone.remote().sheet, phone.take_sent()), (Some(Sheet::Leave), vec![]));
    phone.send(Event::StepAway);
    assert!(phone.app.screen().is_none() && phone.app.cx.settings.online.ticket.is_some());
}

#[test]
fn resigning_and_leaving_is_owed_to_the_room_until_it_confirms() {
    let owed = |phone: &Phone| {
        let last = phone.effects.iter().rev().find_map(|effect| match effect {
            AppEffect::Online(Effect::Part(partings)) => Some(partings),
            _ => None,
        });
        last.unwrap().iter().map(|parting| parting.code.to_string()).collect::<Vec<_>>()
    };
    let mut cut_off = Phone::playing("h2e2");
    cut_off.link(Link::Down(Trouble::Lost));
    let never_back = cut_off.after_a_kill();
    for mut phone in [cut_off, never_back] {
        phone.send(Event::Leave);
        assert_eq!(owed(&phone), ["K7M2QX"]);
        let mut phone = phone.after_a_kill();
        assert!(phone.online().visit.is_none() && owed(&phone) == ["K7M2QX"]);
        phone.send(AppEvent::Back);
        phone.send(Event::Parted("K7M2QX".parse().unwrap()));
        assert!(owed(&phone.after_a_kill()).is_empty());
    }
}

#[test]
fn a_resignation_made_while_cut_off_outlasts_a_kill_but_not_its_game() {
    let mut phone = Phone::playing("h2e2");
    phone.link(Link::Down(Trouble::Lost));
    phone.send(Event::Game(remote::Event::Resign));
    let resignation = ClientMessage::Act { seq: 2, action: Action::Resign };
    for (game, expected) in [(1, vec![resignation]), (2, vec![])] {
        let mut phone = phone.after_a_kill();
        phone.link(Link::Up);
        phone.state("h2e2", 1, |state| state.game = game);
        phone.state("h2e2", 1, |state| state.game = game);
        assert_eq!(phone.take_sent()[1..], expected);
    }
}

#[test]
fn a_game_whose_room_has_vanished_is_kept_unfinished() {
    let mut phone = Phone::playing("h2e2 h9g7");
    phone.link(Link::Message(ServerMessage::Refused(Problem::NoSuchRoom.into())));
    assert_eq!(phone.remote().failure, Some(Failure::Refused(Problem::NoSuchRoom)));
    let [saved] = phone.saved_games()[..] else { panic!("{:?}", phone.saved_games()) };
    assert_eq!((saved.game.main_line().count(), saved.game.outcome), (2, None));
    assert_eq!(phone.app.cx.settings.online.ticket, None);
}

#[test]
fn a_host_stays_connected_while_its_player_is_in_another_app() {
    let mut phone = Phone::with(Settings::default());
    phone.send(Event::Prepare(Place::ThisDevice));
    phone.send(Event::Create);
    phone.link(Link::Up);
    phone.state("", 0, |state| state.black = None);
    assert!(matches!(
        phone.effects.iter().rfind(|e| matches!(e, AppEffect::Online(_))),
        Some(AppEffect::Online(Effect::Announce(Some(_))))
    ));
    phone.effects.clear();
    phone.send(HostEvent::Visible(false));
    assert!(!phone.effects.iter().any(|effect| matches!(effect, AppEffect::Online(_))));
    phone.state("", 0, |_| {});
    assert!(phone.effects.iter().any(|e| matches!(e, AppEffect::Online(Effect::Announce(None)))));
}

#[test]
fn a_code_is_taken_to_the_remembered_server() {
    let mut phone = Phone::with(Settings::default());
    for (typed, slip) in [("hello there", Slip::Link), ("k7m 2qx", Slip::CodeNeedsServer)] {
        phone.send(Event::Link(typed.into()));
        phone.send(Event::Join);
        assert_eq!(phone.online().slip, Some(slip));
    }
    phone.send(Event::Server("example.org".into()));
    phone.send(Event::Join);
    assert_eq!(phone.online().visit.as_ref().unwrap().invitation().unwrap().to_string(), LINK);
    assert_eq!(phone.after_a_kill().online().server, "https://example.org");
}

#[test]
fn a_browser_guest_can_do_nothing_but_take_its_seat() {
    let secret = Secret::from_entropy(1);
    let mut guest = Guest::arrive(Invitation::find(LINK), secret, Keepsake::default(), "vi", 1);
    let elsewhere = "example.org".parse().unwrap();
    let others = [
        Route::Settings.into(),
        Event::Paste.into(),
        Event::Knock(elsewhere).into(),
        AppEvent::Back,
    ];
    for event in others {
        assert_eq!(guest.update(event, Now::default()), []);
    }
    let connect = guest::Effect::Connect("K7M2QX".parse().unwrap());
    assert_eq!(guest.update(Event::Join.into(), Now::default()), [connect]);
    let kept = Keepsake { standing: Standing::Player, pictures: true, quiet: false };
    assert_eq!(
        (kept.write().as_str(), Keepsake::read("player.pictures")),
        ("player.pictures", kept)
    );
}
