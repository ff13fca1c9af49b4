//! The coach: hints, reviews, puzzles, the ladder, lessons and the rating.
//!
//! Whatever it says of a position is a [`Tactic`] or another fact that carries the line that
//! proves it. Where it has no such line, it gives the better move and no reason.

mod blunder;
mod drill;
mod explain;
mod grade;
mod handicap;
mod hint;
mod ladder;
mod lesson;
mod marks;
mod mate;
mod material;
mod motif;
mod progress;
mod puzzle;
mod rating;
mod ratings;
mod review;
mod scout;
mod tactic;

#[cfg(test)]
mod tests;

pub use blunder::{Warning, check_blunder};
pub use drill::{Drill, Standing};
pub use explain::{Explanation, Flaw, FlawKind, Inroad, InroadKind, Lapse};
pub use grade::Grade;
pub use handicap::Handicap;
pub use hint::{Hint, HintStep, Purpose, Threat, hint};
pub use ladder::{Chapter, Classic, Idea, Ladder, Problem, Target, Topic};
pub use lesson::{Answer, Lesson, Step, Task, targets};
pub use marks::Marks;
pub use mate::{Attack, MateName, Prover, name_mate};
pub use material::{hanging, lead, worth};
pub use motif::{Motif, Placed};
pub use progress::{Attempt, Day, Progress};
pub use puzzle::{Goal, Puzzle, Theme, Verdict, board_id};
pub use rating::{Discipline, Experience, Rating, expected};
pub use ratings::{Entry, RatingChange, Ratings};
pub use review::{
    Effort, Episode, Evidence, Fault, Headway, Label, Merit, Moment, Praise, Review, ReviewedMove,
    Stage, Summary, Swing, Viewpoint, Work, review,
};
pub use scout::Scout;
pub use tactic::{Tactic, Variation};
