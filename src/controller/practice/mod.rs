//! Puzzles, endgames and lessons.

use super::context::Context;
use super::screen::Behaviour;

#[derive(Clone, Debug)]
pub(crate) enum Event {}

#[derive(Clone, Debug)]
pub(crate) struct Practice;

impl Practice {
    pub(crate) fn puzzles(_cx: &mut Context) -> Self {
        Self
    }

    pub(crate) fn lessons(_cx: &mut Context) -> Self {
        Self
    }

    pub(crate) fn update(&mut self, event: Event, _cx: &mut Context) {
        match event {}
    }
}

impl Behaviour for Practice {}
