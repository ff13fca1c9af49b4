//! The solver: a verdict on a position, its line to step through, and any other move to try.

mod shown;

pub(crate) use shown::{Remark, Shown, Try};

use super::context::Context;
use super::hand::{Hand, Touch};
use super::route::Route;
use super::screen::{Behaviour, Needs};
use super::thinking::{Reply, Request};
use crate::model::board::Move;
use crate::model::game::Game;
use crate::model::judge::{Judge, Outcome};
use crate::model::solver::{Pointers, Solution, Trap};

/// The first look at a position, and at a move that is tried. Each further one is three times as long.
const FIRST_SECONDS: u32 = 20;
const TRY_SECONDS: u32 = 5;
const LONGEST_SECONDS: u32 = 540;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Previous,
    Next,
    ShowTrap,
    ThinkLonger,
    /// Ends the search, and keeps what it has found.
    Stop,
    Play,
    Analyse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Search {
    Running,
    /// The verdict is in, and its only moves and trap are being looked for.
    Pointing,
    Finished,
    Stopped,
}

/// One position, and what the solver says of it.
#[derive(Clone, Debug)]
struct Inquiry {
    game: Judge,
    solution: Option<Solution>,
    pointers: Pointers,
    search: Search,
    seconds: u32,
    /// The search began with a verdict on the screen already.
    is_repeat: bool,
    /// So many plies of the solution's line are on the board.
    stepped: usize,
    /// If a tried move led here: the outcome that was to be had without it.
    instead: Option<Outcome>,
}

impl Inquiry {
    fn new(game: Judge, seconds: u32, instead: Option<Outcome>) -> Self {
        let pointers = Pointers::default();
        Self {
            game,
            solution: None,
            pointers,
            search: Search::Running,
            seconds,
            is_repeat: false,
            stepped: 0,
            instead,
        }
    }

    fn line(&self) -> &[Move] {
        self.solution.as_ref().map_or(&[], |solution| &solution.line)
    }

    fn game_after(&self, plies: usize) -> Judge {
        let mut game = self.game.clone();
        for &mv in &self.line()[..plies] {
            game.play(mv).expect("a solution's line is legal");
        }
        game
    }

    fn is_proved(&self) -> bool {
        self.solution.as_ref().is_some_and(|solution| solution.is_proved)
    }

