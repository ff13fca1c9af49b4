//! What the editor shows.

use super::{Check, Editor, Event, Sheet, Tool};
use crate::controller::control::Control;
use crate::controller::scanning::Png;
use crate::controller::scene::{Scene, Tone};
use crate::model::board::{FenError, Kind, Piece, SetupError, Side, Square};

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
    /// It takes the place of the trays.
    pub(crate) checking: Option<Checking>,
}

/// The picture that the position was read from.
#[derive(Clone, Debug)]
pub(crate) struct Checking {
    /// As large as the board, with Red at the bottom.
    pub(crate) picture: Png,
    pub(crate) is_comparing: bool,
    pub(crate) mending: Option<Mending>,
}

/// A point, and what it may be given: first what it has, and then the likeliest.
#[derive(Clone, Debug)]
pub(crate) struct Mending {
    pub(crate) square: Square,
    pub(crate) choices: Vec<Option<Piece>>,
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
    /// So many points of the picture are doubtful.
    Checking(u32),
    Comparing,
    /// The point that is being checked has a general, which cannot be taken off.
    GeneralChosen,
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
        if let Some(check) = &self.check {
            scene.held = scene.held.or(self.point_in_question());
            scene.rings.extend(check.doubtful.into_iter().map(|point| (point, Tone::Note)));
        }
        let ([second_tool, third_tool], first_row) = match &self.check {
            None => (
                [
                    Control::new(Event::Use(Tool::Erase)).stressed(self.tool == Tool::Erase),
                    Control::new(Event::Clear),
                ],
                Event::Reset,
            ),
            Some(check) => (
                [
                    Control::new(Event::Compare).stressed(check.is_comparing),
                    Control::new(Event::PlaceCorners),
                ],
                Event::EndCheck,
            ),
        };
        let far = scene.far_side();
        Shown {
            scene,
            trays: [self.tray(far), self.tray(!far)],
            status: self.status(),
            is_playable: position.is_ok_and(|position| position.has_legal_move()),
            tools: [
                Control::new(Event::Undo).enabled(!self.earlier.is_empty()),
                second_tool,
                third_tool,
                Control::new(Event::SwitchTurn),
                Control::new(Event::Show(Sheet::More)),
            ],
            sheet: self.sheet,
            more: [
                Control::new(first_row),
                Control::new(Event::Flip),
                Control::new(Event::Keep).enabled(position.is_ok()),
                Control::new(Event::OpenKept),
                Control::new(Event::CopyFen),
                Control::new(Event::PasteFen),
                Control::new(Event::Show(Sheet::Fen)),
            ],
            typed: self.typed.clone(),
            checking: self.check.as_ref().map(|check| self.show_check(check)),
        }
    }

    fn show_check(&self, check: &Check) -> Checking {
        let mending = |square| Mending { square, choices: check.choices(square, &self.setup) };
        Checking {
            picture: check.scan.straightened.clone(),
            is_comparing: check.is_comparing,
            mending: self.point_in_question().map(mending),
        }
    }

    fn tray(&self, side: Side) -> [Slot; 6] {
        TRAY.map(|kind| {
            let piece = Piece::new(side, kind);
            Slot { piece, spare: self.spare(piece), is_in_hand: self.tool == Tool::Place(piece) }
        })
    }

    fn status(&self) -> Status {
        match (&self.check, self.status_of_board()) {
            (None, status) | (_, status @ Status::Refused(_)) => status,
            (Some(check), _) if check.is_comparing => Status::Comparing,
            (Some(check), _)
                if self.chosen.is_some_and(|at| check.choices(at, &self.setup).len() == 1) =>
            {
                Status::GeneralChosen
            }
            (Some(check), status) => match (check.doubtful.len(), status) {
                (_, status @ (Status::Impossible(_) | Status::NoMove)) => status,
                (count @ 1.., _) | (count, Status::Using(_)) => Status::Checking(count),
                (0, status) => status,
            },
        }
    }

    fn status_of_board(&self) -> Status {
        match (&self.refused, self.setup.validate(), self.tool) {
            (Some(error), ..) => Status::Refused(error.clone()),
            // A board that has just been cleared is not yet a mistake.
            (_, Err(_), tool @ Tool::Hand(_))
                if self.setup.pieces().count() == 2 && self.check.is_none() =>
            {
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
