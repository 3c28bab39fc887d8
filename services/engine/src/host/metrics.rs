//! What an engine measures.

use std::sync::{Arc, atomic::Ordering};

use mansfield_runtime::{clock, telemetry};
use opentelemetry::metrics::{Counter, Histogram};

use super::Engine;

pub struct Metrics {
    pub move_duration: Histogram<f64>,
    pub shard_moves: Counter<u64>,
    pub rooms_broken: Counter<u64>,
    pub settlements_refused: Counter<u64>,
    pub shed: Counter<u64>,
}

impl Metrics {
    pub fn new() -> Self {
        let counter = |name: &'static str, description: &'static str| {
            let counter = telemetry::meter().u64_counter(name).with_description(description).build();
            // Shown from the start, so that an alert sees the first increase.
            counter.add(0, &[]);
            counter
        };
        Self {
            move_duration: telemetry::seconds_histogram(
                "mansfield.engine.move_duration",
                "From a move's arrival to its answer",
            ),
            shard_moves: counter("mansfield.engine.shard_moves", "Shards that this engine took"),
            rooms_broken: counter("mansfield.engine.rooms_broken", "Rooms voided because their rules failed"),
            settlements_refused: counter(
                "mansfield.engine.settlements_refused",
                "Instructions that the ledger refused",
            ),
            shed: counter("mansfield.engine.shed", "Commands refused for overload"),
        }
    }
}

pub fn observe(engine: &Arc<Engine>) {
    let gauge = |name: &'static str, description: &'static str, read: fn(&Engine) -> f64| {
        let engine = Arc::downgrade(engine);
        telemetry::meter()
            .f64_observable_gauge(name)
            .with_description(description)
            .with_callback(move |gauge| {
                engine.upgrade().into_iter().for_each(|engine| gauge.observe(read(&engine), &[]))
            })
            .build();
    };
    gauge("mansfield.engine.live_rooms", "Rooms waiting or playing", |engine| engine.live_rooms() as f64);
    gauge("mansfield.engine.rooms_in_memory", "Rooms kept in memory", |engine| {
        engine.counts.rooms.load(Ordering::Relaxed) as f64
    });
    gauge("mansfield.engine.shards", "Shards owned", |engine| engine.tenancy.shards().count() as f64);
    gauge(
        "mansfield.engine.outbox_lag_seconds",
        "Age of the oldest instruction that the ledger has not taken",
        |engine| {
            let oldest = engine.tenancy.shards().filter_map(|shard| shard.oldest_owed()).min();
            oldest.map_or(0.0, |at| (clock::now_ms() - at).max(0) as f64 / 1000.0)
        },
    );
}
