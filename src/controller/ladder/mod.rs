//! The ladder: its chapters, the great street endgames, imported collections, and the stage that is
//! open above them.

mod book;
mod shown;
mod stage;

pub(crate) use book::MOST_PROBLEMS;
use book::{Book, Record};
pub(crate) use shown::{Board, ChapterRow, Controls, Grid, Heading, Overview, Remark, Shown};
pub(crate) use stage::Clearing;
use stage::{Stage, Turn};

use super::context::Context;
use super::hand::Touch;
use super::route::{Intent, Route};
use super::screen::Behaviour;
use super::store;
use super::thinking::{Reply, Request};
use crate::model::board::Side;
use crate::model::coach::{self, Classic, Problem};
use crate::model::judge::{Judge, MoveLimit};
use crate::model::library::{Folder, Listing, Place, Query, Shelf};
use crate::model::saved::{CollectionId, GameId, SavedGame};

/// The solver's time to find out what an imported problem asks.
const SETTING_SECONDS: u32 = 2;
/// So many collections are listed, to see which of those that were played are still there.
const COLLECTIONS: usize = 1000;
/// A collection's stages are shown so many at a time.
const SHEET: usize = 100;

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Chapter(usize),
    Book(Folder),
    /// Of the open book.
    Sheet(usize),
    ChooseBook,
    Endings,
    Begin(Source),
    Hint,
    Undo,
    Restart,
    PlayOn,
    /// Opens the board in the solver.
    Explain,
    Next,
}

/// Which stage, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Shipped(usize),
    Classic(usize),
    /// Of the open book.
    Imported(usize),
}

#[derive(Clone, Debug)]
enum Page {
    Overview,
    Chapter(usize),
    /// With the sheet that the player has turned to.
    Book(Book, Option<usize>),
}

#[derive(Clone, Debug)]
enum Exercise {
    /// An imported problem waits for its record, and then for the solver.
    Setting(Option<Record>),
    /// The side to move loses, or the record is gone.
    Unsound,
    Playing(Box<Stage>),
}

#[derive(Clone, Debug)]
pub(crate) struct Ladder {
    page: Page,
    /// My games opened the page, so Back leaves from it.
    is_only_page: bool,
    exercise: Option<(Source, Exercise)>,
    /// The collections in My games, once they are known.
    collections: Vec<CollectionId>,
}

impl Ladder {
    pub(super) fn new(folder: Option<Folder>) -> Self {
        let is_only_page = folder.is_some();
        let page = folder.map_or(Page::Overview, |folder| Page::Book(Book::new(folder), None));
        Self { page, is_only_page, exercise: None, collections: Vec::new() }
    }

    fn book(&self) -> Option<&Book> {
        if let Page::Book(book, _) = &self.page { Some(book) } else { None }
    }

    fn stage(&mut self) -> Option<&mut Stage> {
        if let Some((_, Exercise::Playing(stage))) = &mut self.exercise {
            Some(stage)
        } else {
            None
        }
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        let is_listing = self.exercise.is_none();
        match (event, self.stage()) {
            (Event::Chapter(chapter), _)
                if is_listing && chapter < coach::Ladder::shipped().chapters.len() =>
            {
                self.page = Page::Chapter(chapter)
            }
            (Event::Book(folder), _) if is_listing => {
                self.page = Page::Book(Book::new(folder), None);
                self.wake(cx);
            }
            (Event::Sheet(number), _) => {
                if let Page::Book(_, sheet) = &mut self.page {
                    *sheet = Some(number);
                }
            }
            (Event::ChooseBook, _) if is_listing => cx.open(Route::Library),
            (Event::Endings, _) if is_listing => cx.open(Route::Endings),
            (Event::Begin(source), _) if is_listing => self.begin(source, cx),
            (Event::Hint, Some(stage)) => stage.hint(cx),
            (Event::Undo, Some(stage))
                if stage.may_undo() || matches!(stage.turn, Turn::Wrong(_)) =>
            {
                stage.undo(cx)
            }
            (Event::Restart, Some(stage)) => stage.restart(cx),
            (Event::PlayOn, Some(stage)) => stage.play_on(cx),
            (Event::Explain, Some(stage)) => {
                let flipped = stage.problem.side() == Side::Black;
                let game = match stage.turn {
                    Turn::Wrong(_) => stage.desk.judge.clone(),
                    _ => Judge::new(stage.problem.position, MoveLimit::default()),
                };
                cx.open(Route::Solve { game: game.into(), flipped });
            }
            (Event::Next, _) => match self.exercise.as_ref().map(|&(source, _)| source) {
                Some(Source::Shipped(number)) => self.begin(Source::Shipped(number + 1), cx),
                Some(Source::Classic(number)) => self.begin(Source::Classic(number + 1), cx),
                Some(Source::Imported(number)) => self.begin(Source::Imported(number + 1), cx),
                None => {}
            },
            // A touch that was under way when the page changed.
            _ => {}
        }
        self.mark_book(cx);
    }

