//! One timetable for all rooms, so that an idle room costs no task and no timer.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use mansfield_runtime::clock;
use parking_lot::Mutex;
use tokio::{sync::Notify, time::timeout};
use uuid::Uuid;

use super::{Engine, desk::Desk};

/// Alarms are by the wall clock, which may be set while we sleep.
const LONGEST_SLEEP_MS: i64 = 1000;

#[derive(Default)]
pub struct Alarms {
    /// When, for which room, and in which term: an ended term must not cancel the next one's alarm.
    timetable: Mutex<BTreeSet<(i64, Uuid, i64)>>,
    earlier: Notify,
}

impl Alarms {
    pub fn set(&self, desk: &mut Desk, at: Option<i64>) {
        let mut timetable = self.timetable.lock();
        if let Some(old) = std::mem::replace(&mut desk.alarm, at) {
            timetable.remove(&(old, desk.id, desk.shard.epoch));
        }
        if let Some(at) = at {
            if timetable.first().is_none_or(|(first, ..)| at < *first) {
                self.earlier.notify_one();
            }
            timetable.insert((at, desk.id, desk.shard.epoch));
        }
    }

    /// A room that is due, or else how long until one may be.
    fn next(&self, now: i64) -> Result<Uuid, i64> {
        let mut timetable = self.timetable.lock();
        match timetable.first().copied() {
            Some((at, room, _)) if at <= now => {
                timetable.pop_first();
                Ok(room)
            }
            first => Err(first.map_or(LONGEST_SLEEP_MS, |(at, ..)| (at - now).min(LONGEST_SLEEP_MS))),
        }
    }
}

pub async fn ring_alarms(engine: &Arc<Engine>) {
    loop {
        match engine.alarms.next(clock::now_ms()) {
            Ok(room) => {
                tokio::spawn(engine.clone().tend(room));
                tokio::task::consume_budget().await;
            }
            Err(wait_ms) => {
                drop(timeout(Duration::from_millis(wait_ms as u64), engine.alarms.earlier.notified()).await)
            }
        }
    }
}
