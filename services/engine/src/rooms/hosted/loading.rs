//! Reading a room back from Postgres.

use std::sync::Weak;

use mansfield_room::{Entry, Refusal, Room};
use mansfield_runtime::clock;

use super::{HostedRoom, State};
use crate::{
    error::{Error, Result},
    store::Stored,
};

const BROKEN: &str =
    "The game failed on the server. Finished deals stand, and the rest of each buy-in is returned.";

impl HostedRoom {
    /// Makes the room fit for a command.
    pub async fn prepare(&mut self) -> Result {
        if self.is_unloaded() {
            // Boxed, like all that is rare, to keep the task of an ordinary move small.
            Box::pin(self.load()).await?;
        }
        self.allow_for_outage();
        if let Some(room) = self.room.as_mut().filter(|room| room.charter().is_daily()) {
            room.note_time(clock::now_ms());
        }
        if self.room().is_ok_and(Room::is_broken) {
            Box::pin(self.void_broken()).await?;
        }
        Ok(())
    }

    pub fn install(&mut self, stored: &Stored) {
        let now = clock::now_ms();
        let has_outbox = self.outbox.restore(stored);
        let replay =
            || Room::replay(self.id, &Entry::read_all(&stored.log)?, self.services.catalogue, |_, _| {});
        let (room, cause) = match (!stored.log.is_empty()).then(replay).transpose() {
            _ if !has_outbox => (None, Some("its outbox is of an unknown form".to_owned())),
            Err(unsupported) => (None, Some(unsupported.to_string())),
            Ok(room) => {
                let cause = room.as_ref().and_then(Room::left_alone).map(ToString::to_string);
                (room, cause)
            }
        };
        (self.room, self.state, self.used_at) = (room, State::Loaded, now);
        self.restore_clock(stored, now);
        if let Some(cause) = cause {
            tracing::warn!(room = %self.id, cause, "a room is left for a later release");
            let settled =
                stored.log.last().is_some_and(|last| Entry::is_last(last)) && stored.outbox().count() == 0;
            self.state = State::LeftAlone((!settled).then(|| self.services.metrics.rooms_left_alone.token()));
        }
    }

    /// Forgets all that may differ from Postgres.
    pub fn unload(&mut self) {
        (self.state, self.room, self.slow, self.live) = (State::Unloaded, None, None, None);
        self.outbox.clear();
        self.shared_updates = Weak::new();
        self.watchers.send_away();
        self.timer.cancel();
    }

    /// After a panic what is in memory may be half changed, so the room is read again and voided.
    pub async fn recover(&mut self) -> Result<&'static str> {
        // The watchers stay, to be told.
        let watchers = std::mem::take(&mut self.watchers);
        self.unload();
        let loaded = self.load().await;
        self.watchers = watchers;
        loaded.inspect_err(|_| self.unload())?;
        self.void_broken().await.map(|()| BROKEN)
    }

    pub async fn void_broken(&mut self) -> Result {
        let Some(deed) = self.room()?.voiding(BROKEN.to_owned())? else { return Ok(()) };
        tracing::error!(room = %self.id, "a room's rules failed, so it is voided");
        self.services.metrics.rooms_broken.add(1, &[]);
        self.enact([deed]).await
    }

    /// The operator's. A room that is left alone is voided too, from its stored net, if its log can be read.
    pub async fn void(&mut self, reason: String) -> Result {
        let room = self.room.as_ref().map_or_else(|| self.room(), Ok)?;
        let Some(deed) = room.voiding(reason)? else { return Ok(()) };
        self.state = State::Loaded;
        self.enact([deed]).await
    }

    /// The entries from `first` to `last`, which the room in memory has come to.
    pub async fn read_log(&self, first: u32, last: u32) -> Result<Vec<Entry>> {
        let stored = self.services.store.entries(self.id, first, last).await?;
        if stored.len() != (first..=last).count() {
            // It has just been pruned.
            return Err(Refusal::NoSuchRoom.into());
        }
        Ok(Entry::read_all(&stored)?)
    }

    async fn load(&mut self) -> Result {
        let stored = self.services.store.load_one(self.id).await.map_err(|_| Error::NoDatabase)?;
        self.install(&stored);
        Ok(())
    }
}
