use std::sync::{Arc, LazyLock};

use xiangqi_rules::samples::square;

use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::editor::{self, Status};
use crate::controller::event::Event;
use crate::controller::hand::Touch;
use crate::controller::host::{HostEvent, HostRequest};
use crate::controller::photo::{self, Source, Trouble};
use crate::controller::route::Route;
use crate::controller::scanning::{Reply, Request, Scan};
use crate::model::board::{Piece, Position};
use crate::model::scan::{Error, Picture, Point};

const DIAGRAM: &[u8] = include_bytes!("../../../crates/scan/drawings/diagram.png");
const FEN: &str = "3k5/9/2P6/9/4c4/9/7p1/9/R8/4K2N1 w - - 0 1";

/// The diagram, read once for all tests, as if the cannon and the horse had been hard to see.
pub(super) static SCAN: LazyLock<Scan> = LazyLock::new(|| {
    let Reply::Read(mut scan) = Request::Read(DIAGRAM.to_vec().into()).answer() else { panic!() };
    Arc::make_mut(&mut scan.reading).doubtful = ["h0", "e5"].map(square).into_iter().collect();
    scan
});

impl Rig {
    fn read_pictures(&mut self) {
        for (id, request) in std::mem::take(&mut self.scans) {
            self.send(Event::Scanned(id, request.answer()));
        }
    }

    fn photo(&self) -> photo::Shown {
        let Shown::Photo(shown) = self.shown() else { panic!("not getting a picture") };
        *shown
    }

    fn check(&self) -> editor::Shown {
        let Shown::Editor(shown) = self.shown() else { panic!("not in the editor") };
        *shown
    }

    fn fen(&self) -> String {
        self.check().scene.setup.to_string()
    }

    fn mend(&mut self, point: &str, letter: char) {
        self.send(editor::Event::Mend(square(point), Piece::from_letter(letter)));
    }

    fn point_in_question(&self) -> Option<String> {
        Some(self.check().checking?.mending?.square.to_string())
    }
}

fn checking() -> Rig {
    let mut rig = Rig::new();
    rig.send(Route::Check(SCAN.clone()));
    rig
}

fn picture(bytes: &[u8]) -> HostEvent {
    HostEvent::Picture(bytes.to_vec().into())
}

#[test]
fn a_photo_opens_in_the_editor_and_only_its_position_outlives_a_kill() {
    let mut rig = Rig::new();
    rig.app.cx.has_camera = true;
    rig.send(Route::Photo);
    rig.send(photo::Event::Ask(rig.photo().sources[0]));
    assert!(rig.asked.contains(&HostRequest::TakePhoto));
    rig.send(HostEvent::Visible(false));
    rig.send(picture(DIAGRAM));
    assert!(rig.photo().is_busy);
    rig.read_pictures();
    rig.send(HostEvent::Visible(true));
    assert_eq!(rig.fen(), FEN);
    rig.send(Event::Back);
    assert!(matches!(rig.shown(), Shown::Home(_)));
    rig.restart();
    rig.send(Route::Editor);
    assert!(rig.fen() == FEN && rig.check().checking.is_none());
}

#[test]
fn one_tap_settles_each_doubtful_point_and_undo_brings_it_back() {
    let mut rig = checking();
    assert_eq!((rig.check().status, rig.check().scene.rings.len()), (Status::Checking(2), 2));
    assert_eq!(rig.point_in_question().unwrap(), "e5");
    rig.mend("e5", 'r');
    assert_eq!(rig.point_in_question().unwrap(), "h0");
    rig.mend("h0", 'N');
    assert_eq!(rig.point_in_question(), None);
    assert!(rig.fen().starts_with("3k5/9/2P6/9/4r4/9/7p1/9/R8/4K2N1"));
    rig.send(editor::Event::Undo);
    rig.send(editor::Event::Undo);
    assert_eq!((rig.fen().as_str(), rig.check().status), (FEN, Status::Checking(2)));
    rig.send(editor::Event::Undo);
    assert!(rig.check().scene.setup == Position::start().setup() && rig.check().checking.is_none());
}

