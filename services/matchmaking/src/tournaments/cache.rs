//! The tournaments that this replica has read lately. Each use checks the version in Postgres first.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use uuid::Uuid;

use crate::store::tournaments::Stored;

const KEPT_FOR: Duration = Duration::from_secs(60);
/// Beyond those in use at the moment.
const MOST_KEPT: usize = 256;

#[derive(Default)]
pub struct Cache(Mutex<HashMap<Uuid, (Arc<Slot>, Instant)>>);

#[derive(Default)]
pub struct Slot {
    pub latest: Mutex<Option<Arc<Stored>>>,
    /// Held to load or to write, so that a crowd at one tournament takes one connection and not all.
    pub turn: tokio::sync::Mutex<()>,
}

impl Cache {
    pub fn slot(&self, id: Uuid) -> Arc<Slot> {
        let mut slots = self.0.lock();
        if slots.len() >= MOST_KEPT && !slots.contains_key(&id) {
            let idle = slots.iter().filter(|(_, (slot, _))| Arc::strong_count(slot) == 1);
            if let Some(oldest) = idle.min_by_key(|(_, (_, used_at))| *used_at).map(|(id, _)| *id) {
                slots.remove(&oldest);
            }
        }
        let (slot, used_at) = slots.entry(id).or_insert_with(|| (Arc::default(), Instant::now()));
        *used_at = Instant::now();
        slot.clone()
    }

    pub fn prune(&self) {
        self.0
            .lock()
            .retain(|_, (slot, used_at)| Arc::strong_count(slot) > 1 || used_at.elapsed() < KEPT_FOR);
    }
}
