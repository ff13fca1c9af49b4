//! Looking through a game: its moves, variations and comments, with the coach on call.

mod sharing;
mod study;

use std::sync::Arc;

pub(crate) use sharing::Share;
pub(crate) use study::Study;

use super::context::Context;
use super::hand::{Hand, Touch};
use super::new_game::{NewGame, Opponent};
use super::screen::Behaviour;
use super::thinking::Reply;
use crate::model::board::{Move, Position, Side};
use crate::model::coach::Explanation;
use crate::model::engine::Analysis;
use crate::model::game::{Game, NodeId};
use crate::model::judge::Judge;
use crate::model::saved::SavedGame;

const AUTOPLAY_MILLIS: u64 = 1100;

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Previous,
    Next,
    /// To after so many moves of the current line.
    GoTo(usize),
    Choose(NodeId),
    /// Back to where the current line left the main one.
    MainLine,
    Autoplay(bool),
    Flip,
    Show(Sheet),
    Typed(String),
    SaveComment,
    KeepLine,
    DeleteLine,
    PlayFromHere,
    Share(Share),
    Review,
    Analyse,
    StopStudy,
    NextMistake,
    Retry,
    /// Ends any second try, and shows the review's better move.
    GiveUp,
    PlayBestLine,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    More,
    Moves,
    Share,
    Tags,
    Variations,
    /// With the comment as typed so far.
    Comment(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    /// With the line that is being tried, which is never stored unless it is kept.
    pub(crate) saved: SavedGame,
    pub(crate) node: NodeId,
    /// The game as far as `node`.
    pub(crate) judge: Judge,
    /// The whole of the line through `node`.
    pub(crate) line: Judge,
    pub(crate) hand: Hand,
    pub(crate) flipped: bool,
    pub(crate) sheet: Option<Sheet>,
    pub(crate) study: Study,
    /// Why the move on the board was bad, which is too slow to work out at every drawing.
    pub(crate) explanation: Option<Arc<Explanation>>,
    /// The player has asked to see the move that was better than the one on the board.
    has_given_up: bool,
    /// The first move of the line that is being tried.
    trial: Option<NodeId>,
    autoplay_at: Option<u64>,
}

impl Replay {
    pub(crate) fn new(saved: SavedGame) -> Self {
        let judge = saved.judge_at(NodeId::ROOT);
        let mut replay = Self {
            flipped: saved.table.as_ref().is_some_and(|table| table.flipped),
            saved,
            node: NodeId::ROOT,
            line: judge.clone(),
            judge,
            hand: Hand::default(),
            sheet: None,
            study: Study::Idle,
            explanation: None,
            has_given_up: false,
            trial: None,
            autoplay_at: None,
        };
        replay.stand_at(NodeId::ROOT);
        replay
    }

    /// Opens at the end of the game, and reviews it.
    pub(crate) fn reviewing(saved: SavedGame) -> Self {
        let mut replay = Self { study: Study::Reviewing, ..Self::new(saved) };
        replay.stand_at(replay.saved.current_node());
        replay
    }

    pub(crate) fn analysing(saved: SavedGame, flipped: bool) -> Self {
        Self { study: Study::Analysing(Analysis::default()), flipped, ..Self::new(saved) }
    }

    pub(crate) fn position(&self) -> &Position {
        self.judge.position()
    }

    pub(crate) fn ply(&self) -> usize {
        self.judge.moves().len()
    }

    pub(crate) fn is_autoplaying(&self) -> bool {
        self.autoplay_at.is_some()
    }

    pub(crate) fn is_trying(&self) -> bool {
        self.trial.is_some()
    }

    /// The side of the player whose game it was.
    pub(crate) fn own_side(&self) -> Option<Side> {
        self.saved.table.as_ref()?.lone_player()
    }

    /// The first move of the current line that is not on the main one.
    pub(crate) fn departure(&self) -> Option<NodeId> {
        self.saved.game.path(self.node).into_iter().find(|&node| self.starts_line(node))
    }

