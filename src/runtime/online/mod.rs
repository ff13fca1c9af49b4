//! Carries out the effects of network play.

use std::path::Path;

use crate::controller::mailbox::Mailbox;
use crate::controller::online::Effect;

pub(super) struct Network;

impl Network {
    pub(super) fn new(_data_dir: &Path, _mailbox: Mailbox) -> Self {
        Self
    }

    pub(super) fn perform(&mut self, effect: Effect) {
        match effect {}
    }
}