    /// Past the last stage, the list shows again.
    fn begin(&mut self, source: Source, cx: &mut Context) {
        cx.stop_thinking();
        let playing =
            |problem: &Problem| Exercise::Playing(Stage::resume(problem.clone(), cx).into());
        let exercise = match source {
            Source::Shipped(number) => coach::Ladder::shipped().stages.get(number).map(playing),
            Source::Classic(number) => {
                Classic::all().get(number).map(|classic| playing(&classic.problem))
            }
            Source::Imported(number) => self
                .book()
                .and_then(|book| book.items().get(number))
                .map(|_| Exercise::Setting(None)),
        };
        self.exercise = exercise.map(|exercise| (source, exercise));
        if let (Page::Chapter(chapter), Some((Source::Shipped(number), _))) =
            (&mut self.page, &self.exercise)
        {
            *chapter = coach::Ladder::shipped().chapter_of(*number);
        }
        self.wake(cx);
    }

    /// The imported problem that is being set.
    fn item(&self) -> Option<&book::Item> {
        let (Source::Imported(number), _) = self.exercise.as_ref()? else { return None };
        self.book()?.items().get(*number)
    }

    /// Storage has answered, with the game if it has one.
    pub(super) fn receive(&mut self, id: &GameId, game: Option<&SavedGame>, cx: &mut Context) {
        if self.item().is_some_and(|item| item.game == *id)
            && let Some((_, exercise @ Exercise::Setting(None))) = &mut self.exercise
        {
            *exercise = game.map_or(Exercise::Unsound, |game| Exercise::Setting(Some(game.into())));
            if cx.visible {
                self.wake(cx);
            }
        }
    }

    pub(super) fn hear_list(&mut self, listing: &Listing, cx: &mut Context) {
        if let Page::Book(book, _) = &mut self.page {
            book.hear_list(listing, cx);
        }
        if listing.query == collections() {
            self.collections =
                listing.folders.iter().map(|row| row.opens.collection.clone()).collect();
        }
    }

    fn mark_book(&self, cx: &mut Context) {
        if let (Some(book), Some((_, Exercise::Playing(stage)))) = (self.book(), &self.exercise)
            && matches!(stage.turn, Turn::Cleared(_))
        {
            book.mark(cx);
        }
    }
}

fn collections() -> Query {
    Query { place: Place::Top, shelf: Shelf::Imported, rows: COLLECTIONS, ..Query::default() }
}

impl Behaviour for Ladder {
    fn wake(&mut self, cx: &mut Context) {
        match (&self.exercise, self.item(), &self.page) {
            (Some((_, Exercise::Playing(stage))), ..) => stage.ask(cx),
            (Some((_, Exercise::Setting(None))), Some(item), _) => {
                cx.fetch(item.game.clone(), Intent::Pose)
            }
            (Some((_, Exercise::Setting(Some(_)))), Some(item), _) => cx.think(Request::Solve(
                Judge::new(item.position, MoveLimit::default()),
                SETTING_SECONDS,
            )),
            (None, _, Page::Book(book, _)) => book.list(cx),
            (None, _, Page::Overview) if !cx.bookmarks.books.is_empty() => {
                cx.store(store::Request::List(collections(), cx.now))
            }
            _ => {}
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.stop_thinking();
        if self.exercise.take().is_none() {
            if self.is_only_page || matches!(self.page, Page::Overview) {
                return cx.close();
            }
            self.page = Page::Overview;
        }
        self.wake(cx);
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        let Some(stage) = self.stage() else { return };
        if matches!(stage.turn, Turn::Wrong(_)) && stage.desk.has_been_seen(cx) {
            stage.undo(cx);
        } else if stage.may_move()
            && let Some(mv) = stage.desk.touch(touch, cx)
        {
            stage.play(mv, cx);
        }
        self.mark_book(cx);
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        let Reply::Solved { solution, is_final } = reply else { return };
        let position = self.item().map(|item| item.position);
        match (self.exercise.as_mut().map(|(_, exercise)| exercise), position) {
            (Some(Exercise::Playing(stage)), _) => stage.hear(solution, is_final, cx),
            (Some(exercise), Some(position)) if is_final => {
                if let Exercise::Setting(Some(Record { line, result })) = exercise {
                    let problem = Problem::of_record(position, line, *result, &solution);
                    *exercise = problem.map_or(Exercise::Unsound, |problem| {
                        Exercise::Playing(Stage::resume(problem, cx).into())
                    });
                }
            }
            _ => {}
        }
        self.mark_book(cx);
    }

    fn deadline(&self, _cx: &Context) -> Option<u64> {
        let (_, Exercise::Playing(stage)) = self.exercise.as_ref()? else { return None };
        stage.desk.deadline()
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(stage) = self.stage()
            && stage.desk.reply_if_due(cx)
        {
            stage.hear_reply(cx);
            self.mark_book(cx);
        }
    }
}
