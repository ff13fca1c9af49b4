use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::editor::{self, Event, Status, Tool};
use crate::controller::hand::Touch;
use crate::controller::host::HostEvent;
use crate::controller::new_game;
use crate::controller::route::Route;
use crate::model::board::{FenError, Kind, Piece, SetupError, Side};
use xiangqi_rules::samples::square;

const ELEPHANT: Piece = Piece::new(Side::Red, Kind::Elephant);

fn editor(rig: &Rig) -> editor::Shown {
    let Shown::Editor(shown) = rig.shown() else { panic!("not in the editor") };
    *shown
}

fn cleared() -> Rig {
    let mut rig = Rig::new();
    rig.send(Route::Editor);
    rig.send(Event::Clear);
    rig
}

#[test]
fn a_piece_goes_only_where_it_could_stand() {
    let mut rig = cleared();
    rig.send(Event::Use(Tool::Place(ELEPHANT)));
    assert_eq!(editor(&rig).scene.targets.len(), 7);
    rig.send(Touch::Tap(square("e4")));
    assert_eq!(
        editor(&rig).status,
        Status::Refused(FenError::Impossible(SetupError::Misplaced(ELEPHANT, square("e4"))))
    );
}

#[test]
fn only_a_possible_position_can_be_played_and_a_kill_keeps_it() {
    let mut rig = cleared();
    rig.send(Event::Play);
    assert_eq!(editor(&rig).status, Status::Using(Tool::Hand(None)));
    assert_eq!(editor(&rig).scene.setup.validate(), Err(SetupError::GeneralsFace));
    rig.send(Event::Use(Tool::Place(ELEPHANT)));
    rig.send(Touch::Tap(square("e2")));
    rig.send(Event::SwitchTurn);
    rig.restart();
    rig.send(Route::Editor);
    rig.send(Event::Play);
    rig.send(new_game::Event::Start);
    assert_eq!(rig.game().position().to_string(), "4k4/9/9/9/9/9/9/4B4/9/4K4 b - - 0 1");
}

#[test]
fn a_bad_fen_changes_nothing_and_clearing_can_be_undone() {
    let mut rig = cleared();
    rig.send(HostEvent::Pasted("9/9/9".into()));
    assert_eq!(editor(&rig).status, Status::Refused(FenError::RankCount(3)));
    rig.send(Event::Undo);
    assert_eq!(editor(&rig).scene.setup.pieces().count(), 32);
}
