//! The settings screen's one piece of state: which page of reference is open.

use super::context::Context;
use super::screen::Behaviour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Rules,
    Licences,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct About {
    pub(crate) showing: Option<Page>,
}

impl Behaviour for About {
    fn back(&mut self, cx: &mut Context) {
        if self.showing.take().is_none() {
            cx.close();
        }
    }
}
