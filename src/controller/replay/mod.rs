//! Looking through a game: its moves, variations and comments, with the coach, the engine and the
//! explorer on call. The same board explores openings, and takes a game down.

mod analysis;
mod comment;
mod details;
mod entering;
mod explorer;
mod lines;
mod menus;
mod preparing;
mod sharing;
mod shown;
mod study;
mod summary;

use std::cell::OnceCell;
use std::sync::Arc;

use analysis::Probe;
pub(crate) use analysis::{EngineLines, MOST_LINES};
pub(crate) use comment::Draft;
pub(crate) use entering::Typing;
use explorer::Explorer;
pub(crate) use explorer::{Figures, MoveRow, Scope, Tab};
pub(crate) use menus::{Choice, Listing, Mark, Menu};
pub(crate) use sharing::Share;
pub(crate) use shown::{Aside, Attempt, End, Notes, Panel, Shown, Timeline, Title, Verdict};
use study::Study;
use summary::Page;
pub(crate) use summary::{Deepening, Findings, Overview};

use super::context::Context;
use super::hand::{Hand, Touch};
use super::network::LastWord;
use super::route::{Intent, Route};
use super::screen::Behaviour;
use super::thinking::Reply;
use crate::model::board::{Move, Position, Side};
use crate::model::coach::{Moment, Summary};
use crate::model::game::{Cursor, Game, NodeId};
use crate::model::library::Entry;
use crate::model::saved::{Detail, Details, GameId, SavedGame};
use crate::model::settings::Preference;
use crate::model::study::{Key, first_visit};

const AUTOPLAY_MILLIS: u64 = 1100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Previous,
    Next,
    /// To after so many moves of the current line.
    GoTo(usize),
    Choose(NodeId),
    /// Back to where the current line left the main one.
    MainLine,
    Autoplay(bool),
    Flip,
    Show(Sheet),
    /// The new text of a page of the comment. It names the page, which may just have been turned.
    Typed(usize, String),
    TurnPage(usize),
    SaveComment,
    KeepLine,
    DeleteLine,
    PromoteLine,
    /// Deletes the moves after the one on the board.
    CutLine,
    PlayFromHere,
    /// Takes the position on the board to the editor.
    Edit,
    Share(Share),
    /// Opens the summary, and carries the review on.
    Review,
    /// From the summary, to after so many moves of the game.
    Visit(usize),
    Analyse,
    StopStudy,
    NextMistake,
    /// To before the next mistake, to try it again.
    RetryMistake,
    Retry,
    /// Ends any second try, and shows the review's better move.
    GiveUp,
    PlayBestLine,
    /// Analyses on without the best move.
    WhatElse,
    /// Takes back in the moves that were left out.
    AllMoves,
    AnalysisLines(u8),
    /// Opens the tabs under the board, at this one.
    Tab(Tab),
    CloseTabs,
    /// A move of the explorer's.
    Try(Move),
    Scope(Scope),
    /// Opens one of the games that reached the position, there.
    OpenGame(GameId),
    /// Lists all of them.
    Games,
    /// Adds the line that leads to the board to this side's repertoire.
    Prepare(Side),
    /// The same, with every line of the record.
    PrepareAll(Side),
    Repertoire,
    Guess,
    Detail(Detail),
    SaveDetails,
    /// From now on, moves go into the record.
    Enter,
    TypedMoves(String),
    AddMoves,
    /// Deletes the record's last move.
    TakeBack,
}

/// What a move on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    /// It tries a line beside the game's.
    Replaying,
    /// It takes the place of the line that was being tried.
    Exploring,
    /// It goes into the record.
    Entering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    More,
    Moves,
    Share,
    Tags,
    Variations,
    Comment,
    Details,
    TypeMoves,
    Prepare,
    /// What goes with the tab that is open.
    Options,
}

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    /// With the lines that are being tried, which are no part of the game until they are kept.
    saved: SavedGame<Cursor>,
    /// A position from the editor is not in My games until something is kept in it.
    is_stored: bool,
    /// The first move of each line that is being tried.
    tried: Vec<NodeId>,
    /// The one of those that goes when it is left: the engine's line, or an answer to a second try.
    fleeting: Option<NodeId>,
    /// As it was before the last change to its lines.
    earlier: Option<Box<lines::Earlier>>,
    mode: Mode,
    explorer: Explorer,
    hand: Hand,
    flipped: bool,
    sheet: Option<Sheet>,
    draft: Option<Draft>,
    /// As they have been edited so far.
    details: Option<Details>,
    typing: entering::Text,
    study: Study,
    page: Page,
    /// Back from the summary closes the screen.
    opened_on_summary: bool,
    /// What the list and the review say of the game, which is too slow to work out at every drawing.
    /// Each waits until it is shown.
    entry: OnceCell<Arc<Entry>>,
    summary: OnceCell<Option<Arc<Summary>>>,
    /// What the review says of the move on the board.
    moment: Option<Arc<Moment>>,
    /// The player has asked to see the move that was better than the one on the board.
    has_given_up: bool,
    autoplay_at: Option<u64>,
}

