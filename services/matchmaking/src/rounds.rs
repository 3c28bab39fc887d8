//! The rounds that every replica makes of the queues: pairing, expiring and clearing.

use std::{collections::HashMap, time::Duration};

use tokio::time::{Instant, sleep, timeout};

use crate::{Matchmaker, pairing, store::queues};

/// For reach that has widened, and for tickets that another replica took in just before it died.
const PAIRING_INTERVAL: Duration = Duration::from_millis(400);
/// Bounds the cost of pairing when tickets pour in.
const PAIRING_REST: Duration = Duration::from_millis(20);
const EXPIRY_INTERVAL: Duration = Duration::from_secs(1);
/// A longer gap between two rounds means that this process, or Postgres, was away.
const LONGEST_GAP: Duration = Duration::from_secs(5);
const CLEARING_INTERVAL: Duration = Duration::from_secs(600);

impl Matchmaker {
    pub async fn pair(&self) {
        loop {
            self.note("pair tickets", self.pair_once().await);
            sleep(PAIRING_REST).await;
            let _ = timeout(PAIRING_INTERVAL, self.ticket_arrived.notified()).await;
        }
    }

    async fn pair_once(&self) -> sqlx::Result<()> {
        let waiting = queues::waiting(&self.pool, self.expiry).await?;
        self.metrics.waiting.record(waiting.len() as u64, &[]);
        let mut queues: HashMap<_, Vec<_>> = HashMap::new();
        for (queue, candidate) in waiting {
            queues.entry(queue).or_default().push(candidate);
        }
        let tables: Vec<_> = queues
            .iter()
            .filter_map(|(queue, waiting)| Some(pairing::pair(&queue.sides()?, waiting)))
            .flatten()
            .collect();
        if !tables.is_empty() {
            queues::claim(&self.pool, &tables).await?;
            self.errand_due.notify_one();
        }
        Ok(())
    }

    /// Nobody can be seen while the house is down, so a replica expires nothing until it has itself
    /// been watching for as long as a ticket lasts.
    pub async fn expire(&self) {
        let mut watching_since = Instant::now();
        loop {
            let last_round = Instant::now();
            sleep(EXPIRY_INTERVAL).await;
            if last_round.elapsed() > LONGEST_GAP || !self.context.readiness.database_answers() {
                watching_since = Instant::now();
            }
            if watching_since.elapsed() < self.expiry {
                continue;
            }
            match self.note("expire tickets", queues::expire(&self.pool, self.expiry).await) {
                Some(0) => {}
                Some(expired) => {
                    self.metrics.ended("expired", expired);
                    self.errand_due.notify_one();
                }
                None => watching_since = Instant::now(),
            }
        }
    }

    pub async fn clear(&self) {
        loop {
            sleep(CLEARING_INTERVAL).await;
            while self
                .note("clear old tickets", queues::clear(&self.pool).await)
                .is_some_and(|cleared| cleared > 0)
            {}
        }
    }
}
