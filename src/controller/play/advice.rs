//! The coach's help during a game. A game with help does not count towards the rating.

use std::sync::Arc;

use super::{Doubt, Play, Remark};
use crate::controller::context::Context;
use crate::controller::thinking::Request;
use crate::model::board::Move;
use crate::model::coach::{self, Hint, HintStep};
use crate::model::saved::{Stake, Unrated};

impl Play {
    /// A friend in a room could not see the engine's help, and in a browser could have none.
    pub(super) fn may_be_helped(&self) -> bool {
        self.room.is_none()
    }

    /// Each press tells a little more.
    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        if !self.is_players_turn() || !self.may_be_helped() {
            return;
        }
        self.hand.release();
        self.doubt = None;
        if let Some(Remark::Hint(_, step)) = &mut self.remark {
            *step = step.next().unwrap_or(*step);
            return;
        }
        self.count_as_helped(Unrated::Hint, cx);
        self.remark = Some(Remark::Considering);
        cx.think(Request::Hint(self.game().judge().clone()));
    }

    /// With no threat to point out, the first step would only waste a tap.
    pub(super) fn show_hint(&mut self, hint: Arc<Hint>) {
        let step = if hint.threat.is_some() { HintStep::Threat } else { HintStep::Piece };
        self.remark = Some(Remark::Hint(hint, step));
    }

    /// Has the coach look at `mv` before it is made.
    pub(super) fn check_move(&mut self, mv: Move, cx: &mut Context) {
        self.remark = None;
        cx.think(Request::Check(self.game().judge().clone(), mv));
    }

    pub(super) fn hear_check(
        &mut self,
        mv: Move,
        warning: Option<Arc<coach::Warning>>,
        cx: &mut Context,
    ) {
        let Some(warning) = warning else { return self.make(mv, cx) };
        self.count_as_helped(Unrated::Warning, cx);
        self.doubt = Some(Doubt::Blunder(mv, warning));
    }

    fn count_as_helped(&mut self, help: Unrated, cx: &mut Context) {
        if self.stake() == Some(Stake::Open) {
            self.table.forgo_rating(help);
            self.save(cx);
        }
    }
}
