//! The engine's work on a replay: a review, live analysis, or judging a second try.

use std::sync::Arc;

use super::{Page, Probe, Replay};
use crate::controller::context::Context;
use crate::controller::host::Sound;
use crate::controller::thinking::Request;
use crate::model::board::Move;
use crate::model::coach::{Goal, Puzzle, ReviewedMove, Verdict};
use crate::model::game::NodeId;
use crate::model::judge::Judge;

/// The engine does one thing at a time.
#[derive(Clone, Debug)]
pub(super) enum Study {
    Idle,
    Reviewing,
    Analysing(Probe),
    /// The player looks for better than `played` in the position at `node`.
    Retrying {
        node: NodeId,
        played: Move,
        best: Move,
        verdict: Option<Verdict>,
    },
}

impl Replay {
    /// The review's verdict on the move that is on the board.
    pub(super) fn reviewed(&self) -> Option<&ReviewedMove> {
        if self.departure().is_some() {
            return None;
        }
        self.saved.review.verdicts().get(self.ply().checked_sub(1)?)
    }

    /// Whether the move on the board can be tried again, so that the better one is a secret.
    pub(super) fn withholds_better_move(&self) -> bool {
        !self.has_given_up && self.reviewed().is_some_and(|reviewed| reviewed.evidence.is_some())
    }

    /// The number of moves that a full review covers.
    pub(super) fn review_length(&self) -> usize {
        let recorded = self.game().continuation(NodeId::ROOT);
        let played = self.saved.table.as_ref().map(|table| table.ply).or(self.saved.end);
        let recorded = recorded.take_while(|node| !self.tried.contains(node));
        recorded.take(played.unwrap_or(usize::MAX)).count()
    }

    pub(super) fn is_reviewed(&self) -> bool {
        self.saved.review.is_deep() || self.review_length() <= self.viewpoint().first_ply
    }

    pub(super) fn main_line(&self) -> Judge {
        let game = self.game();
        game.judge_at(game.main_node(self.review_length()), self.cursor().judge().limit())
    }

    pub(super) fn explain(&mut self) {
        let moment = self.reviewed().and_then(|_| {
            self.saved.review.moment(&self.main_line(), self.ply() - 1, self.viewpoint())
        });
        self.moment = moment.map(Arc::new);
    }

    pub(super) fn begin_study(&mut self, study: Study, cx: &mut Context) {
        self.keep_partial_review(cx);
        self.study = study;
        self.fit_tabs_to_study();
        self.run_study(cx);
    }

    pub(super) fn keep_partial_review(&mut self, cx: &mut Context) {
        if matches!(self.study, Study::Reviewing) {
            self.save(cx);
        }
    }

    pub(super) fn study_new_position(&mut self, cx: &mut Context) {
        self.look_up_games(cx);
        match &mut self.study {
            Study::Idle | Study::Reviewing => return,
            Study::Analysing(probe) => *probe = Probe::default(),
            Study::Retrying { node, verdict, .. } if self.saved.game.parent() == Some(*node) => {
                *verdict = None
            }
            Study::Retrying { .. } => self.study = Study::Idle,
        }
        self.run_study(cx);
    }

    pub(super) fn run_study(&mut self, cx: &mut Context) {
        cx.stop_thinking();
        match self.study {
            Study::Reviewing if self.is_reviewed() => self.study = Study::Idle,
            Study::Reviewing => {
                cx.think(Request::Review(self.main_line(), self.saved.review.clone()));
            }
            Study::Analysing(_) => self.analyse(cx),
            Study::Retrying { node, played, best, verdict: None } if node != self.node() => {
                let ([.., position, _], &[.., mv]) =
                    (self.cursor().judge().positions(), self.cursor().judge().moves())
                else {
                    return;
                };
                let goal = Goal::Improve { played };
                let puzzle = Puzzle {
                    position: *position,
                    goal,
                    line: vec![best],
                    themes: Vec::new(),
                    rating: 0,
                };
                cx.think(Request::Judge {
                    puzzle: Box::new(puzzle),
                    earlier: Vec::new(),
                    plan: vec![best],
                    mv,
                });
            }
            Study::Idle | Study::Retrying { .. } => {}
        }
    }

    /// The ply of the next mistake after the move that is on the board or is being tried again.
    pub(super) fn later_mistake(&self) -> Option<usize> {
        let from = match self.study {
            _ if self.page == Page::Summary => 0,
            Study::Retrying { node, .. } => self.game().path(node).len() + 1,
            _ => self.ply(),
        };
        self.mistakes().into_iter().find(|&ply| ply >= from)
    }

    /// After the last, it starts again from the first. Returns whether there is any.
    pub(super) fn go_to_next_mistake(&mut self, cx: &mut Context) -> bool {
        let next = self.later_mistake().or_else(|| self.mistakes().first().copied());
        let Some(ply) = next else { return false };
        if matches!(self.study, Study::Analysing(_) | Study::Retrying { .. }) {
            self.begin_study(Study::Idle, cx);
        }
        self.close_tabs(cx);
        self.visit(ply + 1, cx);
        true
    }

    /// Goes back to before the bad move that is on the board, or before the last try at it.
    pub(super) fn retry(&mut self, cx: &mut Context) {
        let (node, played, best) = match (&self.study, self.reviewed(), self.cursor().parent()) {
            (&Study::Retrying { node, played, best, .. }, ..) => (node, played, best),
            (_, Some(reviewed), Some(parent)) => (parent, reviewed.played, reviewed.best),
            _ => return,
        };
        self.go(Some(node), cx);
        self.begin_study(Study::Retrying { node, played, best, verdict: None }, cx);
    }

    pub(super) fn give_up(&mut self, cx: &mut Context) {
        if let Study::Retrying { node, .. } = self.study {
            self.begin_study(Study::Idle, cx);
            let played = self.game().children(node).next();
            self.go(played, cx);
        }
        self.has_given_up = true;
    }

    pub(super) fn hear_verdict(&mut self, heard: Verdict, cx: &mut Context) {
        if let Study::Retrying { verdict, .. } = &mut self.study {
            cx.sound(if matches!(heard, Verdict::Solved) { Sound::Win } else { Sound::Refusal });
            *verdict = Some(heard);
        }
    }
}