impl Replay {
    pub(super) fn new(saved: SavedGame, cx: &Context) -> Self {
        Self::open(saved, true, cx)
    }

    /// Opens on the summary, and reviews the game.
    pub(super) fn reviewing(saved: SavedGame, cx: &Context) -> Self {
        let (study, page) = (Study::Reviewing, Page::Summary);
        Self { study, page, opened_on_summary: true, ..Self::at_end(saved, cx) }
    }

    pub(super) fn sharing(saved: SavedGame, cx: &Context) -> Self {
        Self { sheet: Some(Sheet::Share), ..Self::at_end(saved, cx) }
    }

    pub(super) fn analysing(position: Position, flipped: bool, cx: &mut Context) -> Self {
        let saved = SavedGame::new(cx.fresh_id(), Game::new(position), None, cx.now.unix);
        let (study, explorer) = (Study::Analysing(Probe::default()), Explorer::at(Tab::Engine));
        Self { study, explorer, flipped, ..Self::open(saved, false, cx) }
    }

    pub(super) fn after_moves(saved: SavedGame, ply: usize, cx: &Context) -> Self {
        let node = saved.game.main_node(ply);
        let mut replay = Self::new(saved, cx);
        replay.stand_at(node);
        replay
    }

    /// Opens where the game first reached `position`, or its mirror image.
    pub(super) fn reaching(saved: SavedGame, position: &Position, cx: &Context) -> Self {
        let visit = first_visit(saved.game.start(), saved.moves(), Key::of(position));
        Self::after_moves(saved, visit.map_or(0, |visit| visit.ply), cx)
    }

    fn at_end(saved: SavedGame, cx: &Context) -> Self {
        let plies = saved.plies();
        Self::after_moves(saved, plies, cx)
    }

    fn open(saved: SavedGame, is_stored: bool, cx: &Context) -> Self {
        let mut replay = Self {
            flipped: saved
                .table
                .as_ref()
                .map_or(saved.player == Some(Side::Black), |table| table.flipped),
            saved: saved.holding(Cursor::new(saved.game.clone(), saved.limit())),
            is_stored,
            tried: Vec::new(),
            fleeting: None,
            earlier: None,
            mode: Mode::Replaying,
            explorer: Explorer::default(),
            hand: Hand::default(),
            sheet: None,
            draft: None,
            details: None,
            typing: entering::Text::default(),
            study: Study::Idle,
            page: Page::Board,
            opened_on_summary: false,
            entry: OnceCell::new(),
            summary: OnceCell::new(),
            moment: None,
            has_given_up: false,
            autoplay_at: None,
        };
        replay.recall_trials(cx);
        replay.take_stock();
        replay
    }

    pub(super) fn cursor(&self) -> &Cursor {
        &self.saved.game
    }

    fn game(&self) -> &Game {
        self.cursor().game()
    }

    fn node(&self) -> NodeId {
        self.cursor().node()
    }

