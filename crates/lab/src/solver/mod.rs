//! The solver's laboratory: its benchmarks, a checker of its proofs, and the composer of the ladder.

mod checker;
pub(crate) mod ladder;
pub(crate) mod measure;

#[cfg(test)]
mod tests;
