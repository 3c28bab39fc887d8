//! Keeps this engine's lease, and its share of the shards.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
    time::Duration,
};

use mansfield_proto::{SHARDS, common::Refusal};
use mansfield_runtime::Dedicated;
use parking_lot::RwLock;
use sqlx::PgConnection;
use tokio::{
    sync::Notify,
    time::{Instant, sleep, timeout},
};
use uuid::Uuid;

use super::{Engine, no_database, shard::Shard};
use crate::store::leases::{self, Tenant};

const TICK: Duration = Duration::from_millis(250);
/// Between ticks, however often one is asked for.
const LEAST_TICK: Duration = Duration::from_millis(30);
/// Covers the difference in rate between our clock and the database's.
const LEASE_MARGIN: Duration = Duration::from_millis(50);

pub struct Tenancy {
    shards: [RwLock<Option<Arc<Shard>>>; SHARDS],
    born: Instant,
    lease_until_ms: AtomicU64,
    database_away: AtomicBool,
    hurry: Notify,
}

impl Tenancy {
    pub fn new() -> Self {
        Self {
            shards: std::array::from_fn(|_| RwLock::new(None)),
            born: Instant::now(),
            lease_until_ms: AtomicU64::new(0),
            database_away: AtomicBool::new(false),
            hurry: Notify::new(),
        }
    }

    pub fn shard(&self, number: u8) -> Result<Arc<Shard>, Refusal> {
        let shard = self.shards[usize::from(number)].read().clone();
        shard.filter(|shard| self.holds(shard)).ok_or_else(|| self.not_mine())
    }

    pub fn shards(&self) -> impl Iterator<Item = Arc<Shard>> {
        self.shards.iter().filter_map(|slot| slot.read().clone())
    }

    pub fn holds(&self, shard: &Shard) -> bool {
        shard.is_open() && self.has_lease()
    }

    /// Without Postgres no other engine can have the room either, so the caller is not sent looking.
    pub fn not_mine(&self) -> Refusal {
        self.hurry();
        if self.database_away.load(Ordering::Relaxed) { no_database() } else { Refusal::not_mine() }
    }

    /// Brings the next tick forward.
    pub fn hurry(&self) {
        self.hurry.notify_one();
    }

    fn has_lease(&self) -> bool {
        (self.born.elapsed().as_millis() as u64) < self.lease_until_ms.load(Ordering::Acquire)
    }
}

/// Returns once a stop is asked for and the shards are handed back.
pub async fn keep_shards(engine: &Arc<Engine>, url: &str) {
    let lease = Duration::from_millis(engine.settings.lease_ms);
    let mut keeper = Keeper { engine, url, lease, id: None };
    let mut dedicated = Dedicated::new(&engine.context.pool);
    let tenancy = &engine.tenancy;
    loop {
        let stopping = engine.context.shutdown.is_cancelled();
        let tick = async {
            let mut connection = dedicated.take().await?;
            if stopping { keeper.resign(&mut connection).await } else { keeper.tick(&mut connection).await }?;
            dedicated.rest(connection);
            Ok(())
        };
        let outcome = timeout(lease, tick).await.unwrap_or(Err(sqlx::Error::PoolTimedOut));
        let was_away = tenancy.database_away.swap(outcome.is_err(), Ordering::Relaxed);
        if let Err(error) = outcome
            && !was_away
        {
            tracing::warn!(%error, "the engine's lease could not be renewed");
        }
        if stopping || !tenancy.has_lease() {
            keeper.close_all();
        }
        engine.context.readiness.set_serving(tenancy.has_lease());
        if stopping {
            return;
        }
        sleep(LEAST_TICK).await;
        engine
            .context
            .shutdown
            .run_until_cancelled(timeout(TICK - LEAST_TICK, tenancy.hurry.notified()))
            .await;
    }
}

