//! Mates: proving them, and calling them by their traditional names.

mod name;
mod prover;

pub(super) use name::name_mate_after;
pub use name::{MateName, name_mate};
pub use prover::{Attack, Prover};
