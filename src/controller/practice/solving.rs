//! One puzzle being solved.

use super::{Desk, Exercise, Exercising};
use crate::controller::context::Context;
use crate::controller::host::Sound;
use crate::controller::thinking::Request;
use crate::model::board::Move;
use crate::model::coach::{Attempt, Puzzle, Tactic, Theme, Verdict};

/// Where the puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Daily,
    /// At the player's rating, of one theme or of any.
    Rated(Option<Theme>),
    Mistakes,
    /// Those that the player has failed, from this place in their list.
    Failed(usize),
}

/// What a try means for the puzzle rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleStake {
    Open,
    /// It has moved the rating by so many points.
    Counted(i32),
    Hinted,
    /// It is not the first try, or not a puzzle of the collection.
    Unrated,
}

#[derive(Clone, Debug)]
pub(crate) struct Solving {
    pub(crate) source: Source,
    pub(crate) puzzle: Puzzle,
    pub(crate) desk: Desk,
    /// On the player's last move. There is none before the first, or after a retry.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) is_judging: bool,
    /// What the solution achieved, once it is found.
    pub(crate) solution: Option<Tactic>,
    pub(crate) stake: PuzzleStake,
    /// The known way on from the player's turn.
    plan: Vec<Move>,
    is_recorded: bool,
}

impl Solving {
    pub(super) fn pick(
        mut source: Source,
        last: Option<&Puzzle>,
        cx: &mut Context,
    ) -> Option<Exercise> {
        let (seed, today) = (cx.seed(), cx.now.day());
        let puzzle = match source {
            Source::Daily => cx.progress.daily_puzzle(today).clone(),
            Source::Rated(theme) => Puzzle::next(&cx.progress, theme, last, seed)?.clone(),
            Source::Failed(place) => {
                let failed = cx.progress.failed_puzzles();
                // One that was put right has left its place to the next.
                let place =
                    place + usize::from(last.is_some() && failed.get(place).copied() == last);
                source = Source::Failed(place);
                (*failed.get(place)?).clone()
            }
            Source::Mistakes => {
                let due: Vec<_> = cx.progress.mistakes_due(today).collect();
                // One that was skipped is still due, and the next is the one after it.
                let skipped = due.iter().position(|puzzle| Some(puzzle) == last);
                due.into_iter().nth(skipped.map_or(0, |index| index + 1))?
            }
        };
        Some(Exercise::Puzzle(Box::new(Self {
            source,
            desk: Desk::new(puzzle.position),
            plan: puzzle.line.clone(),
            stake: if cx.progress.would_rate(&puzzle) {
                PuzzleStake::Open
            } else {
                PuzzleStake::Unrated
            },
            puzzle,
            verdict: None,
            is_judging: false,
            solution: None,
            is_recorded: false,
        })))
    }

    pub(crate) fn may_move(&self) -> bool {
        let is_right = matches!(self.verdict, None | Some(Verdict::Continues(_)));
        is_right && !self.is_judging && !self.desk.awaits_reply()
    }

    pub(super) fn ask_if_judging(&self, cx: &mut Context) {
        if !self.is_judging {
            return;
        }
        let Some((&mv, earlier)) = self.desk.judge.moves().split_last() else { return };
        cx.think(Request::Judge {
            puzzle: Box::new(self.puzzle.clone()),
            earlier: earlier.to_vec(),
            plan: self.plan.clone(),
            mv,
        });
    }

    pub(super) fn hear(&mut self, verdict: Verdict, cx: &mut Context) {
        if !std::mem::take(&mut self.is_judging) {
            return;
        }
        match &verdict {
            Verdict::Solved => {
                self.record(Attempt::Solved, cx);
                let today = cx.now.day();
                cx.progress_mut().record_solved(&self.puzzle, today);
                self.solution = self.puzzle.tactic(self.desk.judge.moves());
                cx.sound(Sound::Win);
            }
            Verdict::Continues(line) => {
                if let [defence, rest @ ..] = &line[..] {
                    self.desk.reply_soon(*defence, cx);
                    self.plan = rest.to_vec();
                }
            }
            Verdict::Slower => {}
            Verdict::Wrong { .. } => {
                self.record(Attempt::Wrong, cx);
                cx.sound(Sound::Refusal);
            }
        }
        self.verdict = Some(verdict);
    }

    /// Whatever happens first decides the try: a solution, a wrong move or a hint.
    fn record(&mut self, attempt: Attempt, cx: &mut Context) {
        if std::mem::replace(&mut self.is_recorded, true) {
            return;
        }
        let today = cx.now.day();
        let change = cx.progress_mut().record_try(&self.puzzle, attempt, today);
        if self.stake == PuzzleStake::Open {
            self.stake =
                change.map_or(PuzzleStake::Hinted, |change| PuzzleStake::Counted(change.points));
        }
    }
}

impl Exercising for Solving {
    fn desk(&mut self) -> &mut Desk {
        &mut self.desk
    }

    fn is_open(&self) -> bool {
        self.may_move()
    }

    fn is_wrong(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Wrong { .. } | Verdict::Slower))
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        self.desk.play(mv, cx);
        self.is_judging = true;
        self.ask_if_judging(cx);
    }

    fn reveal(&mut self, cx: &mut Context) -> Option<Move> {
        self.record(Attempt::Hinted, cx);
        self.plan.first().copied()
    }

    fn retry(&mut self) {
        if self.is_wrong() {
            self.desk.take_back();
        } else {
            self.desk = Desk::new(self.puzzle.position);
            self.plan = self.puzzle.line.clone();
        }
        self.verdict = None;
        self.solution = None;
        self.is_judging = false;
    }

    fn next(&self, cx: &mut Context) -> Option<Exercise> {
        let source = if self.source == Source::Daily { Source::Rated(None) } else { self.source };
        Self::pick(source, Some(&self.puzzle), cx)
    }
}
