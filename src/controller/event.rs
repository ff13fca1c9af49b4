//! What the world tells the controller.

use super::hand::Touch;
use super::host::{HostEvent, HostRequest};
use super::route::Route;
use super::{
    about, editor, guess, habits, ladder, library, network, new_game, online, play, practice,
    repertoire, replay, solver, store, thinking,
};
use super::{photo, scanning};
use crate::model::settings::Preference;

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Back,
    /// A button of Home.
    Open(Route),
    /// A touch on the board of whichever screen is showing.
    Touch(Touch),
    /// The time that the app asked for as its deadline has come.
    Tick,
    /// What the search with this id has found.
    Thought(u64, thinking::Reply),
    /// What came of the picture with this id.
    Scanned(u64, scanning::Reply),
    Host(HostEvent),
    Store(store::Reply),
    Network(network::Reply),
    Prefer(Preference),
    /// Something for the device that needs no decision, such as text to copy.
    Ask(HostRequest),
    DismissNotice,
    /// Undoes what the notice tells of.
    Restore,
    /// Goes to My games, where a transfer has finished.
    ShowOutcome,
    About(about::Page),
    NewGame(new_game::Event),
    Play(play::Event),
    Library(library::Event),
    Replay(replay::Event),
    Repertoire(repertoire::Event),
    Guess(guess::Event),
    Habits(habits::Event),
    Editor(editor::Event),
    Photo(photo::Event),
    Practice(practice::Event),
    Ladder(ladder::Event),
    Solver(solver::Event),
    Online(online::Event),
}

/// Lets a view name an event without naming its screen twice.
macro_rules! wrap_events {
    ($($variant:ident($inner:ty)),* $(,)?) => {$(
        impl From<$inner> for Event {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

wrap_events!(
    Host(HostEvent),
    Store(store::Reply),
    Network(network::Reply),
    Open(Route),
    Touch(Touch),
    Prefer(Preference),
    About(about::Page),
    NewGame(new_game::Event),
    Play(play::Event),
    Library(library::Event),
    Replay(replay::Event),
    Repertoire(repertoire::Event),
    Guess(guess::Event),
    Habits(habits::Event),
    Editor(editor::Event),
    Photo(photo::Event),
    Practice(practice::Event),
    Ladder(ladder::Event),
    Solver(solver::Event),
    Online(online::Event),
);
