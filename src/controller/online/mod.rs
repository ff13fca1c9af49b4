//! Games with a friend on another device.

use super::context::Context;
use super::screen::Behaviour;

#[derive(Clone, Debug)]
pub(crate) enum Event {}

#[derive(Clone, Debug)]
pub(crate) enum Effect {}

#[derive(Clone, Debug)]
pub(crate) struct Online;

impl Online {
    pub(crate) fn new(_cx: &mut Context) -> Self {
        Self
    }

    pub(crate) fn update(&mut self, event: Event, _cx: &mut Context) {
        match event {}
    }
}

impl Behaviour for Online {}
