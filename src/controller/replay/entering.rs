//! Taking a game down, by touch or from typed moves. Each move is stored at once.

use super::{Mode, Replay, Sheet, Study};
use crate::controller::context::Context;
use crate::controller::notice::LineChange;
use crate::controller::store::Request;
use crate::model::board::{Move, Position};
use crate::model::game::{Game, NodeId};
use crate::model::judge::Outcome;
use crate::model::saved::{SavedGame, date};
use crate::model::typed::{Misread, Typed};

/// Moves as they have been typed so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Text {
    text: String,
    /// The player has asked for them to be added, so the last word is whole.
    is_finished: bool,
}

impl Text {
    pub(super) fn new(text: String) -> Self {
        Self { text, is_finished: false }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Typing {
    pub(crate) text: String,
    /// How many moves it has, before any fault.
    pub(crate) count: usize,
    pub(crate) fault: Option<Misread>,
    /// A legal move in the player's notation.
    pub(crate) example: String,
}

impl Replay {
    /// Nothing is stored before the first move.
    pub(in crate::controller) fn entering(cx: &mut Context) -> Self {
        let mut game = Game::new(Position::start());
        game.tags.push(("Date".to_owned(), date(cx.now.unix, cx.now.zone, '.')));
        let saved = SavedGame::new(cx.fresh_id(), game, None, cx.now.unix);
        Self { mode: Mode::Entering, ..Self::new(saved, cx) }
    }

    /// A game that was played here stays as it was played.
    pub(super) fn can_enter(&self) -> bool {
        self.is_stored && self.saved.table.is_none() && self.saved.end.is_none()
    }

    pub(super) fn go_on_entering(&mut self, cx: &mut Context) {
        if !self.can_enter() {
            return;
        }
        self.forget_undo(cx);
        self.close_tabs(cx);
        self.begin_study(Study::Idle, cx);
        // Moves that were made after the last one are what the player is entering.
        let (earlier, last) = (self.snapshot(), self.last_node());
        let sequel = self.trial().filter(|&line| self.game().parent(line) == Some(last));
        let is_lost = self.tried.len() > usize::from(sequel.is_some());
        let game = self.game();
        let nodes = sequel.map(|_| self.line()).unwrap_or_default();
        let moves: Vec<_> = nodes
            .into_iter()
            .filter_map(|node| game.move_to(node))
            .skip(self.review_length())
            .collect();
        self.go(Some(last), cx);
        for line in self.tried.clone() {
            self.remove(line);
        }
        self.mode = Mode::Entering;
        if !moves.is_empty() {
            self.enter(&moves, None, cx);
        }
        self.remember_trials(cx);
        if is_lost {
            self.conclude_change(earlier, false, LineChange::Deleted, cx);
        }
    }

    pub(super) fn finish_entering(&mut self, cx: &mut Context) {
        if self.mode == Mode::Entering {
            self.mode = Mode::Replaying;
            cx.notify(cx.notices.after_saving());
        }
    }

    fn last_node(&self) -> NodeId {
        self.game().main_node(self.review_length())
    }

    /// Puts legal `moves` into the record from the board's position on. The moves after one that
    /// is corrected stay, as far as they are still legal. If some are not, the old line stays too.
    pub(super) fn enter(&mut self, moves: &[Move], outcome: Option<Outcome>, cx: &mut Context) {
        let (start, length) = (self.node(), self.review_length());
        let old: Vec<_> = self.game().main_line().skip(self.ply()).collect();
        let same = moves.iter().zip(&old).take_while(|(new, old)| new == old).count();
        let earlier = (same < moves.len().min(old.len())).then(|| self.snapshot());
        let end = self.ply() + moves.len();
        if same < moves.len() {
            self.saved.game.go_to(self.game().main_node(self.ply() + same));
            let line: Vec<_> = moves[same..].iter().chain(old.iter().skip(moves.len())).collect();
            if line.iter().try_fold(*self.cursor().position(), |at, &&mv| at.play(mv)).is_ok() {
                self.drop_unless_annotated();
            }
            for &mv in line {
                let Ok(node) = self.saved.game.play(mv) else { break };
                self.saved.game.prefer(node);
            }
        }
        if let Some(outcome) = outcome.or_else(|| self.mate()) {
            self.saved.game.set_outcome(Some(outcome));
        }
        self.saved.game.go_to(start);
        self.take_stock();
        self.go(Some(self.game().main_node(end)), cx);
        match earlier {
            Some(earlier) => {
                let lost = length.saturating_sub(self.review_length());
                self.conclude_change(earlier, true, LineChange::Corrected(lost), cx);
            }
            None => self.take_in_change(self.review_length() > 0, cx),
        }
    }

    /// Drops the main line from the board on. If anything hangs on it, it stays to be a variation.
    fn drop_unless_annotated(&mut self) {
        let game = self.game();
        let is_annotated = |node| is_annotated(game, node) || game.children(node).nth(1).is_some();
        if !game.continuation(self.node()).any(is_annotated)
            && let Some(next) = self.after(self.node())
        {
            self.remove(next);
        }
    }

    /// The result, if the side to move on the board has no move.
    fn mate(&self) -> Option<Outcome> {
        let position = self.cursor().position();
        (!position.has_legal_move()).then(|| Outcome::win_for(!position.turn()))
    }

    pub(super) fn take_back(&mut self, cx: &mut Context) {
        let last = self.last_node();
        let Some(parent) = self.game().parent(last).filter(|_| self.mode == Mode::Entering) else {
            return;
        };
        // With a variation beside it, that becomes the game.
        let is_weighty =
            is_annotated(self.game(), last) || self.game().next_sibling(last).is_some();
        let earlier = is_weighty.then(|| self.snapshot());
        self.forget_undo(cx);
        self.stand_at(last);
        if self.mate().is_some() {
            self.saved.game.set_outcome(None);
        }
        self.go(Some(parent), cx);
        self.remove(last);
        if let Some(earlier) = earlier {
            return self.conclude_change(earlier, true, LineChange::Deleted, cx);
        }
        // It has no more than `entering` gave it.
        let is_blank = self.review_length() == 0
            && self.is_from_start()
            && self.game().tags.len() <= 1
            && self.game().comment(NodeId::ROOT).is_empty()
            && self.saved.origin.is_none()
            && self.saved.title.is_none();
        self.take_in_change(!is_blank, cx);
        if is_blank {
            cx.store(Request::Discard(self.saved.id.clone()));
        }
    }

    fn read_typed(&self, cx: &Context) -> Typed {
        Typed::read(&self.typing.text, *self.cursor().position(), cx.notation())
    }

    /// With a fault nothing is added, and the text stays to be mended.
    pub(super) fn add_typed(&mut self, cx: &mut Context) {
        if self.mode != Mode::Entering || self.sheet != Some(Sheet::TypeMoves) {
            return;
        }
        let typed = self.read_typed(cx);
        self.typing.is_finished = true;
        if typed.fault.is_none() {
            self.typing = Text::default();
            self.sheet = None;
            self.forget_undo(cx);
            self.enter(&typed.moves, typed.outcome, cx);
        }
    }

    pub(super) fn typing(&self, cx: &Context) -> Typing {
        let (Text { text, is_finished }, typed) = (&self.typing, self.read_typed(cx));
        let position = self.cursor().position();
        let usual = "h2e2".parse().ok().filter(|&mv| position.is_legal(mv));
        let example = usual.or_else(|| position.moves().next());
        Typing {
            text: text.clone(),
            count: typed.moves.len(),
            fault: typed.fault.filter(|fault| *is_finished || !text.ends_with(&fault.word)),
            example: example.map(|mv| cx.notation().write(position, mv)).unwrap_or_default(),
        }
    }
}

fn is_annotated(game: &Game, node: NodeId) -> bool {
    !(game.comment(node).is_empty()
        && game.glyphs(node).is_empty()
        && game.unplayable(node).is_empty())
}
