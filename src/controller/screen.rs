//! What all screens answer to.

use xiangqi_online::protocol::Name;

use super::context::Context;
use super::hand::Touch;
use super::thinking::Reply;
use crate::model::saved::GameId;
use crate::model::settings::Preference;

/// What the device must do for the screens as they stand. The app starts and stops each of these
/// when it changes, so none can be left running.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Needs {
    pub(super) lit_screen: bool,
    /// The process must run on in the background.
    pub(super) staying_alive: bool,
    pub(super) browsing: bool,
    pub(super) announcing: Option<Name>,
}

/// What a screen does with the events that are not its own.
pub(super) trait Behaviour {
    /// It came into view: start whatever should run.
    fn wake(&mut self, _cx: &mut Context) {}

    /// It left the view, or the app did. Its search has been stopped.
    fn sleep(&mut self, _cx: &mut Context) {}

    fn back(&mut self, cx: &mut Context) {
        cx.close();
    }

    fn touch(&mut self, _touch: Touch, _cx: &mut Context) {}

    /// The engine's thread has answered its latest request.
    fn hear(&mut self, _reply: Reply, _cx: &mut Context) {}

    fn preference_changed(&mut self, _preference: Preference, _cx: &Context) {}

    /// Takes text from the clipboard, or returns false to have it imported as a record.
    fn paste(&mut self, _text: &str, _cx: &mut Context) -> bool {
        false
    }

    /// When it next needs a tick, in `cx.now.millis`.
    fn deadline(&self, _cx: &Context) -> Option<u64> {
        None
    }

    /// May also come before the deadline.
    fn tick(&mut self, _cx: &mut Context) {}

    fn state_needs(&self, _needs: &mut Needs, _is_in_view: bool, _cx: &Context) {}

    /// The saved game that nothing else may write while this screen is open.
    fn owned_game(&self) -> Option<&GameId> {
        None
    }

    /// It is asleep, and is closed because its game is wanted elsewhere.
    fn release(&mut self, _cx: &mut Context) {}
}
