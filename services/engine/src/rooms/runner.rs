//! Finds and locks rooms for those who visit them, and does what falls due in them.

use std::{convert::Infallible, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use mansfield_api::Code;
use mansfield_games::Catalogue;
use mansfield_proto::shard_of;
use mansfield_runtime::{Context, Role, clients::Ledger, clock, jobs::Job};
use tokio::{
    sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore},
    time::Instant,
};
use uuid::Uuid;

use super::{
    catch_up::Replays,
    delivery::Deliveries,
    directory::{Directory, RoomLock},
    hosted::{HostedRoom, Next},
    replies::Replies,
    services::Services,
    timers::Timers,
    turns,
};
use crate::{
    bots::{self, Adviser, Players},
    days::Days,
    downtime::Downtime,
    entropy::Entropy,
    error::{Error, Result},
    gateways::Gateways,
    metrics::Metrics,
    settings::Settings,
    shards::{Change, Changes, Report, Shard, Shards},
    store::Store,
};

/// Commands under way at once, in all and at one room; more are refused, not queued.
const MOST_COMMANDS: usize = 16_384;
const MOST_AT_ONE_ROOM: usize = 1536;
/// Beyond that, for moves, so that no crowd of spectators can have one refused.
const KEPT_FOR_MOVES: usize = 512;
const LOADED_AT_A_TIME: usize = 100;
const WOKEN_AT_A_TIME: u32 = 100;

pub type Locked = OwnedMutexGuard<HostedRoom>;

pub struct Rooms {
    services: Arc<Services>,
    directory: Directory,
    timers: Arc<Timers>,
    deliveries: Deliveries,
    commands: Arc<Semaphore>,
}

impl Rooms {
    pub fn new(
        context: &Context,
        settings: Settings,
        store: Store,
        shards: Arc<Shards>,
        catalogue: Catalogue,
        entropy: &'static dyn Entropy,
    ) -> anyhow::Result<Arc<Self>> {
        let (ledger, metrics) = (Ledger::new(context.peers(Role::Ledger)?), Metrics::new());
        let threads = bots::threads(settings.bot_threads);
        let (bots, adviser) = (Players::new(threads), Adviser::new(threads));
        let services = Services {
            settings,
            catalogue,
            entropy,
            days: Days { store: store.clone(), entropy },
            store,
            shards,
            gateways: Gateways::default(),
            downtime: Downtime::default(),
            ledger,
            bots,
            adviser,
            replays: Replays::new(threads),
            metrics,
        };
        Ok(Arc::new(Self {
            services: Arc::new(services),
            directory: Directory::new(),
            timers: Arc::default(),
            deliveries: Deliveries::new(),
            commands: Arc::new(Semaphore::new(MOST_COMMANDS)),
        }))
    }

    /// Follows the shards and the timers, until it is dropped.
    pub async fn run(self: Arc<Self>, mut changes: Changes) {
        loop {
            let rooms = self.clone();
            tokio::select! {
                Some(change) = changes.recv() => match change {
                    Change::Opened(shards) => tokio::spawn(rooms.take_over(shards)),
                    Change::Closed(shard) => tokio::spawn(rooms.give_up(shard)),
                },
                room = self.timers.next_due() => tokio::spawn(rooms.tend(room)),
            };
            tokio::task::consume_budget().await;
        }
    }

    /// Loads the slow rooms that have fallen due. Their timers do the rest.
    pub async fn wake_the_due(self: &Arc<Self>, job: Job<'_>) {
        let claim = |most| async move {
            let shards = Vec::from_iter(self.services.shards.all_open().map(|shard| shard.number));
            match self.report().is_serving {
                true => self.services.store.claim_due_rooms(&shards, most).await,
                false => Ok(Vec::new()),
            }
        };
        job.work(WOKEN_AT_A_TIME, claim, |(room,)| self.clone().wake(room)).await;
    }

    pub fn report(&self) -> Report {
        let is_serving = !self.services.gateways.are_away(clock::now_ms());
        Report { live_rooms: self.services.metrics.live_rooms.count(), is_serving }
    }

    pub fn downtime(&self) -> &Downtime {
        &self.services.downtime
    }

    pub fn days(&self) -> &Days {
        &self.services.days
    }

    pub fn gateways(&self) -> &Gateways {
        &self.services.gateways
    }

    /// Each command needs one of these while it runs.
    pub fn admit(&self) -> Result<OwnedSemaphorePermit> {
        let permit = self.commands.clone().try_acquire_owned();
        permit.map_err(|_| self.services.metrics.shed("The engine has too much to do."))
    }

    pub async fn unwatch(self: Arc<Self>, room: Uuid, replies: Arc<Replies>, id: u64) {
        if let Some(mut hosted) = self.lock_if_present(room).await {
            hosted.unwatch(&replies, id);
            self.release(hosted);
        }
    }

    pub(super) fn services(&self) -> &Services {
        &self.services
    }

    /// The room may not be loaded yet, so pass it to [`Self::visit`].
    pub(super) async fn lock(&self, room: Uuid, is_move: bool) -> Result<Locked> {
        let most = MOST_AT_ONE_ROOM + if is_move { KEPT_FOR_MOVES } else { 0 };
        loop {
            let shard = self.services.shards.get(shard_of(room))?;
            let lock = self.find_or_add(&shard, room).ok_or_else(|| self.services.shards.not_mine())?;
            if Arc::strong_count(&lock) > most {
                return Err(self.services.metrics.shed("Too many requests are waiting for this room."));
            }
            let hosted = lock.lock_owned().await;
            if !hosted.is_forgotten() && shard.is_open() {
                return Ok(hosted);
            }
        }
    }

