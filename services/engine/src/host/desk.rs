//! A room as it is hosted: how it is loaded, changed, committed and put away.

use std::{
    collections::VecDeque,
    panic::AssertUnwindSafe,
    sync::{Arc, atomic::Ordering},
};

use futures_util::FutureExt;
use mansfield_proto::common::Refusal;
use mansfield_runtime::clock;
use uuid::Uuid;

use super::{
    Counts, Engine, database_away, facts, no_database,
    outbox::Owed,
    shard::{Held, Shard},
    watchers::Watchers,
};
use crate::{
    Catalogue,
    room::{
        Hosting, Room,
        entry::{Deed, Entry},
        no_such_room, status_word,
    },
    store::{
        self,
        commit::{Listing, Outcome, Write},
        log::Stored,
    },
};

/// How long a room that is over stays in memory, for those who come for its record.
const LINGER_MS: i64 = 5000;
/// Between tries at a room that could not be loaded or written.
const RETRY_MS: i64 = 1000;
const UNREADABLE_RETRY_MS: i64 = 60_000;
const BROKEN: &str =
    "The game failed on the server. Finished deals stand, and the rest of each buy-in is returned.";

pub struct Desk {
    pub id: Uuid,
    pub shard: Arc<Shard>,
    pub loaded: bool,
    /// Taken out of its shard; whoever waited for it must look the room up again.
    pub forgotten: bool,
    /// None if there is no such room, though a hold for one may be in the outbox.
    pub room: Option<Room>,
    pub outbox: VecDeque<Owed>,
    pub next_position: i64,
    pub watchers: Watchers,
    pub delivering: bool,
    pub thinking: bool,
    pub alarm: Option<i64>,
    /// No alarm is set before this, after a failure.
    pub resting_until: i64,
    pub used_at: i64,
    counts: Arc<Counts>,
    counted_live: bool,
}

impl Desk {
    pub(super) fn new(id: Uuid, shard: Arc<Shard>, counts: Arc<Counts>) -> Self {
        counts.rooms.fetch_add(1, Ordering::Relaxed);
        Self {
            id,
            shard,
            loaded: false,
            forgotten: false,
            room: None,
            outbox: VecDeque::new(),
            next_position: 0,
            watchers: Watchers::default(),
            delivering: false,
            thinking: false,
            alarm: None,
            resting_until: 0,
            used_at: 0,
            counts,
            counted_live: false,
        }
    }

    pub fn room(&self) -> Result<&Room, Refusal> {
        self.room.as_ref().ok_or_else(no_such_room)
    }

    pub fn is_settled(&self) -> bool {
        self.outbox.is_empty() && self.room.as_ref().is_some_and(Room::is_over)
    }

    pub fn snapshot(&self, viewer: Option<Uuid>) -> Result<Vec<u8>, Refusal> {
        let (room, now) = (self.room()?, clock::now_ms());
        let connected = self.watchers.connected(room, now);
        Ok(room.snapshot(viewer, &Hosting { now, connected: &connected, settled: self.is_settled() }))
    }

    pub fn write(&self) -> Write {
        Write { room: self.id, epoch: self.shard.epoch, ..Write::default() }
    }

    pub fn install(&mut self, stored: Stored, catalogue: Catalogue) -> Result<(), Refusal> {
        let now = clock::now_ms();
        let outbox: Result<VecDeque<_>, _> = stored.outbox.iter().map(Owed::read).collect();
        let replay = || Room::replay(self.id, &Entry::read_all(&stored.log)?, catalogue, |_, _| {});
        let room = (!stored.log.is_empty()).then(replay).transpose();
        let (mut room, outbox) = match (room, outbox) {
            (Ok(room), Ok(outbox)) => (room, outbox),
            (room, _) => {
                let cause =
                    room.err().map_or("its outbox is of an unknown form".to_owned(), |why| why.to_string());
                tracing::warn!(room = %self.id, cause, "a room is left for a later release");
                self.resting_until = now + UNREADABLE_RETRY_MS;
                return Err(Refusal::unavailable("This room needs a newer server, which is on its way."));
            }
        };
        room.iter_mut().for_each(|room| room.renew_clock(now));
        self.next_position = self.next_position.max(outbox.back().map_or(0, |owed| owed.position + 1));
        (self.room, self.outbox, self.loaded, self.used_at) = (room, outbox, true, now);
        Ok(())
    }

