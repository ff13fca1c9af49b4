//! The way to the controller from any thread.

use std::sync::Arc;

use super::event::Event;

#[derive(Clone)]
pub(crate) struct Mailbox(Arc<dyn Fn(Event) + Send + Sync>);

impl Mailbox {
    pub(crate) fn new(deliver: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self(Arc::new(deliver))
    }

    pub(crate) fn send(&self, event: impl Into<Event>) {
        (self.0)(event.into());
    }
}

impl PartialEq for Mailbox {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
