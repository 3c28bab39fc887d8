//! Rebuilds a room from its log. The one replay serves recovery, resumed streams and records.

use std::panic::{AssertUnwindSafe, catch_unwind};

use mansfield_games::Rules;
use mansfield_proto::engine::RoomStatus;
use uuid::Uuid;

use super::{
    Room, Step,
    entry::{Deed, Entry},
};

/// Every version of every game that an engine can host.
pub type Catalogue = &'static [&'static dyn Rules];

/// The log is of a later release, so the room is left for an engine that can read it.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("entry {0} is of an unknown form")]
    Entry(usize),
    #[error("version {1} of the rules of {0} is unknown")]
    Rules(String, u32),
}

impl Entry {
    pub fn read_all(log: &[String]) -> Result<Vec<Self>, Unreadable> {
        (1..)
            .zip(log)
            .map(|(seq, text)| serde_json::from_str(text).map_err(|_| Unreadable::Entry(seq)))
            .collect()
    }
}

impl Room {
    /// `visit` sees the room after each entry. If the rules panic or refuse what is in the log, the rest
    /// is read without them, and a room that is still live comes back [`Room::is_broken`].
    pub fn replay(
        id: Uuid,
        log: &[Entry],
        catalogue: Catalogue,
        mut visit: impl FnMut(&Self, &Step),
    ) -> Result<Self, Unreadable> {
        let Some(Deed::Opened { charter, .. }) = log.first().map(|entry| &entry.did) else {
            return Err(Unreadable::Entry(1));
        };
        let rules = catalogue
            .iter()
            .find(|rules| rules.name() == charter.game && rules.version() == charter.rules_version)
            .ok_or_else(|| Unreadable::Rules(charter.game.clone(), charter.rules_version))?;
        let mut room = Self::blank(id, (**charter).clone(), *rules);
        for (seq, entry) in (1..).zip(log) {
            let applied = catch_unwind(AssertUnwindSafe(|| room.apply(&entry.did, entry.at).ok()));
            let mut step = applied.ok().flatten().unwrap_or_else(|| {
                (room.game, room.seq) = (None, seq);
                Step::default()
            });
            room.deadline = entry.deadline;
            if let Some(net) = &entry.net {
                room.settled_net.clone_from(net);
            }
            if entry.finished && !room.is_over() {
                room.end(RoomStatus::Finished, entry.at, &mut step);
            }
            visit(&room, &step);
        }
        Ok(room)
    }

    /// Its match cannot go on, so it must be voided.
    pub fn is_broken(&self) -> bool {
        self.status == RoomStatus::Playing && self.game.is_none()
    }

    /// After a reload the turn has its full time again: our downtime is never charged to a player.
    pub fn renew_clock(&mut self, now: i64) {
        if self.status == RoomStatus::Playing {
            let house_waited_since = self.turn_began_at;
            self.begin_turn(now, self.reading);
            self.turn_began_at = house_waited_since;
        }
    }
}
