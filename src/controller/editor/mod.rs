//! Setting up a position, as one would copy a street endgame.

mod check;
mod shown;

pub(crate) use shown::{Checking, Mending, Shown, Slot, Status};

use self::check::Check;
use super::context::Context;
use super::hand::Touch;
use super::host::{HostRequest, Sound};
use super::route::{Intent, Route};
use super::scanning::Scan;
use super::screen::Behaviour;
use crate::model::board::{
    Bitboard, FenError, Kind, Piece, Position, Setup, SetupError, Side, Square,
};
use crate::model::game::Game;
use crate::model::judge::Judge;
use crate::model::saved::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    /// Moves pieces, and holds the one on this point.
    Hand(Option<Square>),
    Place(Piece),
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    More,
    Fen,
    /// All that the point which is being checked may be given.
    Choices,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Takes up a tool, or puts it down if it is in use.
    Use(Tool),
    Undo,
    Clear,
    Reset,
    SwitchTurn,
    Flip,
    Show(Sheet),
    Typed(String),
    ReadTyped,
    PasteFen,
    CopyFen,
    Keep,
    OpenKept,
    Play,
    Solve,
    Photograph,
    /// Says what a point of the picture has.
    Mend(Square, Option<Piece>),
    Compare,
    PlaceCorners,
    /// Puts the picture away, and brings out the trays.
    EndCheck,
}

#[derive(Clone, Debug)]
pub(crate) struct Editor {
    /// It always has both generals, so they need no place in the tray.
    pub(crate) setup: Setup,
    pub(crate) tool: Tool,
    pub(crate) flipped: bool,
    pub(crate) sheet: Option<Sheet>,
    pub(crate) typed: String,
    /// Why the last touch or FEN was refused.
    pub(crate) refused: Option<FenError>,
    check: Option<Check>,
    /// The point of the picture that the player has chosen to check.
    chosen: Option<Square>,
    earlier: Vec<(Setup, Option<Check>)>,
}

impl Editor {
    pub(super) fn new(cx: &Context) -> Self {
        let setup = cx
            .bookmarks
            .setup
            .as_ref()
            .and_then(|fen| fen.parse().ok())
            .unwrap_or_else(|| Position::start().setup());
        let tool = Tool::Hand(None);
        Self {
            setup,
            tool,
            flipped: false,
            sheet: None,
            typed: String::new(),
            refused: None,
            check: None,
            chosen: None,
            earlier: Vec::new(),
        }
    }

    /// Undo leads back to the position that the editor had.
    pub(super) fn showing(position: &Position, cx: &Context) -> Self {
        let mut editor = Self::new(cx);
        editor.change(Setup { quiet_plies: 0, move_number: 1, ..position.setup() });
        editor
    }

    /// With the position that was read in a picture, the same way up. Undo leads back to what the
    /// editor had.
    pub(super) fn checking(self, scan: Scan, cx: &mut Context) -> Self {
        let mut editor =
            Self { setup: self.setup, check: self.check, earlier: self.earlier, ..Self::new(cx) };
        editor.change(scan.reading.setup.clone());
        editor.flipped = scan.reading.near_side == Side::Black;
        editor.check = Some(Check::new(scan));
        editor.remember(cx);
        editor
    }

    /// The point whose choices show: the player's, or else the first that is doubtful.
    fn point_in_question(&self) -> Option<Square> {
        let doubtful = self.check.as_ref()?.doubtful.into_iter();
        let from_top_left = |square: &Square| {
            (if self.flipped { square.mirrored() } else { square.flipped() }).index()
        };
        self.chosen.or(doubtful.min_by_key(from_top_left))
    }

    fn mend(&mut self, square: Square, content: Option<Piece>, cx: &mut Context) {
        let before = (self.setup.clone(), self.check.clone());
        let Some(check) = &mut self.check else { return };
        if !check.choices(square, &self.setup).contains(&content) {
            return;
        }
        if content != self.setup.board[square.index()] || check.doubtful.contains(square) {
            self.earlier.push(before);
        }
        self.setup = check.mended(square, content, &self.setup);
        check.is_comparing = false;
        self.chosen = None;
        cx.sound(Sound::Move);
    }

