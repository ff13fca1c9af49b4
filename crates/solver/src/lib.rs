//! Solves composed endgames: proves what can be proved, and says what is only likely.

mod budget;
mod opinion;
mod pointers;
mod proof;
mod solve;

#[cfg(test)]
mod tests;

pub use budget::Budget;
pub use pointers::{Pointers, Trap, worth};
pub use proof::{Claim, Finding, Goal, Proof, Prover, Scope};
pub use solve::{Solution, Solver};
