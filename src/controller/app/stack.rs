//! The screens, and which one each route leads to.

use super::App;
use crate::controller::about::About;
use crate::controller::context::Context;
use crate::controller::editor::Editor;
use crate::controller::guess::Guess;
use crate::controller::habits::Habits;
use crate::controller::ladder::Ladder;
use crate::controller::library::Library;
use crate::controller::new_game::{NewGame, Opponent};
use crate::controller::online::Online;
use crate::controller::photo::Photo;
use crate::controller::play::Play;
use crate::controller::practice::{Page, Practice, Source};
use crate::controller::repertoire::Lines;
use crate::controller::replay::Replay;
use crate::controller::route::{Intent, Navigation, Route};
use crate::controller::screen::Behaviour;
use crate::controller::solver::Solver;
use crate::model::coach::Discipline;
use crate::model::saved::SavedGame;

#[derive(Clone, Debug)]
pub(crate) enum Screen {
    NewGame(Box<NewGame>),
    Play(Box<Play>),
    Library(Box<Library>),
    Replay(Box<Replay>),
    Repertoire(Box<Lines>),
    Guess(Box<Guess>),
    Habits(Box<Habits>),
    Editor(Box<Editor>),
    Photo(Box<Photo>),
    Settings(Box<About>),
    Practice(Box<Practice>),
    Ladder(Box<Ladder>),
    Solver(Box<Solver>),
    Online(Box<Online>),
}

