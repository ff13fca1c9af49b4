//! All that the view is given.

use super::{App, Screen};
use crate::controller::notice::Notice;
use crate::controller::photo;
use crate::controller::style::Style;
use crate::controller::{
    about, editor, guess, habits, home, ladder, library, new_game, online, play, practice,
    repertoire, replay, solver,
};

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) style: Style,
    pub(crate) screen: Shown,
    pub(crate) notice: Option<Notice>,
}

#[derive(Clone, Debug)]
pub(crate) enum Shown {
    Home(Box<home::Shown>),
    NewGame(Box<new_game::Shown>),
    Play(Box<play::Shown>),
    Library(Box<library::Shown>),
    Replay(Box<replay::Shown>),
    Repertoire(Box<repertoire::Shown>),
    Guess(Box<guess::Shown>),
    Habits(Box<habits::Shown>),
    Editor(Box<editor::Shown>),
    Photo(Box<photo::Shown>),
    Settings(Box<about::Shown>),
    Practice(Box<practice::Shown>),
    Ladder(Box<ladder::Shown>),
    Solver(Box<solver::Shown>),
    Online(Box<online::Shown>),
}

impl App {
    pub(crate) fn frame(&self) -> Frame {
        let cx = &self.cx;
        let screen = match self.screen() {
            None => Shown::Home(home::show(cx).into()),
            Some(Screen::NewGame(screen)) => Shown::NewGame(screen.show(cx).into()),
            Some(Screen::Play(screen)) => Shown::Play(screen.show(cx).into()),
            Some(Screen::Library(screen)) => Shown::Library(screen.show(cx).into()),
            Some(Screen::Replay(screen)) => Shown::Replay(screen.show(cx).into()),
            Some(Screen::Repertoire(screen)) => Shown::Repertoire(screen.show(cx).into()),
            Some(Screen::Guess(screen)) => Shown::Guess(screen.show(cx).into()),
            Some(Screen::Habits(screen)) => Shown::Habits(screen.show(cx).into()),
            Some(Screen::Editor(screen)) => Shown::Editor(screen.show().into()),
            Some(Screen::Photo(screen)) => Shown::Photo(screen.show(cx).into()),
            Some(Screen::Settings(screen)) => Shown::Settings(screen.show(cx).into()),
            Some(Screen::Practice(screen)) => Shown::Practice(screen.show(cx).into()),
            Some(Screen::Ladder(screen)) => Shown::Ladder(screen.show(cx).into()),
            Some(Screen::Solver(screen)) => Shown::Solver(screen.show(cx).into()),
            Some(Screen::Online(screen)) => Shown::Online(screen.show(cx).into()),
        };
        Frame { style: Style::of(cx), screen, notice: cx.notices.showing().cloned() }
    }
}