    /// Forgets all that may differ from Postgres. Watchers come back by `seq`, and so miss nothing.
    pub fn unload(&mut self) {
        (self.loaded, self.room) = (false, None);
        self.outbox.clear();
        self.watchers.send_away();
    }

    fn count_as_live(&mut self, live: bool) {
        match (std::mem::replace(&mut self.counted_live, live), live) {
            (false, true) => self.counts.live_rooms.fetch_add(1, Ordering::Relaxed),
            (true, false) => self.counts.live_rooms.fetch_sub(1, Ordering::Relaxed),
            _ => 0,
        };
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.count_as_live(false);
        self.counts.rooms.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Engine {
    /// Does `work` at a loaded desk. A panic in it voids this room and disturbs no other.
    pub(super) async fn at_desk<Answer>(
        self: &Arc<Self>,
        mut desk: Held,
        work: impl AsyncFnOnce(&mut Desk) -> Result<Answer, Refusal>,
    ) -> Result<Answer, Refusal> {
        let guarded = AssertUnwindSafe(async {
            if !desk.loaded {
                // Boxed, like all that is rare, to keep the task of an ordinary move small.
                Box::pin(self.load(&mut desk)).await?;
            }
            if desk.room.as_ref().is_some_and(Room::is_broken) {
                Box::pin(self.void_broken(&mut desk)).await?;
            }
            work(&mut desk).await
        });
        let mut answer = match guarded.catch_unwind().await {
            Ok(answer) => answer,
            Err(_) => Err(Box::pin(self.recover(&mut desk)).await),
        };
        if !self.tenancy.holds(&desk.shard) {
            answer = Err(self.tenancy.not_mine());
        }
        self.finish(desk);
        answer
    }

    async fn load(&self, desk: &mut Desk) -> Result<(), Refusal> {
        let mut stored = store::log::load(&self.context.pool, &[desk.id]).await.map_err(database_away)?;
        desk.install(stored.remove(&desk.id).unwrap_or_default(), self.catalogue)
    }

    async fn recover(self: &Arc<Self>, desk: &mut Desk) -> Refusal {
        // What is in memory may be half changed, but the watchers stay, to be told.
        let watchers = std::mem::take(&mut desk.watchers);
        desk.unload();
        let loaded = self.load(desk).await;
        desk.watchers = watchers;
        if let Err(refusal) = loaded {
            desk.unload();
            return refusal;
        }
        let failed = Refusal::conflict("room_over", BROKEN);
        self.void_broken(desk).await.err().unwrap_or(failed)
    }

    pub(super) async fn void_broken(self: &Arc<Self>, desk: &mut Desk) -> Result<(), Refusal> {
        let Some(deed) = desk.room()?.voiding(BROKEN.to_owned())? else { return Ok(()) };
        tracing::error!(room = %desk.id, "a room's rules failed, so it is voided");
        self.metrics.rooms_broken.add(1, &[]);
        self.enact(desk, Some(deed)).await
    }

    pub(super) async fn enact(
        self: &Arc<Self>,
        desk: &mut Desk,
        deeds: impl IntoIterator<Item = Deed>,
    ) -> Result<(), Refusal> {
        let write = desk.write();
        self.enact_with(desk, deeds, write).await
    }

    /// Applies deeds and what follows from them, commits them with `write`, and only then tells anyone.
    pub(super) async fn enact_with(
        self: &Arc<Self>,
        desk: &mut Desk,
        deeds: impl IntoIterator<Item = Deed>,
        mut write: Write,
    ) -> Result<(), Refusal> {
        let now = clock::now_ms();
        let Some(room) = &mut desk.room else { return Err(no_such_room()) };
        let (mut deeds, mut frames, mut owed, mut left) =
            (deeds.into_iter(), Vec::new(), Vec::new(), Vec::new());
        let mut relist = false;
        while let Some(deed) = deeds.next().or_else(|| room.sequel()) {
            let seq = room.seq;
            let (entry, step) = match room.extend(deed, now) {
                Ok(applied) => applied,
                // A refused move changes nothing; anything else that is refused may have.
                Err(refusal) if write.entries.is_empty() && seq > 0 && !room.is_broken() => {
                    return Err(refusal);
                }
                Err(refusal) => {
                    desk.unload();
                    return Err(refusal);
                }
            };
            write.entries.push((room.seq, serde_json::to_string(&entry).unwrap_or_default()));
            desk.watchers.render(room, &step, &mut frames);
            owed.extend(Owed::after(room, &step, &mut desk.next_position, now));
            facts::after(room, &step, now, &mut write.facts);
            left.extend(step.left.as_ref().map(|sitter| sitter.id));
            relist |= step.ended || step.started || (step.players_changed && room.deadline.is_none());
        }
        if write.entries.is_empty() {
            return Ok(());
        }
        write.listing = relist.then(|| Box::new(listing(room, left)));
        write.owed.extend(owed.iter().map(Owed::row));
        if let Err(refusal) = self.commit(&desk.shard, write).await {
            desk.unload();
            return Err(refusal);
        }
        desk.outbox.extend(owed);
        desk.watchers.publish(frames, desk.room.as_ref().is_some_and(Room::is_over));
        Ok(())
    }

    pub(super) async fn commit(self: &Arc<Self>, shard: &Shard, write: Write) -> Result<(), Refusal> {
        match self.committer.submit(write).await {
            Ok(Outcome::Committed) => Ok(()),
            Ok(Outcome::Failed) => Err(no_database()),
            Err(mansfield_runtime::batch::Unanswered::Full) => {
                Err(Refusal::overloaded("The database is too far behind."))
            }
            // A statement whose outcome is unknown may still be on its way. Taking the shard again,
            // under a new epoch, fences it out before the room is read back.
            Ok(Outcome::Fenced | Outcome::Unknown) | Err(_) => {
                self.close_shard(shard);
                Err(self.tenancy.not_mine())
            }
        }
    }

    /// Ends each turn at a desk: tells watchers how things stand, and arranges whatever is next.
    pub(super) fn finish(self: &Arc<Self>, mut held: Held) {
        let desk = &mut *held;
        if !desk.shard.is_open() {
            return desk.unload();
        }
        let (now, settled) = (clock::now_ms(), desk.is_settled());
        desk.count_as_live(desk.room.as_ref().is_some_and(|room| !room.is_over()));
        let presence_lapses = desk.room.as_ref().and_then(|room| desk.watchers.announce(room, settled, now));
        if !desk.outbox.is_empty() && !std::mem::replace(&mut desk.delivering, true) {
            tokio::spawn(self.clone().deliver(Held::mutex(&held).clone()));
        }
        let desk = &mut *held;
        let next = match &desk.room {
            _ if !desk.loaded => Some(now + RETRY_MS),
            Some(room) if room.is_broken() => Some(now),
            Some(room) if !room.is_over() => {
                let due = room.next_due(self.settings.bot_delay_ms.into()).filter(|_| !desk.thinking);
                due.map(|(at, _)| at).into_iter().chain(presence_lapses).min()
            }
            _ if desk.delivering || desk.thinking => None,
            Some(_) if now < desk.used_at + LINGER_MS => Some(desk.used_at + LINGER_MS),
            _ => {
                desk.forgotten = true;
                desk.shard.forget(desk.id);
                desk.watchers.send_away();
                return self.alarms.set(desk, None);
            }
        };
        // An alarm that is too early costs one look, where moving it would cost something every move.
        let next = next.map(|at| at.max(desk.resting_until));
        if next.is_some_and(|at| desk.alarm.is_none_or(|set| at < set)) {
            self.alarms.set(desk, next);
        }
    }

    /// Holds back a room's alarm after a failure, so that trying again is not a busy loop.
    pub(super) fn rest(desk: &mut Desk) {
        desk.resting_until = desk.resting_until.max(clock::now_ms() + RETRY_MS);
    }
}

fn listing(room: &Room, left: Vec<Uuid>) -> Listing {
    Listing {
        game: room.rules.name(),
        status: status_word(room.status),
        public: !room.is_private(),
        purses: if room.is_over() { Vec::new() } else { room.purses_by_seat() },
        summary: room.summary(),
        ended_at: room.ended_at,
        people: room.people().map(|player| player.sitter.id).collect(),
        left,
    }
}
