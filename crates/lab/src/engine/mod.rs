//! The engine's laboratory: self-play, training, matches and benchmarks.

pub(crate) mod contest;
pub(crate) mod journal;
pub(crate) mod levels;
pub(crate) mod margins;
pub(crate) mod measure;
mod openings;
pub(crate) mod selfplay;
pub(crate) mod training;

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;

use xiangqi_engine::evaluation::{Weights, terms};
use xiangqi_engine::policy::Policy;

/// Reads a file of weights. The name `handwritten` stands for those that training starts from.
pub(crate) fn read_weights(path: &Path) -> anyhow::Result<Arc<Weights>> {
    if path == Path::new("handwritten") {
        return Ok(Arc::new(Weights::of_terms(terms::handwritten())));
    }
    let read = || anyhow::Ok(Arc::new(Weights::from_bytes(&std::fs::read(path)?)?));
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a file of a policy. The name `blank` stands for the one that training starts from.
pub(crate) fn read_policy(path: &Path) -> anyhow::Result<Arc<Policy>> {
    if path == Path::new("blank") {
        return Ok(Arc::new(Policy::blank()));
    }
    let read = || anyhow::Ok(Arc::new(Policy::from_bytes(&std::fs::read(path)?)?));
    read().with_context(|| format!("cannot read {}", path.display()))
}
