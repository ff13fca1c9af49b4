//! What screens ask of the engine's thread, and what it answers. Both are plain data.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::model::board::Move;
use crate::model::coach::{self, Effort, Hint, Puzzle, Review, Scout, Verdict};
use crate::model::engine::{Analysis, Engine, Level, Limits, Score, Turn};
use crate::model::judge::Judge;
use crate::model::solver::{Budget, Pointers, Solution, Solver};

/// Shallower depths pass too quickly to read.
const FIRST_DEPTH_SHOWN: u32 = 4;
/// The solver's time is worth at most so many of a review's searches a second, which is more than
/// a phone gets through. A slight effort thus keeps it short too.
const SEARCHES_PER_SECOND: u64 = 80;
const POINTING_SECONDS: u32 = 3;
/// A move that is compared with another gets so many times the search of a review.
const COMPARING: u64 = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    /// A level's move. There is no reply if it has none.
    Choose(Judge, Turn),
    /// How the side to move stands, after a search of so many nodes.
    Weigh(Judge, u64),
    Hint(Judge),
    /// Whether the player is about to blunder.
    Check(Judge, Move),
    /// Replies at each depth and at the end, and then with [`Reply::Finished`].
    Analyse(Judge, Limits),
    /// The scores of two moves, after searches of one length.
    Compare(Judge, [Move; 2]),
    /// Takes at most so many seconds. Replies as it goes, and at the end.
    Solve(Judge, u32),
    PointOut(Judge, Solution),
    /// Carries a review on, and replies with all of it after each step.
    Review(Judge, Review),
    /// Whether `mv` solves the puzzle, after the `earlier` moves, where `plan` was known to.
    Judge {
        puzzle: Box<Puzzle>,
        earlier: Vec<Move>,
        plan: Vec<Move>,
        mv: Move,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Chose(Move),
    /// The lead of the side to move, in hundredths of a soldier.
    Weighed(i32),
    Hinted(Arc<Hint>),
    /// What the coach has against the move, if anything.
    Checked(Move, Option<Arc<coach::Warning>>),
    Analysed(Analysis),
    Finished,
    Compared([Score; 2]),
    Solved {
        solution: Solution,
        is_final: bool,
    },
    Pointed(Pointers),
    Reviewed(Review),
    Judged(Verdict),
}

impl Request {
    /// Takes as long as the search does, unless `stop` is set. `effort` is that of a review.
    pub(crate) fn answer(
        self,
        engine: &mut Engine,
        effort: Effort,
        stop: &AtomicBool,
        mut reply: impl FnMut(Reply),
    ) {
        // A search that is limited by nodes gives the same answer every time only on one thread.
        let is_timed = match &self {
            Self::Choose(_, turn) => turn.strength == Level::MAX.into(),
            _ => matches!(self, Self::Analyse(..) | Self::Solve(..)),
        };
        engine.set_threads(if is_timed { effort.threads } else { 1 });
        let budget = |seconds: u32| {
            let nodes = u64::from(seconds) * SEARCHES_PER_SECOND * effort.nodes;
            Budget::new(Some(nodes), Some(Duration::from_secs(seconds.into())), stop)
        };
        match self {
            Self::Solve(game, seconds) => {
                let mut progress = |solution: &Solution| {
                    reply(Reply::Solved { solution: solution.clone(), is_final: false })
                };
                let (solution, _) =
                    Solver::new(engine).solve(&game, &mut budget(seconds), &mut progress);
                reply(Reply::Solved { solution, is_final: true });
            }
            Self::PointOut(game, solution) => {
                reply(Reply::Pointed(Solver::new(engine).point_out(
                    &game,
                    &solution,
                    &mut budget(POINTING_SECONDS),
                )));
            }
            Self::Choose(judge, turn) => {
                if let Some(line) = engine.choose(&judge, &turn, stop) {
                    reply(Reply::Chose(line.moves[0]));
                }
            }
            Self::Weigh(judge, nodes) => {
                let limits = Limits { nodes: Some(nodes), ..Limits::default() };
                let analysis = engine.analyse(&judge, &limits, stop, &mut |_| {});
                reply(Reply::Weighed(analysis.lines.first().map_or(0, |line| line.score.centi())));
            }
            Self::Hint(judge) => {
                if let Some(hint) = coach::hint(engine, &judge, stop) {
                    reply(Reply::Hinted(Arc::new(hint)));
                }
            }
            Self::Check(judge, mv) => {
                let warning = coach::check_blunder(engine, &judge, mv, stop);
                reply(Reply::Checked(mv, warning.map(Arc::new)));
            }
            Self::Analyse(judge, limits) => {
                let last = engine.analyse(&judge, &limits, stop, &mut |analysis| {
                    if analysis.depth >= FIRST_DEPTH_SHOWN {
                        reply(Reply::Analysed(analysis.clone()));
                    }
                });
                reply(Reply::Analysed(last));
                reply(Reply::Finished);
            }
            Self::Compare(judge, moves) => reply(Reply::Compared(moves.map(|mv| {
                let limits = Limits {
                    nodes: Some(COMPARING * effort.nodes),
                    only: vec![mv],
                    ..Limits::default()
                };
                let analysis = engine.analyse(&judge, &limits, stop, &mut |_| {});
                analysis.lines.first().map_or(Score::DRAW, |line| line.score)
            }))),
            Self::Review(game, so_far) => {
                let mut report = |review: &Review| reply(Reply::Reviewed(review.clone()));
                coach::review(&game, so_far, effort, stop, &mut report);
            }
            Self::Judge { puzzle, earlier, plan, mv } => {
                reply(Reply::Judged(puzzle.judge(
                    &mut Scout { engine, stop },
                    &earlier,
                    &plan,
                    mv,
                )));
            }
        }
    }
}
