//! The pieces that screens are built from. Each is a method of [`Ui`], so a screen reads as a list.

mod controls;
mod frame;
mod icon;
mod moves;
mod repetition;
mod stage;

use std::ops::Deref;

pub(crate) use controls::Action;
use dioxus::prelude::MouseEvent;
pub(crate) use icon::Icon;
pub(crate) use stage::{SeatLabel, Status};

use super::coaching::Coaching;
use super::words::Words;
use crate::controller::Event;
use crate::controller::context::Context;
use crate::controller::mailbox::Mailbox;
use crate::model::language::Language;
use crate::model::settings::PieceSet;

/// What every view needs: the shared state, the words (`ui.say(…)`), and the way back.
pub(crate) struct Ui<'a> {
    pub(crate) cx: &'a Context,
    pub(crate) words: Words,
    pub(crate) mailbox: &'a Mailbox,
}

impl<'a> Ui<'a> {
    pub(crate) fn new(cx: &'a Context, mailbox: &'a Mailbox) -> Self {
        Self { cx, words: Words::new(cx.language()), mailbox }
    }

    /// A click handler that sends `event`.
    pub(crate) fn on(&self, event: Event) -> impl FnMut(MouseEvent) + use<> {
        let mailbox = self.mailbox.clone();
        move |_| mailbox.send(event.clone())
    }

    pub(crate) fn coaching(&self) -> Coaching {
        Coaching { words: self.words, notation: self.cx.notation() }
    }

    pub(crate) fn pieces(&self) -> PieceSet {
        self.cx.settings.pieces.unwrap_or(self.characters())
    }

    /// The characters that players of this language are used to.
    pub(crate) fn characters(&self) -> PieceSet {
        match self.words.language() {
            Language::Traditional | Language::Vietnamese => PieceSet::Traditional,
            Language::Simplified | Language::English => PieceSet::Simplified,
        }
    }
}

impl Deref for Ui<'_> {
    type Target = Words;

    fn deref(&self) -> &Words {
        &self.words
    }
}
