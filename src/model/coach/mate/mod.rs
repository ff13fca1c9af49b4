//! Mates: proving them, and calling them by their traditional names.

mod name;
mod prover;

pub(super) use name::name_mate_after;
pub(crate) use name::{MateName, NamedMate, name_mate};
pub(crate) use prover::{Attack, OutOfNodes, Prover};