struct Keeper<'a> {
    engine: &'a Arc<Engine>,
    url: &'a str,
    lease: Duration,
    /// A struck-off engine comes back under a new id, since its old shards may be half taken.
    id: Option<Uuid>,
}

impl Keeper<'_> {
    async fn tick(&mut self, connection: &mut PgConnection) -> sqlx::Result<()> {
        let id = self.renew(connection).await?;
        let tenants = leases::tenants(&mut *connection).await?;
        let Some(me) = tenants.iter().find(|tenant| tenant.id == id) else { return Ok(()) };
        let (share, tenancy) = (fair_share(id, &tenants), &self.engine.tenancy);
        let (kept, spare) = me.shards.split_at(share.min(me.shards.len()));
        for shard in tenancy.shards().filter(|shard| !kept.contains(&(shard.number, shard.epoch))) {
            self.close(&shard);
        }
        if !spare.is_empty() {
            let spare: Vec<_> = spare.iter().map(|(shard, _)| *shard).collect();
            tracing::info!(shards = spare.len(), "handing shards back");
            return leases::release(connection, id, &spare).await;
        }
        // Ours in Postgres but not open here: a commit's outcome was unknown, or the lease lapsed.
        let is_open =
            |number: u8| tenancy.shards[usize::from(number)].read().as_ref().is_some_and(|it| it.is_open());
        let again: Vec<_> = kept.iter().map(|(shard, _)| *shard).filter(|shard| !is_open(*shard)).collect();
        let owned: usize = tenants.iter().map(|tenant| tenant.shards.len()).sum();
        let free = (share - kept.len()).min(SHARDS.saturating_sub(owned));
        if free > 0 || !again.is_empty() {
            self.open(&leases::take(connection, id, free, &again).await?);
        }
        Ok(())
    }

    async fn renew(&mut self, connection: &mut PgConnection) -> sqlx::Result<Uuid> {
        let tenancy = &self.engine.tenancy;
        let sent = tenancy.born.elapsed();
        let id = match self.id {
            Some(id) if leases::renew(connection, id, self.lease, self.engine.live_rooms()).await? => id,
            _ => {
                self.close_all();
                let id = *self.id.insert(Uuid::now_v7());
                leases::register(connection, id, self.url, self.lease).await?;
                id
            }
        };
        if !tenancy.has_lease() {
            // Nobody could play meanwhile, and reloading gives each turn its time again.
            self.close_all();
        }
        tenancy
            .lease_until_ms
            .store((sent + self.lease - LEASE_MARGIN).as_millis() as u64, Ordering::Release);
        Ok(id)
    }

    async fn resign(&self, connection: &mut PgConnection) -> sqlx::Result<()> {
        self.close_all();
        match self.id {
            Some(id) => leases::resign(connection, id).await,
            None => Ok(()),
        }
    }

    fn open(&self, taken: &[(u8, i64)]) {
        if taken.is_empty() {
            return;
        }
        let shards: Vec<_> =
            taken.iter().map(|(number, epoch)| Arc::new(Shard::new(*number, *epoch))).collect();
        for shard in &shards {
            self.engine.tenancy.shards[usize::from(shard.number)].write().replace(shard.clone());
        }
        tracing::info!(shards = shards.len(), "took shards");
        self.engine.metrics.shard_moves.add(shards.len() as u64, &[]);
        tokio::spawn(self.engine.clone().take_over(shards));
    }

    fn close(&self, shard: &Arc<Shard>) {
        self.engine.tenancy.shards[usize::from(shard.number)].write().take();
        self.engine.close_shard(shard);
    }

    fn close_all(&self) {
        self.engine.tenancy.shards().for_each(|shard| self.close(&shard));
    }
}

/// Shares differ by at most one shard, and every engine works out the same ones.
fn fair_share(id: Uuid, tenants: &[Tenant]) -> usize {
    let place = tenants.iter().position(|tenant| tenant.id == id);
    place.map_or(0, |place| SHARDS / tenants.len() + usize::from(place < SHARDS % tenants.len()))
}
