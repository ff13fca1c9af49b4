//! The result's card, and the ways on from it.

use super::play::{QUICK_MATE, tools};
use super::rig::Rig;
use crate::controller::app::Screen;
use crate::controller::event::Event as AppEvent;
use crate::controller::play::{Card, Event, Status};
use crate::controller::replay;
use crate::controller::thinking::Reply;
use crate::model::board::Side;
use crate::model::engine::Level;
use crate::model::saved::{Seat, Stake, Unrated};
use crate::model::settings::Role;
use xiangqi_rules::samples::moves;

pub(super) fn card(rig: &Rig) -> Card {
    let Status::Over { card, .. } = rig.board().status else { panic!("the game goes on") };
    card
}

/// The computer is made to walk into the quickest mate.
fn win(rig: &mut Rig) {
    for mv in moves(QUICK_MATE) {
        match rig.job.take() {
            Some((id, _)) => rig.send(AppEvent::Thought(id, Reply::Chose(mv))),
            None => rig.tap_moves(&mv.to_string()),
        }
        rig.wait(1000);
    }
}

#[test]
fn only_the_first_win_at_a_level_is_called_so_and_the_next_level_is_one_tap_away() {
    let (mut rig, second) = (Rig::against_computer(Role::Red), Level::new(2).unwrap());
    win(&mut rig);
    assert_eq!((card(&rig).first_win, card(&rig).moves), (Level::new(1), 4));
    assert!(
        matches!(rig.board().stake, Some(Stake::Counted(counted)) if counted.change.points > 0)
    );
    assert_eq!(tools(&rig), [Event::NextLevel(second), Event::Review, Event::Rematch]);
    rig.send(Event::NextLevel(second));
    assert_eq!(rig.on_disk().table.unwrap().seats, [Seat::Human, Seat::Computer(second)]);
    assert_eq!((rig.game().ply(), rig.app.cx.settings.level), (0, second));

    rig.send(Event::SetLevel(Side::Black, Level::new(1).unwrap()));
    win(&mut rig);
    assert_eq!(card(&rig).first_win, None);
}

#[test]
fn a_loss_leads_to_its_review_and_no_higher() {
    let mut rig = Rig::against_computer(Role::Red);
    rig.tap_moves("h2e2");
    rig.send(Event::Resign(Side::Red));
    assert_eq!(rig.board().stake, Some(Stake::Unrated(Unrated::TooShort)));
    assert_eq!(tools(&rig), [Event::Review, Event::Rematch]);
    rig.send(Event::NextLevel(Level::new(2).unwrap()));
    assert!(rig.game().is_over());
}

#[test]
fn back_from_the_review_returns_to_the_card_and_loses_nothing_of_the_review() {
    let mut rig = Rig::against_computer(Role::Red);
    win(&mut rig);
    let before = card(&rig);
    rig.send(Event::Review);
    rig.send(replay::Event::Show(replay::Sheet::Comment));
    rig.send(replay::Event::Typed(0, "My first mate".into()));
    rig.send(replay::Event::SaveComment);
    while !matches!(rig.app.screen(), Some(Screen::Play(_)) | None) {
        rig.send(AppEvent::Back);
    }
    assert_eq!(card(&rig), before);

    rig.send(Event::Undo);
    let stored = rig.on_disk();
    assert!(stored.is_unfinished());
    assert!(stored.game.nodes().any(|node| stored.game.comment(node) == "My first mate"));
}
