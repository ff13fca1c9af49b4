//! The review of the game: its passes, and the summary on which it opens.

use std::sync::Arc;

use super::{Event, Replay, Study};
use crate::controller::context::Context;
use crate::controller::control::Control;
use crate::model::board::Side;
use crate::model::coach::{Headway, Review, Stage, Summary, Viewpoint};
use crate::model::study::Departure;

/// What is in view, which decides where Back leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Board,
    Summary,
    /// The board, reached from the summary.
    Moment,
}

/// The summary, as it is shown.
#[derive(Clone, Debug)]
pub(crate) struct Overview {
    /// The side that is spoken to as "you".
    pub(crate) player: Option<Side>,
    /// Red's winning chances at the start and after each move. Empty before the quick pass.
    pub(crate) graph: Vec<f32>,
    pub(crate) findings: Findings,
    /// Where the game left the player's repertoire.
    pub(crate) departure: Option<Departure>,
    /// The last is the main one.
    pub(crate) actions: Vec<Control<Event>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Findings {
    /// The game has no moves.
    Nothing,
    Pending(Deepening),
    /// With the number of mistakes that can be gone over.
    Done(Arc<Summary>, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deepening {
    pub(crate) percent: u8,
    /// The move that is being looked at and the number of moves, until only doubtful ones are left.
    pub(crate) at: Option<(usize, usize)>,
    pub(crate) is_running: bool,
}

impl Replay {
    pub(super) fn viewpoint(&self) -> Viewpoint {
        self.saved.viewpoint(self.game().outcome)
    }

    /// The plies, from 0 and in order, of the player's mistakes, or of both sides' in another's game.
    pub(super) fn mistakes(&self) -> Vec<usize> {
        let mut plies = self.saved.review.mistakes(self.viewpoint());
        plies.sort_unstable();
        plies
    }

    /// Fits the review to the game as it now is.
    pub(super) fn take_stock(&mut self) {
        self.entry.take();
        self.summary.take();
        if !self.saved.review.moves.is_empty() {
            self.saved.review.keep_agreeing_with(&self.main_line());
        }
    }

    pub(super) fn hear_review(&mut self, review: Review, cx: &mut Context) {
        self.saved.review = review;
        if !self.saved.review.is_deep() {
            return;
        }
        self.study = Study::Idle;
        self.take_stock();
        self.explain();
        self.save(cx);
        let (view, today) = (self.viewpoint(), cx.now.day());
        if view.player.is_some() {
            cx.progress_mut().collect_mistakes(&self.main_line(), &self.saved.review, view, today);
        }
    }

    pub(super) fn open_summary(&mut self, cx: &mut Context) {
        self.close_tabs(cx);
        self.page = Page::Summary;
        self.autoplay_at = None;
        if !matches!(self.study, Study::Reviewing) {
            self.begin_study(Study::Reviewing, cx);
        }
    }

    /// Shows the board after so many moves of the game.
    pub(super) fn visit(&mut self, ply: usize, cx: &mut Context) {
        self.leave_summary();
        self.go(Some(self.game().main_node(ply.min(self.review_length()))), cx);
    }

    pub(super) fn leave_summary(&mut self) {
        if self.page == Page::Summary {
            self.page = Page::Moment;
        }
    }

    pub(super) fn go_back(&mut self, cx: &mut Context) {
        match self.page {
            // A deep pass that the player stopped stays stopped.
            Page::Moment if matches!(self.study, Study::Idle) => {
                self.page = Page::Summary;
                self.autoplay_at = None;
            }
            Page::Moment => self.open_summary(cx),
            Page::Summary if !self.opened_on_summary => self.page = Page::Board,
            Page::Summary | Page::Board => cx.close(),
        }
    }

    pub(super) fn deepening(&self) -> Deepening {
        let Headway { ply, share } = match &self.saved.review.stage {
            Stage::Deepening(work) => work.headway(),
            _ => Headway { ply: Some(0), share: 0.0 },
        };
        let moves = self.review_length().div_ceil(2);
        Deepening {
            percent: (100.0 * share) as u8,
            at: ply.map(|ply| ((ply / 2 + 1).min(moves), moves)),
            is_running: matches!(self.study, Study::Reviewing),
        }
    }

    pub(super) fn overview(&self, cx: &Context) -> Overview {
        let (view, mistakes) = (self.viewpoint(), self.mistakes().len());
        let summarise = || self.saved.review.summary(&self.main_line(), view).map(Arc::new);
        let findings = match self.summary.get_or_init(summarise) {
            Some(summary) => Findings::Done(summary.clone(), mistakes),
            None if self.review_length() <= view.first_ply => Findings::Nothing,
            None => Findings::Pending(self.deepening()),
        };
        let go_over = if view.player.is_some() { Event::RetryMistake } else { Event::NextMistake };
        let actions = [Some(Event::Visit(view.first_ply)), (mistakes > 0).then_some(go_over)];
        Overview {
            player: view.player,
            graph: self.saved.review.graph(),
            findings,
            departure: self.departure_from_repertoire(cx),
            actions: actions.into_iter().flatten().map(Control::new).collect(),
        }
    }
}