    /// A line that is tried after the last move of a played game would change its record.
    pub(crate) fn can_keep_line(&self) -> bool {
        let is_variation =
            self.saved.game.path(self.node).into_iter().any(|node| self.is_alternative(node));
        self.is_trying() && (self.saved.table.is_none() || is_variation)
    }

    fn starts_line(&self, node: NodeId) -> bool {
        self.trial == Some(node) || self.is_alternative(node)
    }

    fn is_alternative(&self, node: NodeId) -> bool {
        let game = &self.saved.game;
        game.parent(node).is_some_and(|parent| game.children(parent).next() != Some(node))
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        if !matches!(event, Event::Flip) {
            self.autoplay_at = None;
        }
        let game = &self.saved.game;
        match event {
            Event::Previous => self.go(game.parent(self.node), cx),
            Event::Next => {
                let next = game.children(self.node).next();
                self.go(next, cx);
            }
            Event::GoTo(ply) => {
                let line = game.path(self.node).into_iter().chain(game.continuation(self.node));
                let node = line.take(ply).last().unwrap_or(NodeId::ROOT);
                self.go(Some(node), cx);
            }
            Event::Choose(node) => {
                let choice = game.children(self.node).find(|&child| child == node);
                self.go(choice, cx);
            }
            Event::MainLine => self.return_to_main_line(cx),
            Event::Autoplay(on) => self.autoplay(on, cx),
            Event::Flip => (self.flipped, self.sheet) = (!self.flipped, None),
            Event::Show(sheet) => self.sheet = Some(sheet),
            Event::Typed(text) => {
                if let Some(Sheet::Comment(comment)) = &mut self.sheet {
                    *comment = text;
                }
            }
            Event::SaveComment => {
                self.keep_typed_comment(cx);
                self.sheet = None;
            }
            Event::KeepLine => self.keep_line(cx),
            Event::DeleteLine => self.delete_line(cx),
            Event::PlayFromHere => {
                self.sheet = None;
                cx.open(NewGame::new(Opponent::Computer, Some(Game::from_line(&self.judge))));
            }
            Event::Share(share) => self.share(share, cx),
            Event::Review => self.begin_study(Study::Reviewing, cx),
            Event::Analyse => self.begin_study(Study::Analysing(Analysis::default()), cx),
            Event::StopStudy => self.begin_study(Study::Idle, cx),
            Event::NextMistake => self.go_to_next_mistake(cx),
            Event::GiveUp => self.give_up(cx),
            Event::Retry => self.retry(cx),
            Event::PlayBestLine => self.play_best_line(cx),
        }
    }

    /// Moves to `target`, sliding the piece if it is one move away.
    fn go(&mut self, target: Option<NodeId>, cx: &mut Context) {
        self.sheet = None;
        let Some(target) = target.filter(|&target| target != self.node) else { return };
        let game = &self.saved.game;
        match (game.move_to(target), game.move_to(self.node)) {
            (Some(mv), _) if game.parent(target) == Some(self.node) => {
                self.hand.show(self.judge.position(), mv, cx)
            }
            (_, Some(mv)) if game.parent(self.node) == Some(target) => self.hand.show_undo(mv),
            _ => self.hand = Hand::default(),
        }
        self.stand_at(target);
        self.study_new_position(cx);
    }

    fn stand_at(&mut self, node: NodeId) {
        let path = self.saved.game.path(node);
        if let Some(abandoned) = self.trial.take_if(|trial| !path.contains(trial)) {
            self.saved.game.remove(abandoned);
        }
        (self.node, self.has_given_up) = (node, false);
        self.judge = self.saved.judge_at(node);
        self.line = self.saved.judge_at(self.saved.game.continuation(node).last().unwrap_or(node));
        self.explain();
    }