    /// Does `work` in a loaded room. A panic in it voids this room and disturbs no other.
    pub(super) async fn visit<Answer>(
        self: &Arc<Self>,
        mut hosted: Locked,
        work: impl AsyncFnOnce(&mut HostedRoom) -> Result<Answer>,
    ) -> Result<Answer> {
        let guarded = AssertUnwindSafe(async {
            hosted.prepare().await?;
            work(&mut hosted).await
        });
        let answer = match guarded.catch_unwind().await {
            Ok(answer) => answer,
            Err(_) => {
                Box::pin(hosted.recover()).await.and_then(|reason| Err(Error::new(Code::RoomOver, reason)))
            }
        };
        let answer = self.services.shards.check(hosted.shard()).and(answer);
        self.release(hosted);
        answer
    }

    fn release(self: &Arc<Self>, mut hosted: Locked) {
        match hosted.wind_up() {
            Next::Nothing => {}
            Next::Deliver => drop(tokio::spawn(self.clone().deliver(Locked::mutex(&hosted).clone()))),
            Next::Forget => self.directory.remove(hosted.shard(), hosted.id()),
        }
    }

    fn find_or_add(&self, shard: &Arc<Shard>, room: Uuid) -> Option<RoomLock> {
        let new = || {
            HostedRoom::new(room, self.services.clone(), shard.clone(), self.timers.timer(room, shard.epoch))
        };
        self.directory.get_or_add(shard, room, new)
    }

    async fn lock_if_present(&self, room: Uuid) -> Option<Locked> {
        let lock = self.directory.get(&*self.services.shards.get(shard_of(room)).ok()?, room)?;
        Some(lock.lock_owned().await).filter(|hosted| !hosted.is_forgotten())
    }

    /// A room that cannot be had now is claimed again shortly, by whoever then owns it.
    async fn wake(self: Arc<Self>, room: Uuid) -> std::result::Result<(), Infallible> {
        if let Ok(hosted) = self.lock(room, true).await {
            let _ = self.visit(hosted, async |_| Ok(())).await;
        }
        Ok(())
    }

    /// Does whatever a room's timer was for. A bot thinks with the room unlocked.
    async fn tend(self: Arc<Self>, room: Uuid) {
        let Some(mut hosted) = self.lock_if_present(room).await else { return };
        hosted.timer_rang();
        let lock = Locked::mutex(&hosted).clone();
        let Ok(Some((turn, seen))) =
            self.visit(hosted, async |hosted| turns::do_what_is_due(hosted).await).await
        else {
            return;
        };
        let choice = turn.think(&self.services, seen).await;
        let mut hosted = lock.lock_owned().await;
        hosted.set_thinking(false);
        if hosted.shard().is_open() {
            let _ = self.visit(hosted, async |hosted| turn.play(&self.services, hosted, choice).await).await;
        }
    }

    /// Empties one room's outbox. The room is not locked while the ledger is called, so play goes on.
    async fn deliver(self: Arc<Self>, lock: RoomLock) {
        loop {
            let mut hosted = lock.clone().lock_owned().await;
            let Some((owed, receipt)) = hosted.next_delivery() else { return self.release(hosted) };
            let (shard, resent) = (hosted.shard().clone(), hosted.resent());
            drop(hosted);
            let delivery = self.deliveries.deliver(&self.services, &shard, &owed, receipt, &resent).await;
            lock.lock().await.note_delivery(&owed, delivery);
        }
    }

    /// Loads every room that has a quick clock or an outbox, including those that nobody is asking about.
    async fn take_over(self: Arc<Self>, shards: Vec<Arc<Shard>>) {
        let (store, numbers) =
            (&self.services.store, Vec::from_iter(shards.iter().map(|shard| shard.number)));
        let rooms = loop {
            match store.needing_care(&numbers).await {
                Ok(rooms) => break rooms,
                Err(_) if shards.iter().any(|it| it.is_open()) => {
                    tokio::time::sleep(Duration::from_millis(250)).await
                }
                Err(_) => return,
            }
        };
        let began = Instant::now();
        for some in rooms.chunks(LOADED_AT_A_TIME) {
            // A room that is locked is being loaded by whoever has it.
            let idle = |room: &Uuid| {
                let shard = shards.iter().find(|shard| shard.number == shard_of(*room))?;
                self.find_or_add(shard, *room)?.try_lock_owned().ok().filter(|hosted| hosted.is_unloaded())
            };
            let locked: Vec<_> = some.iter().filter_map(idle).collect();
            let stored =
                store.load(Vec::from_iter(locked.iter().map(|hosted| hosted.id()))).await.unwrap_or_default();
            for mut hosted in locked {
                if let Some(stored) = stored.iter().find(|stored| stored.id == hosted.id()) {
                    hosted.install(stored);
                }
                self.release(hosted);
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

    /// Sends a closed shard's watchers to look for its next owner.
    async fn give_up(self: Arc<Self>, shard: Arc<Shard>) {
        for lock in self.directory.remove_all(&shard) {
            lock.lock().await.unload();
        }
    }
}
