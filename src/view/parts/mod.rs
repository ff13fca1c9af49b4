//! The pieces that screens are built from. Each is a method of [`Ui`], so a screen reads as a list.

mod controls;
mod dials;
mod figures;
mod frame;
mod icon;
mod moves;
mod stage;

use std::ops::Deref;

pub(crate) use controls::Action;
use dioxus::prelude::MouseEvent;
pub(crate) use icon::Icon;
pub(crate) use stage::Status;

use super::coaching::Coaching;
use super::words::Words;
use crate::controller::event::Event;
use crate::controller::mailbox::Mailbox;
use crate::controller::style::Style;

/// What every view needs: the style, the words (`ui.say(…)`), and the way back.
pub(crate) struct Ui<'a> {
    pub(crate) style: &'a Style,
    pub(crate) words: Words,
    pub(crate) mailbox: &'a Mailbox,
}

impl<'a> Ui<'a> {
    pub(crate) fn new(style: &'a Style, mailbox: &'a Mailbox) -> Self {
        Self { style, words: Words::new(style.language), mailbox }
    }

    /// A click handler that sends `event`.
    pub(crate) fn on(&self, event: Event) -> impl FnMut(MouseEvent) + use<> {
        let mailbox = self.mailbox.clone();
        move |_| mailbox.send(event.clone())
    }

    pub(crate) fn coaching(&self) -> Coaching {
        Coaching { words: self.words, notation: self.style.notation }
    }
}

impl Deref for Ui<'_> {
    type Target = Words;

    fn deref(&self) -> &Words {
        &self.words
    }
}