macro_rules! each_screen {
    ($screen:expr, $borrow:ident) => {
        match $screen {
            Screen::NewGame(screen) => screen.$borrow(),
            Screen::Play(screen) => screen.$borrow(),
            Screen::Library(screen) => screen.$borrow(),
            Screen::Replay(screen) => screen.$borrow(),
            Screen::Repertoire(screen) => screen.$borrow(),
            Screen::Guess(screen) => screen.$borrow(),
            Screen::Habits(screen) => screen.$borrow(),
            Screen::Editor(screen) => screen.$borrow(),
            Screen::Photo(screen) => screen.$borrow(),
            Screen::Settings(screen) => screen.$borrow(),
            Screen::Practice(screen) => screen.$borrow(),
            Screen::Ladder(screen) => screen.$borrow(),
            Screen::Solver(screen) => screen.$borrow(),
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

    /// `None` where a saved game must be fetched first.
    fn at(route: Route, cx: &mut Context) -> Option<Self> {
        let new_game = |opponent, from| Self::NewGame(NewGame::new(opponent, from).into());
        Some(match route {
            Route::Continue => {
                cx.fetch(cx.unfinished.as_ref()?.id.clone(), Intent::Open);
                return None;
            }
            Route::PlayComputer => new_game(Opponent::Computer, None),
            Route::TwoPlayers => new_game(Opponent::Friend, None),
            Route::PlayFrom(game) => new_game(Opponent::Computer, Some(*game)),
            Route::Begin(game, table) => Self::Play(Play::begin(*game, *table, cx).into()),
            Route::Online => Self::Online(Online::new(cx).into()),
            Route::Room(ticket) => Self::Play(Play::visit(*ticket, None, cx).into()),
            Route::Puzzles => Self::Practice(Practice::new(Page::Puzzles).into()),
            Route::Lessons => Self::Practice(Practice::new(Page::Lessons).into()),
            Route::NextLesson => Self::Practice(Practice::at_next_lesson(cx).into()),
            Route::Endings => Self::Practice(Practice::new(Page::Endings).into()),
            Route::Ladder(folder) => Self::Ladder(Ladder::new(folder).into()),
            Route::DailyPuzzle => Self::Practice(Practice::at_puzzle(Source::Daily, cx).into()),
            Route::RatedPuzzle => {
                Self::Practice(Practice::at_puzzle(Source::Rated(None), cx).into())
            }
            Route::Mistakes => Self::Practice(Practice::at_puzzle(Source::Mistakes, cx).into()),
            Route::Rating => Self::Practice(Practice::new(Page::Rating(Discipline::Games)).into()),
            Route::Experience => Self::Practice(Practice::new(Page::Experience).into()),
            Route::Editor => Self::Editor(Editor::new(cx).into()),
            Route::Solve { game, flipped } => Self::Solver(Solver::new(*game, flipped).into()),
            Route::Analyse { position, flipped } => {
                Self::Replay(Replay::analysing(*position, flipped, cx).into())
            }
            Route::Edit(position) => Self::Editor(Editor::showing(&position, cx).into()),
            Route::Photo => Self::Photo(Photo::new().into()),
            Route::Check(scan) => Self::Editor(Editor::new(cx).checking(scan, cx).into()),
            Route::Corners(scan) => Self::Photo(Photo::adjusting(scan, cx).into()),
            Route::KeptPositions => Self::Library(Library::picking_position().into()),
            Route::Games(query) => Self::Library(Library::finding(*query).into()),
            Route::EnterGame => Self::Replay(Replay::entering(cx).into()),
            Route::Explore(moves, side) => Self::Replay(Replay::exploring(&moves, side, cx).into()),
            Route::Repertoire => Self::Repertoire(Lines::new(cx).into()),
            Route::Drill => Self::Repertoire(Lines::drilling(cx).into()),
            Route::Guess(game, side, ply) => Self::Guess(Guess::new(&game, side, ply).into()),
            Route::Habits => Self::Habits(Box::default()),
            Route::ThemedPuzzle(theme) => {
                Self::Practice(Practice::at_puzzle(Source::Rated(Some(theme)), cx).into())
            }
            Route::Library => Self::Library(Box::default()),
            Route::Settings => Self::Settings(Box::default()),
        })
    }
}

impl App {
    pub(super) fn follow_navigation(&mut self) {
        while let Some(navigation) = self.cx.take_navigation() {
            self.navigate(navigation);
        }
    }

    pub(super) fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Open(Route::Online) if self.cx.seats.ticket.is_some() => {
                match self.cx.seats.ticket.as_ref().and_then(|ticket| ticket.game_id()) {
                    Some(id) => self.fetch(id, Intent::Rejoin),
                    None => self.rejoin(None),
                }
            }
            // There is one editor, so the way back to it is taken if it is open.
            Navigation::Open(Route::Edit(position)) => self.restack(|screens, cx| {
                let open = screens.iter().position(|screen| matches!(screen, Screen::Editor(_)));
                screens.truncate(open.unwrap_or(screens.len()));
                screens.extend(Screen::at(Route::Edit(position), cx));
            }),
            // A picture may be shared in the middle of anything, so the other screens stay.
            Navigation::Open(Route::Check(scan)) => self.restack(|screens, cx| {
                let mut open = None;
                for screen in screens
                    .extract_if(.., |screen| matches!(screen, Screen::Editor(_) | Screen::Photo(_)))
                {
                    if let Screen::Editor(editor) = screen {
                        open = Some(*editor);
                    }
                }
                let editor = open.unwrap_or_else(|| Editor::new(cx));
                screens.push(Screen::Editor(editor.checking(scan, cx).into()));
            }),
            Navigation::Open(route) => {
                self.restack(|screens, cx| screens.extend(Screen::at(route, cx)))
            }
            Navigation::Replace(route) => self.restack(|screens, cx| {
                screens.pop();
                screens.extend(Screen::at(route, cx));
            }),
            Navigation::Close => self.restack(|screens, _| drop(screens.pop())),
            Navigation::Fetch(id, intent) => self.fetch(id, intent),
        }
    }

    /// Returns to the player's seat, with its latest game if that is in My games.
    pub(super) fn rejoin(&mut self, game: Option<SavedGame>) {
        let Some(ticket) = self.cx.seats.ticket.clone() else { return };
        self.restack(|screens, cx| {
            let online = Screen::Online(Online::new(cx).into());
            *screens = vec![online, Screen::Play(Play::visit(ticket, game, cx).into())];
        });
    }

    /// Every change of the screen in view goes through here.
    pub(super) fn restack(&mut self, change: impl FnOnce(&mut Vec<Screen>, &mut Context)) {
        self.cx.notices.withdraw_undo(None);
        self.wanted.retain(|wanted| !wanted.intent.opens_a_screen());
        self.sleep();
        change(&mut self.screens, &mut self.cx);
        self.wake();
    }

    pub(super) fn sleep(&mut self) {
        self.cx.stop_thinking();
        if let Some(screen) = self.screens.last_mut()
            && self.cx.visible
        {
            screen.behaviour_mut().sleep(&mut self.cx);
        }
    }

    pub(super) fn wake(&mut self) {
        if let Some(screen) = self.screens.last_mut()
            && self.cx.visible
        {
            screen.behaviour_mut().wake(&mut self.cx);
        }
    }
}