    /// Two soldiers of one side on one file, short of the river. No game leads there, since until
    /// then a soldier keeps to its own file. Composers use it all the same, so it can be played.
    fn doubled_soldiers(&self) -> Option<(Side, [Square; 2])> {
        let at_home = |&(square, piece): &(Square, Piece)| {
            piece.kind == Kind::Soldier && square.rank_from(piece.side) < 5
        };
        let soldiers: Vec<_> = self.setup.pieces().filter(at_home).collect();
        soldiers.iter().find_map(|&(first, piece)| {
            let is_twin = |&&(other, twin): &&(Square, Piece)| {
                twin == piece && other != first && other.file() == first.file()
            };
            Some((piece.side, [first, soldiers.iter().find(is_twin)?.0]))
        })
    }

    /// How many more of `piece` the set holds.
    fn spare(&self, piece: Piece) -> u32 {
        let placed = self.setup.pieces().filter(|&(_, other)| other == piece).count();
        piece.kind.supply().saturating_sub(placed as u32)
    }

    /// The empty points where the piece in hand may stand.
    fn allowed(&self) -> Bitboard {
        let piece = match self.tool {
            Tool::Place(piece) => Some(piece),
            Tool::Hand(held) => held.and_then(|square| self.at(square)),
            Tool::Erase => None,
        };
        let is_allowed = |&square: &Square| {
            self.at(square).is_none() && piece.is_some_and(|p| p.may_stand_on(square))
        };
        Square::all().filter(is_allowed).collect()
    }

    fn at(&self, square: Square) -> Option<Piece> {
        self.setup.board[square.index()]
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        self.refused = None;
        let sheet = self.sheet.take();
        match event {
            Event::Use(_) if self.check.is_some() => {}
            Event::Use(tool) => self.tool = if tool == self.tool { Tool::Hand(None) } else { tool },
            Event::Undo => self.undo(),
            Event::Clear => {
                let mut setup = Position::start().setup();
                setup.board =
                    setup.board.map(|point| point.filter(|piece| piece.kind == Kind::General));
                self.start_from(setup);
            }
            Event::Reset => self.start_from(Position::start().setup()),
            Event::SwitchTurn => {
                self.change(Setup { turn: !self.setup.turn, ..self.setup.clone() })
            }
            Event::Flip => self.flipped ^= true,
            Event::Show(sheet) => {
                self.sheet = Some(sheet);
                self.typed = self.setup.to_string();
            }
            Event::Typed(text) => {
                self.typed = text;
                self.sheet = sheet;
            }
            Event::ReadTyped => {
                self.read_fen(&self.typed.clone());
                if self.refused.is_some() {
                    self.sheet = sheet;
                }
            }
            Event::PasteFen => cx.host(HostRequest::Paste),
            Event::CopyFen => cx.host(HostRequest::Copy(self.setup.to_string())),
            Event::OpenKept => cx.open(Route::KeptPositions),
            Event::Photograph => cx.open(Route::Photo),
            Event::Mend(square, content) => self.mend(square, content, cx),
            Event::Compare => {
                if let Some(check) = &mut self.check {
                    check.is_comparing ^= true;
                }
            }
            Event::PlaceCorners => {
                if let Some(check) = &self.check {
                    cx.open(Route::Corners(check.scan.clone()));
                }
            }
            Event::EndCheck => {
                if let Some(check) = self.check.take() {
                    self.earlier.push((self.setup.clone(), Some(check)));
                }
            }
            Event::Keep | Event::Play | Event::Solve => self.finish(&event, cx),
        }
        self.remember(cx);
    }

    fn finish(&mut self, event: &Event, cx: &mut Context) {
        let Ok(position) = self.setup.validate() else { return };
        match event {
            Event::Play => cx.open(Route::PlayFrom(Box::new(Game::new(position)))),
            Event::Solve => {
                let game = Judge::new(position, cx.settings.move_limit).into();
                cx.open(Route::Solve { game, flipped: self.flipped })
            }
            _ => cx.fetch(GameId::of_position(&position), Intent::Keep(position.into())),
        }
    }

    /// Neither Back nor a kill loses the position.
    fn remember(&self, cx: &mut Context) {
        cx.bookmarks.setup = Some(self.setup.to_string());
    }

    fn undo(&mut self) {
        if let Some((setup, check)) = self.earlier.pop() {
            self.setup = setup;
            self.check = check;
            self.chosen = None;
            self.tool = Tool::Hand(None);
        }
    }

