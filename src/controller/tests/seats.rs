//! What the seats show, what is called aloud, and whom a question faces.

use super::play::QUICK_MATE;
use super::rig::Rig;
use crate::controller::event::Event as AppEvent;
use crate::controller::host::{Call, HostRequest};
use crate::controller::new_game;
use crate::controller::play::{Asked, Event, Sheet, Turn};
use crate::controller::route::Route;
use crate::model::board::{Kind, Side};
use crate::model::coach::Handicap;
use crate::model::settings::{Preference, Switch};

fn calls(rig: &Rig) -> Vec<Call> {
    let call = |request: &HostRequest| match request {
        HostRequest::Speak(call, _) => Some(*call),
        _ => None,
    };
    rig.asked.iter().filter_map(call).collect()
}

#[test]
fn each_seat_shows_its_captures_and_only_one_a_lead() {
    let mut rig = Rig::two_players("h2e2 h9g7 e2e6 g7e6 b2b9");
    let [black, red] = rig.board().seats;
    assert_eq!(
        (&red.captured[..], red.lead, red.turn),
        (&[Kind::Horse, Kind::Soldier][..], 1, None)
    );
    assert_eq!(
        (&black.captured[..], black.lead, black.turn),
        (&[Kind::Cannon][..], 0, Some(Turn::Yours))
    );
    rig.send(Event::Undo);
    assert_eq!(rig.board().seats.map(|seat| (seat.captured.len(), seat.lead)), [(1, 3), (1, 0)]);
}

#[test]
fn odds_are_a_lead_and_no_capture() {
    let mut rig = Rig::new();
    rig.send(Route::TwoPlayers);
    rig.send(new_game::Event::Handicap(Handicap::ALL.last().copied()));
    rig.send(new_game::Event::Start);
    let [black, _] = rig.board().seats;
    assert!(black.captured.is_empty() && black.lead > 0);
}

#[test]
fn captures_checks_and_the_mate_are_called_unless_switched_off() {
    assert_eq!(
        calls(&Rig::two_players(QUICK_MATE)),
        [Call::Capture, Call::Capture, Call::Checkmate]
    );
    assert_eq!(calls(&Rig::two_players("h2e2 f9e8 e2e6")), [Call::Check]);
    for switch in [Switch::Calls, Switch::Sound] {
        let mut rig = Rig::two_players("");
        rig.send(Preference::Set(switch, false));
        rig.tap_moves(QUICK_MATE);
        assert_eq!(calls(&rig), []);
    }
}

#[test]
fn resigning_is_asked_about_and_back_or_a_move_plays_on() {
    let mut rig = Rig::two_players("h2e2");
    rig.send(Event::Show(Sheet::Resign(Side::Black)));
    assert_eq!(rig.board().asked, Some(Asked::Resign(Side::Black)));
    rig.send(AppEvent::Back);
    assert_eq!((rig.board().asked, rig.game().ruling()), (None, None));
    rig.send(Event::Show(Sheet::Resign(Side::Black)));
    rig.tap_moves("h9g7");
    assert_eq!((rig.board().asked, rig.game().ply()), (None, 2));
}

#[test]
fn face_to_face_a_question_faces_the_player_whom_it_asks() {
    let mut rig = Rig::two_players("");
    rig.send(Preference::Set(Switch::FaceFarSide, true));
    for (event, is_far) in [
        (Event::OfferDraw(Side::Red), true),
        (Event::OfferDraw(Side::Black), false),
        (Event::Show(Sheet::Resign(Side::Black)), true),
        (Event::Show(Sheet::Resign(Side::Red)), false),
    ] {
        rig.send(event);
        assert_eq!(rig.board().addresses_far_side, is_far);
        rig.send(AppEvent::Back);
    }
}
