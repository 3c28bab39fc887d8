//! One term of ownership of a shard, and the rooms that it has in memory.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use mansfield_proto::{common::Refusal, shard_of};
use parking_lot::Mutex;
use tokio::sync::{Mutex as FairLock, OwnedMutexGuard};
use uuid::Uuid;

use super::{Engine, desk::Desk};
use crate::store;

/// Commands waiting at one room; more are refused.
const MOST_WAITING: usize = 512;
const LOADED_AT_A_TIME: usize = 100;

pub type Held = OwnedMutexGuard<Desk>;

pub struct Shard {
    pub number: u8,
    pub epoch: i64,
    open: AtomicBool,
    desks: Mutex<HashMap<Uuid, Arc<FairLock<Desk>>>>,
    /// When each instruction now being delivered was written.
    pub delivering: Mutex<BTreeSet<(i64, Uuid)>>,
}

impl Shard {
    pub fn new(number: u8, epoch: i64) -> Self {
        Self {
            number,
            epoch,
            open: AtomicBool::new(true),
            desks: Mutex::default(),
            delivering: Mutex::default(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.open.load(Ordering::Acquire)
    }

    pub fn oldest_owed(&self) -> Option<i64> {
        self.delivering.lock().first().map(|(at, _)| *at)
    }

    pub fn forget(&self, room: Uuid) {
        self.desks.lock().remove(&room);
    }

    fn desk(self: &Arc<Self>, engine: &Engine, room: Uuid) -> Option<Arc<FairLock<Desk>>> {
        let mut desks = self.desks.lock();
        // Checked under the lock, so that no desk is added after `close_shard` has emptied the map.
        let new = || Arc::new(FairLock::new(Desk::new(room, self.clone(), engine.counts.clone())));
        self.is_open().then(|| desks.entry(room).or_insert_with(new).clone())
    }
}

impl Engine {
    /// Waits for the room's lock. The desk may not be loaded yet; pass it to `finish` when done.
    pub(super) async fn lock(&self, room: Uuid) -> Result<Held, Refusal> {
        loop {
            let shard = self.tenancy.shard(shard_of(room))?;
            let desk = shard.desk(self, room).ok_or_else(|| self.tenancy.not_mine())?;
            if Arc::strong_count(&desk) > MOST_WAITING {
                self.metrics.shed.add(1, &[]);
                return Err(Refusal::overloaded("Too many requests are waiting for this room."));
            }
            let desk = desk.lock_owned().await;
            if !desk.forgotten && shard.is_open() {
                return Ok(desk);
            }
        }
    }

    /// The room's lock, only if it is in memory.
    pub(super) async fn lock_if_present(&self, room: Uuid) -> Option<Held> {
        let desk = self.tenancy.shard(shard_of(room)).ok()?.desks.lock().get(&room)?.clone();
        Some(desk.lock_owned().await).filter(|desk| !desk.forgotten)
    }

    /// Stops answering for a shard at once, then sends its watchers to look for the next owner.
    pub(super) fn close_shard(self: &Arc<Self>, shard: &Shard) {
        shard.open.store(false, Ordering::Release);
        self.tenancy.hurry();
        let desks = std::mem::take(&mut *shard.desks.lock());
        if desks.is_empty() {
            return;
        }
        let engine = self.clone();
        tokio::spawn(async move {
            for desk in desks.into_values() {
                let mut desk = desk.lock().await;
                desk.unload();
                engine.alarms.set(&mut desk, None);
            }
        });
    }

    /// Loads every room that has a clock or an outbox, including those that nobody is asking about.
    pub(super) async fn take_over(self: Arc<Self>, shards: Vec<Arc<Shard>>) {
        let numbers: Vec<_> = shards.iter().map(|shard| shard.number).collect();
        let rooms = loop {
            match store::log::needing_care(&self.context.pool, &numbers).await {
                Ok(rooms) => break rooms,
                Err(_) if shards.iter().any(|shard| shard.is_open()) => {
                    tokio::time::sleep(Duration::from_millis(250)).await
                }
                Err(_) => return,
            }
        };
        let began = tokio::time::Instant::now();
        for some in rooms.chunks(LOADED_AT_A_TIME) {
            // A desk that is busy is being loaded by whoever has it.
            let idle = |room: &Uuid| {
                let shard = shards.iter().find(|shard| shard.number == shard_of(*room))?;
                shard.desk(&self, *room)?.try_lock_owned().ok().filter(|desk| !desk.loaded && !desk.forgotten)
            };
            let desks: Vec<_> = some.iter().filter_map(idle).collect();
            let ids: Vec<_> = desks.iter().map(|desk| desk.id).collect();
            let mut stored = store::log::load(&self.context.pool, &ids).await.unwrap_or_default();
            for mut desk in desks {
                if let Some(stored) = stored.remove(&desk.id) {
                    let _ = desk.install(stored, self.catalogue);
                }
                self.finish(desk);
            }
        }
        if !rooms.is_empty() {
            tracing::info!(
                rooms = rooms.len(),
                ms = began.elapsed().as_millis() as u64,
                "loaded the shards' rooms"
            );
        }
    }
}