    fn is_searching(&self) -> bool {
        matches!(self.search, Search::Running | Search::Pointing)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Solver {
    inquiry: Inquiry,
    /// The positions from which a move was tried.
    earlier: Vec<Inquiry>,
    hand: Hand,
    flipped: bool,
}

impl Solver {
    pub(super) fn new(game: Judge, flipped: bool) -> Self {
        let inquiry = Inquiry::new(game, FIRST_SECONDS, None);
        Self { inquiry, earlier: Vec::new(), hand: Hand::default(), flipped }
    }

    fn board(&self) -> Judge {
        self.inquiry.game_after(self.inquiry.stepped)
    }

    fn may_think_longer(&self) -> bool {
        let inquiry = &self.inquiry;
        !inquiry.is_searching() && !inquiry.is_proved() && inquiry.seconds < LONGEST_SECONDS
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Previous if self.inquiry.stepped > 0 => {
                self.inquiry.stepped -= 1;
                self.hand.show_undo(self.inquiry.line()[self.inquiry.stepped]);
            }
            Event::Previous => drop(self.take_back_try(cx)),
            Event::Next => {
                if let Some(&mv) = self.inquiry.line().get(self.inquiry.stepped) {
                    self.play(mv, cx);
                }
            }
            Event::ShowTrap => self.show_trap(cx),
            Event::ThinkLonger if self.may_think_longer() => {
                self.inquiry.seconds = (3 * self.inquiry.seconds).min(LONGEST_SECONDS);
                self.inquiry.search = Search::Running;
                self.wake(cx);
            }
            Event::Stop if self.inquiry.is_searching() => {
                let is_cut_short = self.inquiry.search == Search::Running;
                self.inquiry.search = if is_cut_short { Search::Stopped } else { Search::Finished };
                cx.stop_thinking();
            }
            Event::ThinkLonger | Event::Stop => {}
            Event::Play => {
                let board = self.board();
                let game = if board.ruling().is_some() { &self.inquiry.game } else { &board };
                if game.ruling().is_none() {
                    cx.open(Route::PlayFrom(Game::from_line(game).into()));
                }
            }
            Event::Analyse => cx.open(Route::Analyse {
                position: Box::new(*self.board().position()),
                flipped: self.flipped,
            }),
        }
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        let mut game = self.board();
        self.hand.show(game.position(), mv, cx);
        if self.inquiry.line().get(self.inquiry.stepped) == Some(&mv) {
            self.inquiry.stepped += 1;
        } else if game.play(mv).is_ok() {
            let instead = self.inquiry.solution.as_ref().and_then(|solution| solution.outcome);
            self.inquire(Inquiry::new(game, TRY_SECONDS, instead), cx);
        }
    }

    fn show_trap(&mut self, cx: &mut Context) {
        let Some(Trap { ply, tried, refutation }) = self.inquiry.pointers.trap.clone() else {
            return;
        };
        self.inquiry.stepped = ply;
        self.play(tried, cx);
        cx.stop_thinking();
        (self.inquiry.solution, self.inquiry.search) = (Some(refutation), Search::Stopped);
    }

    fn inquire(&mut self, inquiry: Inquiry, cx: &mut Context) {
        self.earlier.push(std::mem::replace(&mut self.inquiry, inquiry));
        self.wake(cx);
    }

    /// Returns whether a move had been tried.
    fn take_back_try(&mut self, cx: &mut Context) -> bool {
        let Some(earlier) = self.earlier.pop() else { return false };
        let left = std::mem::replace(&mut self.inquiry, earlier);
        self.hand = Hand::default();
        if let Some(&tried) = left.game.moves().last().filter(|_| left.stepped == 0) {
            self.hand.show_undo(tried);
        }
        cx.stop_thinking();
        self.wake(cx);
        true
    }
}

impl Behaviour for Solver {
    fn wake(&mut self, cx: &mut Context) {
        let inquiry = &mut self.inquiry;
        inquiry.is_repeat = inquiry.solution.is_some();
        if inquiry.search == Search::Running && inquiry.is_proved() {
            inquiry.search = Search::Pointing;
        }
        let Inquiry { game, solution, search, seconds, .. } = &self.inquiry;
        match (search, solution) {
            (Search::Running, _) => cx.think(Request::Solve(game.clone(), *seconds)),
            (Search::Pointing, Some(solution)) => {
                cx.think(Request::PointOut(game.clone(), solution.clone()))
            }
            _ => {}
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if !self.take_back_try(cx) {
            cx.close();
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        let game = self.board();
        if game.ruling().is_none()
            && let Some(mv) = self.hand.touch(game.position(), touch, cx)
        {
            self.play(mv, cx);
        }
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        let inquiry = &mut self.inquiry;
        match reply {
            // A search that began again has not yet caught up with what is known.
            Reply::Solved { solution, is_final: false }
                if inquiry.is_repeat && !solution.is_proved => {}
            Reply::Solved { solution, is_final } => {
                let shared = inquiry
                    .line()
                    .iter()
                    .zip(&solution.line)
                    .take_while(|(old, new)| old == new)
                    .count();
                if shared < inquiry.stepped {
                    inquiry.stepped = shared;
                    self.hand = Hand::default();
                }
                (inquiry.solution, inquiry.pointers) = (Some(solution), Pointers::default());
                if is_final {
                    inquiry.search = Search::Pointing;
                    self.wake(cx);
                }
            }
            Reply::Pointed(pointers) => {
                (inquiry.pointers, inquiry.search) = (pointers, Search::Finished)
            }
            _ => {}
        }
    }

    /// A phone that went to sleep would stop the search.
    fn state_needs(&self, needs: &mut Needs, is_in_view: bool, _cx: &Context) {
        needs.lit_screen |= is_in_view && self.inquiry.is_searching();
    }
}