    fn ply(&self) -> usize {
        self.cursor().ply()
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        if event != Event::Flip {
            self.autoplay_at = None;
        }
        let is_within_sheet = matches!(
            event,
            Event::Typed(..)
                | Event::TurnPage(_)
                | Event::Detail(_)
                | Event::TypedMoves(_)
                | Event::AddMoves
        );
        if !is_within_sheet {
            self.close_sheet(cx);
        }
        match event {
            Event::Previous => self.go(self.cursor().parent(), cx),
            Event::Next => self.go(self.after(self.node()), cx),
            Event::GoTo(ply) => {
                let node = self.line().into_iter().take(ply).next_back().unwrap_or(NodeId::ROOT);
                self.go(Some(node), cx);
            }
            Event::Choose(node) => {
                let choice = self.cursor().children().find(|&child| child == node);
                self.go(choice, cx);
            }
            Event::MainLine => self.return_to_main_line(cx),
            Event::Autoplay(on) => self.autoplay(on, cx),
            Event::Flip => self.flipped ^= true,
            Event::Show(Sheet::Comment) => self.open_comment(cx),
            Event::Show(Sheet::Details) => self.open_details(cx),
            Event::Show(Sheet::Options) => self.open_options(cx),
            Event::Show(sheet) => self.sheet = Some(sheet),
            Event::Typed(page, text) => self.edit_draft(|draft| draft.replace_page(page, text)),
            Event::TurnPage(page) => self.edit_draft(|draft| draft.turn_to(page)),
            Event::SaveComment => {}
            Event::KeepLine => self.keep_line(cx),
            Event::DeleteLine => self.delete_line(cx),
            Event::PromoteLine => self.promote_line(cx),
            Event::CutLine => self.cut_line(cx),
            Event::PlayFromHere => {
                cx.open(Route::PlayFrom(Game::from_line(self.cursor().judge()).into()))
            }
            Event::Edit => cx.open(Route::Edit((*self.cursor().position()).into())),
            Event::Share(share) => self.share(share, cx),
            Event::Review => self.open_summary(cx),
            Event::Visit(ply) => self.visit(ply, cx),
            Event::Analyse => self.open_tab(Tab::Engine, cx),
            Event::StopStudy => self.begin_study(Study::Idle, cx),
            Event::NextMistake | Event::RetryMistake => {
                if self.go_to_next_mistake(cx) && event == Event::RetryMistake {
                    self.retry(cx);
                }
            }
            Event::GiveUp => self.give_up(cx),
            Event::Retry => self.retry(cx),
            Event::PlayBestLine => self.play_best_line(cx),
            Event::WhatElse => self.leave_out_best(cx),
            Event::AllMoves => self.take_in_all_moves(cx),
            Event::AnalysisLines(lines) => {
                cx.prefer(Preference::AnalysisLines(lines));
                self.analyse_anew(cx);
            }
            Event::Tab(tab) => self.open_tab(tab, cx),
            Event::CloseTabs => self.close_tabs(cx),
            Event::Try(mv) if self.cursor().position().is_legal(mv) => self.play(mv, cx),
            // The row was of an earlier position.
            Event::Try(_) => {}
            Event::Scope(scope) => self.choose_scope(scope, cx),
            Event::OpenGame(id) if id == self.saved.id => self.close_tabs(cx),
            Event::OpenGame(id) => cx.fetch(id, Intent::Reach((*self.cursor().position()).into())),
            Event::Games => cx.open(Route::Games(self.query().into())),
            Event::Prepare(side) => preparing::add(self.line_to_board(side), cx),
            Event::PrepareAll(side) => preparing::add(self.all_lines(side), cx),
            Event::Repertoire => cx.open(Route::Repertoire),
            Event::Guess => {
                let is_midway = self.departure().is_none() && self.ply() + 1 < self.review_length();
                cx.open(Route::guess(&self.to_saved(), if is_midway { self.ply() } else { 0 }));
            }
            Event::Detail(detail) => {
                if let Some(details) = &mut self.details {
                    details.set(detail);
                }
            }
            Event::SaveDetails => self.finish_entering(cx),
            Event::Enter => self.go_on_entering(cx),
            Event::TypedMoves(text) => self.typing = entering::Text::new(text),
            Event::AddMoves => self.add_typed(cx),
            Event::TakeBack => self.take_back(cx),
        }
    }

    /// Moves to `target`, sliding the piece if it is one move away.
    fn go(&mut self, target: Option<NodeId>, cx: &mut Context) {
        let Some(target) = target.filter(|&target| target != self.node()) else { return };
        let cursor = &self.saved.game;
        match (cursor.game().move_to(target), cursor.last_move()) {
            (Some(mv), _) if cursor.game().parent(target) == Some(cursor.node()) => {
                self.hand.show(cursor.position(), mv, cx)
            }
            (_, Some(mv)) if cursor.parent() == Some(target) => self.hand.show_undo(mv),
            _ => self.hand = Hand::default(),
        }
        self.stand_at(target);
        self.study_new_position(cx);
    }

