//! An action that a screen offers.

/// The view finds a label and an icon for the event, and decides nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Control<E> {
    pub(crate) event: E,
    pub(crate) enabled: bool,
    /// It is what the player most likely wants, or the tool in use.
    pub(crate) stressed: bool,
}

impl<E> Control<E> {
    pub(super) fn new(event: E) -> Self {
        Self { event, enabled: true, stressed: false }
    }

    pub(super) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(super) fn stressed(self, stressed: bool) -> Self {
        Self { stressed, ..self }
    }
}
