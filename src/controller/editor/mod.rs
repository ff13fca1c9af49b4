//! Setting up a position, as one would copy a street endgame.

mod shown;

pub(crate) use shown::{Shown, Slot, Status};

use super::context::Context;
use super::hand::Touch;
use super::host::{HostRequest, Sound};
use super::route::{Intent, Route};
use super::screen::Behaviour;
use crate::model::board::{
    Bitboard, FenError, Kind, Piece, Position, Setup, SetupError, Side, Square,
};
use crate::model::game::Game;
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
    earlier: Vec<Setup>,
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
            earlier: Vec::new(),
        }
    }

    /// Undo leads back to the position that the editor had.
    pub(super) fn showing(position: &Position, cx: &Context) -> Self {
        let mut editor = Self::new(cx);
        editor.change(Setup { quiet_plies: 0, move_number: 1, ..position.setup() });
        editor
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
            Event::Keep | Event::Play | Event::Solve => self.finish(&event, cx),
        }
        self.remember(cx);
    }

    fn finish(&mut self, event: &Event, cx: &mut Context) {
        let Ok(position) = self.setup.validate() else { return };
        match event {
            Event::Play => cx.open(Route::PlayFrom(Box::new(Game::new(position)))),
            Event::Solve => {
                cx.open(Route::Solve { position: position.into(), flipped: self.flipped })
            }
            _ => cx.fetch(GameId::of_position(&position), Intent::Keep(position.into())),
        }
    }

    /// Neither Back nor a kill loses the position.
    fn remember(&self, cx: &mut Context) {
        cx.bookmarks.setup = Some(self.setup.to_string());
    }

    fn undo(&mut self) {
        if let Some(setup) = self.earlier.pop() {
            self.setup = setup;
            self.tool = Tool::Hand(None);
        }
    }

    fn change(&mut self, setup: Setup) {
        if setup != self.setup {
            self.earlier.push(std::mem::replace(&mut self.setup, setup));
        }
    }

    fn start_from(&mut self, setup: Setup) {
        self.tool = Tool::Hand(None);
        self.change(setup);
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
        Ok(())
    }
}

impl Behaviour for Editor {
    fn back(&mut self, cx: &mut Context) {
        if self.sheet.take().is_none() {
            cx.close();
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        self.refused = None;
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
