//! What a server counts, for Prometheus.

use std::fmt;

use prometheus_client::encoding::text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

use crate::protocol::Problem;

pub(super) const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Debug)]
pub(super) struct Metrics {
    pub(super) rooms: Gauge,
    pub(super) games: Gauge,
    pub(super) connections: Gauge,
    pub(super) browsers: Gauge,
    pub(super) messages: Counter,
    pub(super) writes: Counter,
    pub(super) commit_seconds: Histogram,
    refusals: Family<[(&'static str, String); 1], Counter>,
    registry: Registry,
}

impl Metrics {
    pub(super) fn new() -> Self {
        let mut registry = Registry::with_prefix("xiangqi");
        let commit_seconds = Histogram::new(exponential_buckets(0.001, 4.0, 6));
        registry.register("commit_seconds", "Time taken to store a batch", commit_seconds.clone());
        Self {
            rooms: register(&mut registry, "rooms", "Rooms held"),
            games: register(&mut registry, "games", "Games under way"),
            connections: register(&mut registry, "connections", "Clients connected to rooms"),
            browsers: register(&mut registry, "browser_guests", "Pages rendered for browsers"),
            messages: register(&mut registry, "messages", "Messages received"),
            writes: register(&mut registry, "room_writes", "Rooms written to disk"),
            refusals: register(&mut registry, "refusals", "Refusals, by reason"),
            commit_seconds,
            registry,
        }
    }

    pub(super) fn count_refusal(&self, problem: Problem) {
        if let serde_json::Value::String(reason) = serde_json::json!(problem) {
            self.refusals.get_or_create(&[("reason", reason)]).inc();
        }
    }
}

fn register<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

impl fmt::Display for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::encode(f, &self.registry)
    }
}
