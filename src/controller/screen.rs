//! The screens, what they all answer to, and the ways to them from Home.

use super::about::About;
use super::context::Context;
use super::editor::Editor;
use super::hand::Touch;
use super::library::Library;
use super::new_game::{NewGame, Opponent};
use super::online::Online;
use super::play::Play;
use super::practice::{Page, Practice};
use super::replay::Replay;
use super::thinking::Reply;

#[derive(Clone, Debug)]
pub(crate) enum Screen {
    NewGame(Box<NewGame>),
    Play(Box<Play>),
    Library(Box<Library>),
    Replay(Box<Replay>),
    Editor(Box<Editor>),
    Settings(About),
    Practice(Box<Practice>),
    Online(Box<Online>),
}

/// What a screen does with the events that are not its own.
pub(crate) trait Behaviour {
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

    fn preference_changed(&mut self) {}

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
}

macro_rules! each_screen {
    ($screen:expr, $borrow:ident) => {
        match $screen {
            Screen::NewGame(screen) => screen.$borrow(),
            Screen::Play(screen) => screen.$borrow(),
            Screen::Library(screen) => screen.$borrow(),
            Screen::Replay(screen) => screen.$borrow(),
            Screen::Editor(screen) => screen.$borrow(),
            Screen::Settings(screen) => screen,
            Screen::Practice(screen) => screen.$borrow(),
            Screen::Online(screen) => screen.$borrow(),
        }
    };
}

impl Screen {
    pub(super) fn behaviour(&self) -> &dyn Behaviour {
        each_screen!(self, as_ref)
    }

    pub(super) fn behaviour_mut(&mut self) -> &mut dyn Behaviour {
        each_screen!(self, as_mut)
    }
}

/// The buttons of Home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Continue,
    PlayComputer,
    TwoPlayers,
    Online,
    Puzzles,
    Editor,
    Library,
    Lessons,
    NextLesson,
    Settings,
}

impl Route {
    pub(super) fn open(self, cx: &mut Context) {
        let screen = match self {
            Self::Continue => {
                let Some(play) = cx.unfinished.clone().and_then(Play::resume) else { return };
                play.into()
            }
            Self::PlayComputer => NewGame::new(Opponent::Computer, None).into(),
            Self::TwoPlayers => NewGame::new(Opponent::Friend, None).into(),
            Self::Online => Screen::Online(Box::new(Online::new(cx))),
            Self::Puzzles => Screen::Practice(Box::new(Practice::new(Page::Puzzles))),
            Self::Lessons => Screen::Practice(Box::new(Practice::new(Page::Lessons))),
            Self::NextLesson => Screen::Practice(Box::new(Practice::at_next_lesson(cx))),
            Self::Editor => Screen::Editor(Box::new(Editor::new(cx))),
            Self::Library => Screen::Library(Box::default()),
            Self::Settings => Screen::Settings(About::default()),
        };
        cx.open(screen);
    }
}

impl From<NewGame> for Screen {
    fn from(screen: NewGame) -> Self {
        Self::NewGame(Box::new(screen))
    }
}

impl From<Play> for Screen {
    fn from(screen: Play) -> Self {
        Self::Play(Box::new(screen))
    }
}

impl From<Replay> for Screen {
    fn from(screen: Replay) -> Self {
        Self::Replay(Box::new(screen))
    }
}
