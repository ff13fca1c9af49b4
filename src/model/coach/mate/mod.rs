//! Mates: proving them, and calling them by their traditional names.

mod name;
mod prover;

pub(super) use name::name_mate_after;
pub(crate) use name::{MateName, name_mate};
pub(crate) use prover::{Attack, Prover};
