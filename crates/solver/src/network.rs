//! The engine's network, refined on sparse and sharp positions.
//!
//! It is the solver's alone: it plays no better from the opening, and the levels and the coach are
//! fitted to the engine's own.

use std::sync::{Arc, LazyLock};

use xiangqi_engine::evaluation::Weights;

pub(crate) fn street_weights() -> Arc<Weights> {
    static WEIGHTS: LazyLock<Arc<Weights>> = LazyLock::new(|| {
        let bytes = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/network.bin"));
        Arc::new(Weights::from_bytes(bytes).expect("the shipped weights are whole"))
    });
    Arc::clone(&WEIGHTS)
}
