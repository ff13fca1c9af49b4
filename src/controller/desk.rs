//! The board of an exercise: the moves so far, the player's hand, and the reply on its way.

use super::context::Context;
use super::hand::{Hand, Touch};
use super::scene::{Scene, Tone};
use crate::model::board::{Move, Position, Side};
use crate::model::judge::{Judge, MoveLimit};

/// The reply waits until the player's move has landed, so that the eye can follow both.
const REPLY_MILLIS: u64 = 500;
/// A touch sooner than this after a move is the second half of a double tap.
const DOUBLE_TAP_MILLIS: u64 = 350;

/// How much of a move a hint has given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Piece(Move),
    Move(Move),
}

#[derive(Clone, Debug)]
pub(crate) struct Desk {
    pub(crate) judge: Judge,
    pub(crate) hand: Hand,
    pub(crate) help: Option<Help>,
    reply: Option<(Move, u64)>,
    played_at: u64,
}

impl Desk {
    pub(super) fn new(position: Position) -> Self {
        let judge = Judge::new(position, MoveLimit::default());
        Self { judge, hand: Hand::default(), help: None, reply: None, played_at: 0 }
    }

    pub(crate) fn position(&self) -> &Position {
        self.judge.position()
    }

    pub(crate) fn awaits_reply(&self) -> bool {
        self.reply.is_some()
    }

    pub(super) fn scene(&self, player: Side, may_move: bool) -> Scene {
        let scene = Scene::after(&self.judge, player == Side::Black);
        let mut scene = scene.with_hand(self.position(), &self.hand, may_move);
        match self.help {
            Some(Help::Piece(mv)) => scene.rings.push((mv.from(), Tone::Note)),
            Some(Help::Move(mv)) => scene.arrows.push((mv, Tone::Good)),
            None => {}
        }
        scene
    }

    pub(super) fn touch(&mut self, touch: Touch, cx: &mut Context) -> Option<Move> {
        self.hand.touch(self.judge.position(), touch, cx)
    }

    pub(super) fn play(&mut self, mv: Move, cx: &mut Context) {
        let before = *self.position();
        if self.judge.play(mv).is_ok() {
            self.hand.show(&before, mv, cx);
            self.help = None;
            self.played_at = cx.now.millis;
        }
    }

    /// Whether the last move has stood long enough for a touch to take it back on purpose.
    pub(super) fn has_been_seen(&self, cx: &Context) -> bool {
        cx.now.millis >= self.played_at + DOUBLE_TAP_MILLIS
    }

    /// Gives the turn back to the side that has just moved.
    pub(super) fn pass(&mut self) {
        if let Some(position) = self.position().passed() {
            self.judge = Judge::new(position, self.judge.limit());
        }
    }

    pub(super) fn take_back(&mut self) {
        if let Some(mv) = self.judge.undo() {
            self.hand.show_undo(mv);
        }
    }

    pub(super) fn help_with(&mut self, mv: Move) {
        self.hand.release();
        self.help = Some(if self.help.is_some() { Help::Move(mv) } else { Help::Piece(mv) });
    }

    pub(super) fn reply_soon(&mut self, mv: Move, cx: &Context) {
        self.reply = Some((mv, cx.now.millis + REPLY_MILLIS));
    }

    pub(super) fn deadline(&self) -> Option<u64> {
        self.reply.map(|(_, at)| at)
    }

    pub(super) fn reply_if_due(&mut self, cx: &mut Context) -> bool {
        let Some((mv, _)) = self.reply.take_if(|&mut (_, at)| at <= cx.now.millis) else {
            return false;
        };
        self.play(mv, cx);
        true
    }
}