    /// Follows `mv` if the record has it, and otherwise tries it. Returns its node.
    fn add_move(&mut self, after: NodeId, position: &Position, mv: Move) -> Option<NodeId> {
        let game = &mut self.saved.game;
        let is_known = game.children(after).any(|child| game.move_to(child) == Some(mv));
        // A line that is being tried has no branches.
        let replaced = game.children(after).next().filter(|_| !is_known && self.trial.is_some());
        replaced.into_iter().for_each(|old| game.remove(old));
        let (node, _) = game.add(after, position, mv).ok()?;
        self.trial = self.trial.or((!is_known).then_some(node));
        Some(node)
    }

    fn return_to_main_line(&mut self, cx: &mut Context) {
        if matches!(self.study, Study::Retrying { .. }) {
            return self.give_up(cx);
        }
        let fork = self.departure().and_then(|node| self.saved.game.parent(node));
        self.go(fork, cx);
    }

    fn autoplay(&mut self, on: bool, cx: &mut Context) {
        if on && self.ply() == self.line.moves().len() {
            self.go(Some(NodeId::ROOT), cx);
        }
        self.autoplay_at = on.then_some(cx.now.millis + AUTOPLAY_MILLIS / 3);
    }

    /// However its sheet is left, what was typed is kept.
    fn keep_typed_comment(&mut self, cx: &mut Context) {
        if let Some(Sheet::Comment(typed)) = &self.sheet
            && typed.trim() != self.saved.game.comment(self.node)
        {
            self.saved.game.set_comment(self.node, typed.trim());
            self.keep_line(cx);
        }
    }

    fn keep_line(&mut self, cx: &mut Context) {
        if self.can_keep_line() {
            self.trial = None;
        }
        self.save(cx);
    }

    fn delete_line(&mut self, cx: &mut Context) {
        let path = self.saved.game.path(self.node);
        let Some(first) = path.into_iter().rfind(|&node| self.is_alternative(node)) else { return };
        let before = Arc::new(self.without_trial());
        self.go(self.saved.game.parent(first), cx);
        self.saved.game.remove(first);
        self.save(cx);
        cx.notify(super::notice::Notice::Deleted(before));
    }

    /// Takes back the deletion of one of this game's lines.
    pub(super) fn restore(&mut self, saved: &SavedGame) {
        if saved.id == self.saved.id {
            let (flipped, ply) = (self.flipped, self.ply());
            *self = Self { flipped, ..Self::new(saved.clone()) };
            self.stand_at(
                saved.game.continuation(NodeId::ROOT).take(ply).last().unwrap_or(NodeId::ROOT),
            );
        }
    }

    fn without_trial(&self) -> SavedGame {
        let mut saved = self.saved.clone();
        self.trial.into_iter().for_each(|trial| saved.game.remove(trial));
        saved
    }

    fn save(&self, cx: &mut Context) {
        cx.save(&mut self.without_trial());
    }
}

impl Behaviour for Replay {
    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Reviewed(reviewed) => self.hear_review(reviewed, cx),
            Reply::Analysed(analysis) => self.study = Study::Analysing(analysis),
            Reply::Judged(verdict) => self.hear_verdict(verdict, cx),
            Reply::Chose(_) | Reply::Weighed(_) | Reply::Hinted(_) | Reply::Checked(..) => {}
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.run_study(cx);
    }

    fn sleep(&mut self, cx: &mut Context) {
        (self.autoplay_at, self.hand) = (None, Hand::default());
        self.keep_typed_comment(cx);
        self.keep_partial_review(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        self.keep_typed_comment(cx);
        if self.sheet.take().is_none() {
            cx.close();
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        self.autoplay_at = None;
        let before = *self.position();
        let Some(mv) = self.hand.touch(&before, touch, cx) else { return };
        let node = self.add_move(self.node, &before, mv);
        self.go(node, cx);
    }

    fn deadline(&self, _: &Context) -> Option<u64> {
        self.autoplay_at
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.autoplay_at.is_some_and(|at| at <= cx.now.millis) {
            let next = self.saved.game.children(self.node).next();
            self.go(next, cx);
            let has_more = self.ply() < self.line.moves().len();
            self.autoplay_at = has_more.then_some(cx.now.millis + AUTOPLAY_MILLIS);
        }
    }
}
