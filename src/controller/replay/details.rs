//! Editing a game's players, event, date and result.

use super::{Replay, Sheet};
use crate::controller::context::Context;
use crate::model::game::Cursor;
use crate::model::saved::SavedGame;

impl Replay {
    pub(in crate::controller) fn detailing(saved: SavedGame, cx: &Context) -> Self {
        let details = Some(saved.details(cx.now.zone));
        Self { sheet: Some(Sheet::Details), details, ..Self::at_end(saved, cx) }
    }

    pub(super) fn open_details(&mut self, cx: &mut Context) {
        self.forget_undo(cx);
        self.details = Some(self.to_saved().details(cx.now.zone));
        self.sheet = Some(Sheet::Details);
    }

    pub(super) fn keep_details(&mut self, cx: &mut Context) {
        let Some(details) = &self.details else { return };
        let mut saved = self.saved.holding(self.game().clone());
        if saved.set_details(details, cx.now.zone) {
            let mut cursor = Cursor::new(saved.game.clone(), saved.limit());
            cursor.go_to(self.node());
            self.saved = saved.holding(cursor);
            self.take_stock();
            self.explain();
            self.save(cx);
        }
    }
}
