//! The coach: hints, reviews, puzzles, lessons and the rating.
//!
//! Whatever it says of a position is a [`Tactic`] or another fact that carries the line that
//! proves it. Where it has no such line, it gives the better move and no reason.

mod blunder;
mod drill;
mod explain;
mod grade;
mod handicap;
mod hint;
mod lesson;
mod marks;
mod mate;
mod material;
mod motif;
mod progress;
mod puzzle;
mod rating;
mod review;
mod scout;
mod tactic;

#[cfg(test)]
mod tests;

pub(crate) use blunder::{Warning, check_blunder};
pub(crate) use drill::{Drill, Standing};
#[cfg(any(test, feature = "lab"))]
pub(crate) use explain::InroadKind;
pub(crate) use explain::{Explanation, Inroad, Lapse};
pub(crate) use grade::Grade;
pub(crate) use handicap::Handicap;
pub(crate) use hint::{Hint, HintStep, Purpose, Threat, hint};
pub(crate) use lesson::{Answer, Lesson, Step, Task, targets};
pub(crate) use marks::Marks;
pub(crate) use mate::{Attack, MateName, Prover, name_mate};
pub(crate) use material::hanging;
#[cfg(any(test, feature = "lab"))]
pub(crate) use material::lead;
#[cfg(feature = "lab")]
pub(crate) use material::worth;
pub(crate) use motif::{Motif, Placed};
pub(crate) use progress::{Day, Entry, Progress};
pub(crate) use puzzle::{Goal, Puzzle, Theme, Verdict};
pub(crate) use rating::Rating;
#[cfg(feature = "lab")]
pub(crate) use rating::expected;
pub(crate) use review::{Review, ReviewedMove, review};
pub(crate) use scout::Scout;
pub(crate) use tactic::{Tactic, Variation};
