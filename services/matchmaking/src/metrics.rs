//! What matchmaking reports of itself.

use mansfield_api::tournaments::TournamentStatus;
use mansfield_runtime::telemetry::meter;
use mansfield_tournament::Heading;
use opentelemetry::{
    KeyValue,
    metrics::{Counter, Gauge, Histogram},
};

const WAIT_BUCKETS: [f64; 9] = [0.25, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0, 120.0, 300.0];

#[derive(Clone)]
pub struct Metrics {
    pub waiting: Gauge<u64>,
    pub wait: Histogram<f64>,
    pub rated: Counter<u64>,
    pub steps_failed: Counter<u64>,
    ended: Counter<u64>,
    rounds: Counter<u64>,
    tournaments_ended: Counter<u64>,
}

impl Metrics {
    pub fn new() -> Self {
        let meter = meter();
        let counter = |name, description| meter.u64_counter(name).with_description(description).build();
        Self {
            waiting: meter
                .u64_gauge("mansfield.matchmaking.waiting")
                .with_description("Tickets waiting in all queues; every replica gives the same figure")
                .build(),
            wait: meter
                .f64_histogram("mansfield.matchmaking.wait")
                .with_unit("s")
                .with_description("From a ticket's making to its room's opening")
                .with_boundaries(WAIT_BUCKETS.to_vec())
                .build(),
            rated: counter("mansfield.matchmaking.rated", "Matches rated"),
            steps_failed: counter(
                "mansfield.matchmaking.errands_failed",
                "Holds, openings and releases to be tried again",
            ),
            ended: counter("mansfield.matchmaking.tickets_ended", "Tickets that stopped waiting, by status"),
            rounds: counter("mansfield.matchmaking.rounds", "Tournaments' rounds begun"),
            tournaments_ended: counter(
                "mansfield.matchmaking.tournaments_ended",
                "Tournaments that ended, by status",
            ),
        }
    }

    pub fn tournament_changed(&self, before: &Heading, after: &Heading) {
        self.rounds.add((after.progress.round - before.progress.round).into(), &[]);
        if after.is_over() && !before.is_over() {
            let status =
                if after.progress.status == TournamentStatus::Finished { "finished" } else { "cancelled" };
            self.tournaments_ended.add(1, &[KeyValue::new("status", status)]);
        }
    }

    pub fn ended(&self, status: &'static str, count: u64) {
        self.ended.add(count, &[KeyValue::new("status", status)]);
    }
}