#[test]
fn any_point_can_be_mended_but_never_against_the_rules() {
    let mut rig = checking();
    rig.send(Touch::Tap(square("a5")));
    assert_eq!(rig.point_in_question().unwrap(), "a5");
    rig.mend("a5", 'A');
    rig.mend("d9", '.');
    assert_eq!(rig.fen(), FEN);
    // There is only one general, so the other point was misread.
    rig.mend("f9", 'k');
    let scene = rig.check().scene;
    assert_eq!(scene.setup.board[square("f9").index()], Piece::from_letter('k'));
    assert_ne!(scene.setup.board[square("d9").index()], Piece::from_letter('k'));
    assert!(scene.rings.iter().any(|&(point, _)| point == square("d9")));
}

#[test]
fn the_corners_can_be_placed_again_or_left() {
    let mut rig = checking();
    rig.mend("e5", '.');
    let mended = rig.fen();
    for is_read in [false, true] {
        rig.send(editor::Event::PlaceCorners);
        rig.read_pictures();
        assert_eq!(rig.photo().placing.unwrap().corners, SCAN.reading.corners);
        rig.send(if is_read { photo::Event::Read.into() } else { Event::Back });
        rig.read_pictures();
        assert_eq!(rig.fen(), if is_read { FEN } else { &mended });
    }
    rig.send(Event::Back);
    assert!(matches!(rig.shown(), Shown::Home(_)));
}

#[test]
fn each_failure_is_named_and_a_picture_with_no_board_asks_for_corners() {
    let mut rig = Rig::new();
    rig.send(picture(&DIAGRAM[..900]));
    rig.read_pictures();
    assert_eq!(rig.photo().trouble, Some(Trouble::Unreadable(Error::Damaged)));
    assert_eq!(rig.photo().sources, [Source::Picker, Source::Clipboard]);
    rig.send(photo::Event::Ask(Source::Clipboard));
    rig.send(HostEvent::Pasted("a shopping list".into()));
    assert_eq!(rig.photo().trouble, Some(Trouble::NothingPasted));
    rig.send(picture(&Picture::from_samples(90, 90, &[255; 8100]).unwrap().png()));
    rig.read_pictures();
    assert_eq!(rig.photo().trouble, Some(Trouble::Unreadable(Error::NoBoard)));
    rig.send(photo::Event::Move(0, Point { x: 0.7, y: 0.7 }));
    rig.send(photo::Event::Read);
    rig.read_pictures();
    assert_eq!(rig.photo().trouble, Some(Trouble::Crooked));
    rig.send(Event::Back);
    assert!(rig.photo().placing.is_none());
    rig.send(HostEvent::Pasted("pasted with the keys".into()));
    assert_eq!(rig.photo().trouble, Some(Trouble::NothingPasted));
    rig.app.cx.has_camera = true;
    rig.send(HostEvent::Pasted("1. h2e2".into()));
    assert_eq!(rig.transfers.len(), 1, "a record that is shared is imported");
}

#[test]
fn undo_leads_back_through_a_second_reading_to_the_players_own_position() {
    let mut rig = Rig::new();
    rig.send(Route::Editor);
    rig.send(editor::Event::SwitchTurn);
    let own = rig.fen();
    for letter in ['R', 'n'] {
        rig.app.cx.open(Route::Check(SCAN.clone()));
        rig.send(Event::Tick);
        rig.mend("e5", letter);
    }
    (0..4).for_each(|_| rig.send(editor::Event::Undo));
    assert_eq!(rig.fen(), own);
}

#[test]
fn a_mend_spares_the_points_that_were_mended_before() {
    let mut rig = checking();
    for point in ["e5", "h0"] {
        rig.mend(point, 'R');
    }
    assert_eq!(rig.fen().matches('R').count(), 2);
    let setup = rig.check().scene.setup;
    assert!(
        ["e5", "h0"]
            .iter()
            .all(|&point| setup.board[square(point).index()] == Piece::from_letter('R'))
    );
}

#[test]
fn a_picture_that_was_left_or_replaced_opens_nothing_and_a_game_stays_beneath() {
    let mut rig = Rig::two_players("h2e2");
    rig.send(picture(DIAGRAM));
    let (stale, _) = rig.scans.remove(0);
    rig.send(picture(b"GIF89a"));
    rig.send(Event::Scanned(stale, Reply::Read(SCAN.clone())));
    assert!(rig.photo().is_busy);
    rig.send(Event::Back);
    let (left, _) = rig.scans.remove(0);
    rig.send(Event::Scanned(left, Reply::Read(SCAN.clone())));
    assert_eq!(rig.game().judge().moves().len(), 1);
}
