//! The settings screen. Its one piece of state is which page of reference is open.

use super::context::Context;
use super::screen::Behaviour;
use crate::model::judge::MoveLimit;
use crate::model::language::Language;
use crate::model::settings::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Rules,
    Licences,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct About {
    pub(crate) showing: Option<Page>,
}

/// The preferences as they were chosen, where the frame's style has only their outcome.
#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) page: Option<Page>,
    pub(crate) theme: Theme,
    pub(crate) language: Option<Language>,
    pub(crate) move_limit: MoveLimit,
}

impl About {
    pub(super) fn show(&self, cx: &Context) -> Shown {
        Shown {
            page: self.showing,
            theme: cx.settings.theme,
            language: cx.forced_language.or(cx.settings.language),
            move_limit: cx.settings.move_limit,
        }
    }
}

impl Behaviour for About {
    fn back(&mut self, cx: &mut Context) {
        if self.showing.take().is_none() {
            cx.close();
        }
    }
}
