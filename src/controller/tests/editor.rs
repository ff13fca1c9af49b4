use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::editor::{self, Event, Status, Tool};
use crate::controller::hand::Touch;
use crate::controller::host::HostEvent;
use crate::controller::notice::Notice;
use crate::controller::route::{Intent, Route};
use crate::controller::{event, library, new_game};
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

#[test]
fn two_soldiers_on_a_file_short_of_the_river_are_pointed_out_and_can_be_played() {
    let mut rig = cleared();
    for (fen, side) in [
        ("3k5/9/9/9/9/4P4/4P4/9/9/4K4 w", Some(Side::Red)),
        ("3k5/9/9/p8/p8/9/9/9/9/4K4 w", Some(Side::Black)),
        ("3k5/9/9/9/4P4/4P4/9/9/9/4K4 w", None),
    ] {
        rig.send(HostEvent::Pasted(fen.into()));
        let shown = editor(&rig);
        assert_eq!(
            shown.status,
            side.map_or(Status::Using(Tool::Hand(None)), Status::DoubledSoldiers)
        );
        assert_eq!(
            (shown.scene.rings.len(), shown.is_playable),
            (2 * usize::from(side.is_some()), true)
        );
    }
}

#[test]
fn a_position_is_kept_once_comes_back_from_the_bin_and_can_be_reopened() {
    let mut rig = cleared();
    rig.send(HostEvent::Pasted("3k5/9/9/9/9/9/9/9/R8/4K4 w".into()));
    let kept = editor(&rig).scene.setup;
    rig.send(Event::Keep);
    rig.restart();
    rig.send(Route::Editor);
    rig.send(Event::Keep);
    assert_eq!((rig.games.len(), rig.app.cx.notices.showing()), (1, Some(&Notice::AlreadyKept)));

    let id = rig.games.keys().next().unwrap().clone();
    rig.send(Event::OpenKept);
    rig.send(library::Event::Do(id.clone(), Intent::Delete));
    rig.send(event::Event::Back);
    rig.send(Event::Keep);
    assert_eq!((rig.games.len(), rig.stored(&id).unwrap().deleted), (1, None));

    rig.send(Event::Reset);
    rig.send(Event::OpenKept);
    let Shown::Library(shown) = rig.shown() else { panic!("not in My games") };
    assert_eq!(shown.listing.games[0].start.map(|start| start.setup()), Some(kept.clone()));
    rig.send(library::Event::Do(id, Intent::Open));
    assert_eq!(editor(&rig).scene.setup, kept);
    rig.send(Event::Undo);
    assert_eq!(editor(&rig).scene.setup.pieces().count(), 32);
    rig.send(event::Event::Back);
    assert!(rig.app.screen().is_none());
}