    /// Makes a legal move of the player's.
    fn play(&mut self, mv: Move, cx: &mut Context) {
        self.forget_undo(cx);
        if self.mode == Mode::Entering {
            return self.enter(&[mv], None, cx);
        }
        let is_answer = matches!(self.study, Study::Retrying { node, .. } if node == self.node());
        let node = self.try_moves(&[mv], is_answer);
        self.go(node, cx);
        self.remember_trials(cx);
    }

    fn stand_at(&mut self, node: NodeId) {
        self.saved.game.go_to(node);
        self.drop_fleeting_line_if_left();
        self.has_given_up = false;
        self.explain();
    }

    fn return_to_main_line(&mut self, cx: &mut Context) {
        if matches!(self.study, Study::Retrying { .. }) {
            return self.give_up(cx);
        }
        self.go(self.departure().and_then(|node| self.game().parent(node)), cx);
    }

    fn autoplay(&mut self, on: bool, cx: &mut Context) {
        if on && self.after(self.node()).is_none() {
            self.go(Some(NodeId::ROOT), cx);
        }
        self.autoplay_at = on.then_some(cx.now.millis + AUTOPLAY_MILLIS / 3);
    }

    fn play_on_automatically(&mut self, cx: &Context) {
        self.autoplay_at = self.after(self.node()).map(|_| cx.now.millis + AUTOPLAY_MILLIS);
    }

    /// However the sheet of a comment or of details is left, what was typed is kept. Returns whether one was open.
    fn close_sheet(&mut self, cx: &mut Context) -> bool {
        self.keep_draft(cx);
        self.draft = None;
        self.keep_details(cx);
        self.details = None;
        self.sheet.take().is_some()
    }

    /// Without the lines that are only being tried.
    pub(super) fn to_saved(&self) -> SavedGame {
        let mut saved = self.saved.holding(self.game().clone());
        for &node in &self.tried {
            saved.game.remove(node);
        }
        saved.end = saved.end.filter(|&end| end < saved.game.main_line().count());
        saved
    }

    fn save(&mut self, cx: &mut Context) {
        if !self.is_stored {
            cx.bookmarks.set_trials(&self.bookmark(), Vec::new());
            self.is_stored = true;
        }
        self.entry.take();
        self.remember_trials(cx);
        cx.save(self.to_saved());
    }

    /// The room in which this game was played has given its last word on it.
    pub(super) fn conclude(&mut self, word: &LastWord, cx: &mut Context) {
        self.keep_draft(cx);
        self.keep_details(cx);
        let mut saved = self.to_saved();
        if !saved.conclude(&word.moves, word.ruling) {
            return;
        }
        self.forget_undo(cx);
        cx.save(saved.clone());
        if !matches!(self.study, Study::Idle) {
            cx.stop_thinking();
        }
        let Self { flipped, page, opened_on_summary, .. } = *self;
        *self = Self { flipped, page, opened_on_summary, ..Self::at_end(saved, cx) };
    }
}

impl Behaviour for Replay {
    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Reviewed(review) => self.hear_review(review, cx),
            Reply::Analysed(analysis) => self.hear_analysis(Some(analysis)),
            Reply::Finished => self.hear_analysis(None),
            Reply::Judged(verdict) => self.hear_verdict(verdict, cx),
            _ => {}
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.run_study(cx);
        self.look_up_games(cx);
    }

    fn sleep(&mut self, cx: &mut Context) {
        self.autoplay_at = None;
        self.hand = Hand::default();
        self.keep_draft(cx);
        self.keep_details(cx);
        self.keep_partial_review(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        if !self.close_sheet(cx) {
            self.go_back(cx);
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        if self.page == Page::Summary {
            return;
        }
        self.autoplay_at = None;
        self.close_sheet(cx);
        if let Some(mv) = self.hand.touch(self.saved.game.position(), touch, cx) {
            self.play(mv, cx);
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        if self.mode == Mode::Entering {
            self.close_sheet(cx);
            self.typing = entering::Text::new(text.to_owned());
            self.sheet = Some(Sheet::TypeMoves);
        }
        self.mode == Mode::Entering
    }

    fn deadline(&self, _: &Context) -> Option<u64> {
        self.autoplay_at
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.autoplay_at.is_some_and(|at| at <= cx.now.millis) {
            self.go(self.after(self.node()), cx);
            self.play_on_automatically(cx);
        }
    }

    fn owned_game(&self) -> Option<&GameId> {
        Some(&self.saved.id)
    }
}
