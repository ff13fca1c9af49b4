//! One problem being played against the best defence.

use crate::controller::context::Context;
use crate::controller::desk::Desk;
use crate::controller::host::Sound;
use crate::controller::thinking::Request;
use crate::model::board::Move;
use crate::model::coach::{Problem, Target};
use crate::model::endgame::probe;
use crate::model::game::Scoresheet;
use crate::model::judge::Outcome;
use crate::model::solver::Solution;

/// The solver's time for a move that leaves the known line. A draw has no proof to end it sooner.
const WIN_SECONDS: u32 = 2;
const HOLD_SECONDS: u32 = 4;
/// The opponent agrees to a draw after so many moves, the last so many of which it saw as drawn.
const MOVES_TO_AGREE: usize = 15;
const LEVEL_MOVES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Asked,
    /// The solver is looking for a move to hint at.
    Hinting,
    /// It found that the target was lost before this turn.
    Astray,
    Judging,
    /// The player's move fails, as the solution shows.
    Wrong(Solution),
    Cleared(Clearing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clearing {
    Ruled,
    /// The problem's line has been played to its end.
    AsKnown,
    /// The tables say that the ending is not lost.
    ByTables,
    Agreed,
}

#[derive(Clone, Debug)]
pub(super) struct Stage {
    pub(super) problem: Problem,
    pub(super) desk: Desk,
    pub(super) turn: Turn,
    /// The way on from the board, as far as it is known.
    pub(super) plan: Vec<Move>,
    /// The first step of a hint has been given.
    pub(super) shows_idea: bool,
    /// The plan is the problem's or a proof's, so whoever follows it is not judged.
    is_plan_sure: bool,
    /// The player has overruled the solver's opinion, so only a proof stops them now.
    plays_on: bool,
    level_moves: usize,
}

impl Stage {
    /// Goes on from where the player left it.
    pub(super) fn resume(problem: Problem, cx: &Context) -> Self {
        let mut stage = Self::new(problem);
        let moves = cx.bookmarks.stage_moves(&stage.problem.id());
        let judge = &mut stage.desk.judge;
        if moves.iter().any(|&mv| judge.play(mv).is_err())
            || moves.len() % 2 == 1
            || judge.ruling().is_some()
        {
            judge.rewind(0);
        }
        stage.plan_by_problem();
        stage
    }

    fn new(problem: Problem) -> Self {
        Self {
            desk: Desk::new(problem.position),
            turn: Turn::Asked,
            plan: problem.line.clone(),
            shows_idea: false,
            is_plan_sure: true,
            plays_on: false,
            level_moves: 0,
            problem,
        }
    }

    fn plan_by_problem(&mut self) {
        self.plan =
            self.problem.line.strip_prefix(self.desk.judge.moves()).unwrap_or_default().to_vec();
        self.is_plan_sure = true;
    }

    pub(super) fn may_move(&self) -> bool {
        matches!(self.turn, Turn::Asked | Turn::Hinting | Turn::Astray) && !self.desk.awaits_reply()
    }

    pub(super) fn may_undo(&self) -> bool {
        self.may_move() && !self.desk.judge.moves().is_empty()
    }

    /// The solver is not sure that the last move fails.
    pub(super) fn may_play_on(&self) -> bool {
        matches!(&self.turn, Turn::Wrong(solution) if !solution.is_proved)
    }

    pub(super) fn ask(&self, cx: &mut Context) {
        if matches!(self.turn, Turn::Hinting | Turn::Judging) {
            let seconds =
                if self.problem.target == Target::Hold { HOLD_SECONDS } else { WIN_SECONDS };
            cx.think(Request::Solve(self.desk.judge.clone(), seconds));
        }
    }

    pub(super) fn play(&mut self, mv: Move, cx: &mut Context) {
        cx.stop_thinking();
        self.desk.play(mv, cx);
        self.shows_idea = false;
        let is_planned = self.is_plan_sure && self.plan.first() == Some(&mv);
        if self.conclude(cx) {
            return;
        }
        match self.plan.get(1).filter(|_| is_planned) {
            Some(&reply) => {
                self.turn = Turn::Asked;
                self.desk.reply_soon(reply, cx);
                self.plan.drain(..2);
            }
            None => {
                self.turn = Turn::Judging;
                self.ask(cx);
            }
        }
    }

    /// The desk has played the opponent's reply.
    pub(super) fn hear_reply(&mut self, cx: &mut Context) {
        if !self.conclude(cx) {
            self.remember(cx);
        }
    }

    /// Returns whether the moves on the board decide the stage.
    fn conclude(&mut self, cx: &mut Context) -> bool {
        let judge = &self.desk.judge;
        match judge.ruling() {
            Some(ruling) if self.problem.is_met_by(ruling.outcome) => {
                self.clear(Clearing::Ruled, cx)
            }
            Some(ruling) => self.fail(
                Solution { outcome: Some(ruling.outcome), is_proved: true, ..Solution::default() },
                cx,
            ),
            None if judge.moves() == self.problem.line => self.clear(Clearing::AsKnown, cx),
            None => return false,
        }
        true
    }

    pub(super) fn hear(&mut self, solution: Solution, is_final: bool, cx: &mut Context) {
        let is_kept = match solution.outcome {
            _ if self.plays_on && !solution.is_proved => true,
            Some(outcome) => self.problem.is_met_by(outcome),
            None => self.problem.target == Target::Hold,
        };
        let has_moved = !self.desk.judge.moves().is_empty();
        match &mut self.turn {
            // A refutation is shown at once, and then made shorter.
            Turn::Wrong(refutation) => *refutation = solution,
            Turn::Judging if !is_kept && (is_final || solution.is_proved) => {
                self.fail(solution, cx)
            }
            Turn::Judging if is_final => self.answer(solution, cx),
            Turn::Hinting if is_final && !is_kept && solution.outcome.is_some() && has_moved => {
                self.turn = Turn::Astray
            }
            Turn::Hinting if is_final => {
                self.is_plan_sure = solution.mate_in.is_some() && is_kept;
                (self.plan, self.turn, self.shows_idea) = (solution.line, Turn::Asked, true);
            }
            _ => {}
        }
    }

    /// Replies to a move that stands.
    fn answer(&mut self, solution: Solution, cx: &mut Context) {
        let position = *self.desk.position();
        let is_level = solution.outcome == Some(Outcome::Draw);
        self.level_moves = if is_level { self.level_moves + 1 } else { 0 };
        if self.problem.target == Target::Hold {
            if solution.is_proved && probe(&position).is_some() {
                return self.clear(Clearing::ByTables, cx);
            }
            if self.level_moves >= LEVEL_MOVES
                && self.desk.judge.moves().len() >= 2 * MOVES_TO_AGREE
            {
                return self.clear(Clearing::Agreed, cx);
            }
        }
        self.turn = Turn::Asked;
        self.is_plan_sure = solution.mate_in.is_some();
        let mut line = solution.line.into_iter();
        if let Some(reply) = line.next().or_else(|| position.moves().next()) {
            self.desk.reply_soon(reply, cx);
        }
        self.plan = line.collect();
    }

    fn clear(&mut self, how: Clearing, cx: &mut Context) {
        self.turn = Turn::Cleared(how);
        cx.progress_mut().clear_stage(&self.problem.id());
        cx.bookmarks.set_stage_moves(&self.problem.id(), &[]);
        cx.sound(Sound::Win);
    }

    fn fail(&mut self, solution: Solution, cx: &mut Context) {
        self.turn = Turn::Wrong(solution);
        cx.sound(Sound::Refusal);
    }

    pub(super) fn play_on(&mut self, cx: &mut Context) {
        if let (Turn::Wrong(solution), true) = (&self.turn, self.may_play_on()) {
            self.plays_on = true;
            self.answer(solution.clone(), cx);
        }
    }

    /// The idea, then the piece, then the move.
    pub(super) fn hint(&mut self, cx: &mut Context) {
        if matches!(self.turn, Turn::Wrong(_)) {
            self.undo(cx);
        }
        if self.turn != Turn::Asked || !self.may_move() {
            return;
        }
        self.desk.hand.release();
        match self.plan.first() {
            Some(&mv) if self.shows_idea => self.desk.help_with(mv),
            Some(_) if self.is_plan_sure => self.shows_idea = true,
            _ => {
                self.turn = Turn::Hinting;
                self.ask(cx);
            }
        }
    }

    /// Returns to the player's last turn.
    pub(super) fn undo(&mut self, cx: &mut Context) {
        cx.stop_thinking();
        let is_wrong_move = self.desk.position().turn() != self.problem.side();
        self.desk.take_back();
        if !is_wrong_move {
            self.desk.take_back();
            self.plan_by_problem();
        }
        (self.turn, self.desk.help, self.shows_idea, self.level_moves) =
            (Turn::Asked, None, false, 0);
        self.remember(cx);
    }

    pub(super) fn restart(&mut self, cx: &mut Context) {
        cx.stop_thinking();
        *self = Self::new(self.problem.clone());
        self.remember(cx);
    }

    fn remember(&self, cx: &mut Context) {
        cx.bookmarks.set_stage_moves(&self.problem.id(), self.desk.judge.moves());
    }
}