    fn change(&mut self, setup: Setup) {
        if setup != self.setup {
            self.earlier.push((std::mem::replace(&mut self.setup, setup), self.check.clone()));
        }
    }

    fn start_from(&mut self, setup: Setup) {
        self.tool = Tool::Hand(None);
        self.change(setup);
        self.check = None;
    }

    /// An impossible position is taken too, so that it can be mended on the board.
    fn read_fen(&mut self, text: &str) {
        let with_generals = |setup: Setup| {
            for general in Side::ALL.map(|side| Piece::new(side, Kind::General)) {
                match setup.pieces().filter(|&(_, piece)| piece == general).count() {
                    0 => return Err(FenError::Impossible(SetupError::NoGeneral(general.side))),
                    1 => {}
                    _ => return Err(FenError::Impossible(SetupError::TooMany(general))),
                }
            }
            Ok(setup)
        };
        match text.parse().and_then(with_generals) {
            Ok(setup) => self.start_from(setup),
            Err(error) => self.refused = Some(error),
        }
    }

    /// Puts `piece`, or nothing, on `to`, and empties `from`.
    fn put(
        &mut self,
        piece: Option<Piece>,
        from: Option<Square>,
        to: Square,
    ) -> Result<(), SetupError> {
        match (self.at(to), piece) {
            (Some(Piece { side, kind: Kind::General }), _) => {
                return Err(SetupError::NoGeneral(side));
            }
            (_, Some(piece)) if !piece.may_stand_on(to) => {
                return Err(SetupError::Misplaced(piece, to));
            }
            (_, Some(piece)) if from.is_none() && self.spare(piece) == 0 => {
                return Err(SetupError::TooMany(piece));
            }
            _ => {}
        }
        let mut setup = Setup { quiet_plies: 0, move_number: 1, ..self.setup.clone() };
        if let Some(from) = from {
            setup.board[from.index()] = None;
        }
        setup.board[to.index()] = piece;
        self.change(setup);
        if let Some(check) = &mut self.check {
            for square in from.into_iter().chain([to]) {
                check.settle(square);
            }
        }
        Ok(())
    }
}

impl Behaviour for Editor {
    fn back(&mut self, cx: &mut Context) {
        match (self.sheet.take(), &mut self.check) {
            (Some(_), _) => {}
            (None, Some(check)) if check.is_comparing => check.is_comparing = false,
            _ => cx.close(),
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        self.refused = None;
        let chosen = self.chosen.take();
        if let (Touch::Tap(square), Some(_)) = (touch, &self.check) {
            self.chosen = (chosen != Some(square)).then_some(square);
            self.tool = Tool::Hand(None);
            return;
        }
        let (piece, from, to) = match (touch, self.tool) {
            (Touch::Drop(mv), _) if mv.from() != mv.to() && self.at(mv.from()).is_some() => {
                (self.at(mv.from()), Some(mv.from()), mv.to())
            }
            (Touch::Tap(to), Tool::Erase) => (None, None, to),
            (Touch::Tap(to), Tool::Place(piece)) => {
                (Some(piece).filter(|&piece| self.at(to) != Some(piece)), None, to)
            }
            (Touch::Tap(to), Tool::Hand(Some(from))) if self.at(to).is_none() => {
                (self.at(from), Some(from), to)
            }
            (Touch::Tap(square) | Touch::Lift(square), tool) => {
                let is_new = matches!(touch, Touch::Lift(_)) || tool != Tool::Hand(Some(square));
                self.tool = Tool::Hand((is_new && self.at(square).is_some()).then_some(square));
                return;
            }
            (Touch::Drop(_) | Touch::Cancel, _) => return self.tool = Tool::Hand(None),
        };
        self.refused = self.put(piece, from, to).err().map(FenError::Impossible);
        cx.sound(if self.refused.is_some() { Sound::Refusal } else { Sound::Move });
        let is_used_up = matches!(self.tool, Tool::Place(piece) if self.spare(piece) == 0);
        if self.refused.is_none() && (from.is_some() || is_used_up) {
            self.tool = Tool::Hand(None);
        }
        self.remember(cx);
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        self.read_fen(text);
        self.remember(cx);
        true
    }
}
