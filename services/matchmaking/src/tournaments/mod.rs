//! Tournaments. The rules are `mansfield_tournament`'s: this stores what they decide, and takes the steps that they list.

use std::sync::Arc;

use mansfield_runtime::{
    clients::{Engines, Ledger},
    database::Pool,
};
use tokio::sync::Notify;

use self::cache::Cache;
use crate::metrics::Metrics;

mod cache;
mod changes;
mod commands;
mod players;
mod results;
mod steps;

#[derive(Clone)]
pub struct Tournaments {
    pub step_due: Arc<Notify>,
    pool: Pool,
    cache: Arc<Cache>,
    ledger: Ledger,
    engines: Engines,
    metrics: Metrics,
}

impl Tournaments {
    pub fn new(pool: &Pool, ledger: Ledger, engines: Engines, metrics: &Metrics) -> Self {
        let (step_due, cache) = Default::default();
        Self { step_due, pool: pool.clone(), cache, ledger, engines, metrics: metrics.clone() }
    }

    pub fn forget_idle(&self) {
        self.cache.prune();
    }
}
