//! What the editor shows.

use super::{Editor, Event, Sheet, Tool};
use crate::controller::control::Control;
use crate::controller::scene::{Scene, Tone};
use crate::model::board::{FenError, Kind, Piece, SetupError, Side};

const TRAY: [Kind; 6] =
    [Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Soldier, Kind::Elephant, Kind::Advisor];

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) scene: Scene,
    /// The far side's, then the near side's.
    pub(crate) trays: [[Slot; 6]; 2],
    pub(crate) status: Status,
    pub(crate) is_playable: bool,
    pub(crate) tools: [Control<Event>; 5],
    pub(crate) sheet: Option<Sheet>,
    pub(crate) more: [Control<Event>; 7],
    pub(crate) typed: String,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub(crate) piece: Piece,
    pub(crate) spare: u32,
    pub(crate) is_in_hand: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Refused(FenError),
    Impossible(SetupError),
    NoMove,
    DoubledSoldiers(Side),
    Using(Tool),
}

impl Editor {
    pub(in crate::controller) fn show(&self) -> Shown {
        let position = self.setup.validate();
        let mut scene = Scene::of_setup(self.setup.clone(), self.flipped);
        scene.mine = self.setup.pieces().map(|(square, _)| square).collect();
        scene.targets = self.allowed();
        if let Tool::Hand(held) = self.tool {
            scene.held = held;
        }
        if let Err(SetupError::Misplaced(_, square)) = position {
            scene.rings.push((square, Tone::Bad));
        }
        if let Some((_, points)) = self.doubled_soldiers() {
            scene.rings.extend(points.map(|point| (point, Tone::Note)));
        }
        let far = scene.far_side();
        Shown {
            scene,
            trays: [self.tray(far), self.tray(!far)],
            status: self.status(),
            is_playable: position.is_ok_and(|position| position.has_legal_move()),
            tools: [
                Control::new(Event::Undo).enabled(!self.earlier.is_empty()),
                Control::new(Event::Use(Tool::Erase)).stressed(self.tool == Tool::Erase),
                Control::new(Event::Clear),
                Control::new(Event::SwitchTurn),
                Control::new(Event::Show(Sheet::More)),
            ],
            sheet: self.sheet,
            more: [
                Control::new(Event::Reset),
                Control::new(Event::Flip),
                Control::new(Event::Keep).enabled(position.is_ok()),
                Control::new(Event::OpenKept),
                Control::new(Event::CopyFen),
                Control::new(Event::PasteFen),
                Control::new(Event::Show(Sheet::Fen)),
            ],
            typed: self.typed.clone(),
        }
    }

    fn tray(&self, side: Side) -> [Slot; 6] {
        TRAY.map(|kind| {
            let piece = Piece::new(side, kind);
            Slot { piece, spare: self.spare(piece), is_in_hand: self.tool == Tool::Place(piece) }
        })
    }

    fn status(&self) -> Status {
        match (&self.refused, self.setup.validate(), self.tool) {
            (Some(error), ..) => Status::Refused(error.clone()),
            // A board that has just been cleared is not yet a mistake.
            (_, Err(_), tool @ Tool::Hand(_)) if self.setup.pieces().count() == 2 => {
                Status::Using(tool)
            }
            (_, Err(error), _) => Status::Impossible(error),
            (_, Ok(position), _) if !position.has_legal_move() => Status::NoMove,
            (.., tool) => self
                .doubled_soldiers()
                .map_or(Status::Using(tool), |(side, _)| Status::DoubledSoldiers(side)),
        }
    }
}
