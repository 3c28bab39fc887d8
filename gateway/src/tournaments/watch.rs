//! The tournaments whose next change someone on this gateway waits for. Matchmaking is asked about them all at once,
//! and each new version is fetched once, however many wait.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use mansfield_api::tournaments::Tournament;
use mansfield_runtime::{clients::Matchmaking, jobs::Job};
use parking_lot::Mutex;
use tokio::{
    sync::{MutexGuard, watch},
    time::timeout,
};
use uuid::Uuid;

/// After the last wait, since whoever waited will ask again.
const KEPT_FOR: Duration = Duration::from_secs(15);
const WAIT_FOR_FETCH: Duration = Duration::from_secs(1);
const ASKED_AT_ONCE: usize = 10_000;

#[derive(Default)]
pub struct Watches(Mutex<HashMap<Uuid, (Arc<Watch>, Instant)>>);

pub(super) struct Watch {
    copy: Mutex<Arc<Tournament>>,
    /// The latest version that has been heard of.
    newest: watch::Sender<i64>,
    fetching: tokio::sync::Mutex<()>,
}

impl Watches {
    pub async fn run(&self, job: Job<'_>, matchmaking: &Matchmaking) {
        job.repeat(|| async {
            for watches in self.prune().chunks(ASKED_AT_ONCE) {
                let versions =
                    matchmaking.versions(watches.iter().map(|(id, _)| id.clone()).collect()).await?;
                for (id, watch) in watches {
                    // One that is gone has changed too.
                    watch.hear_of(versions.get(id).copied().unwrap_or(i64::MAX));
                }
            }
            Ok::<_, tonic::Status>(false)
        })
        .await;
    }

    pub(super) fn find(&self, id: Uuid) -> Option<Arc<Watch>> {
        self.0.lock().get(&id).map(|(watch, _)| watch.clone())
    }

    pub(super) async fn until_later_than(&self, seen: Arc<Tournament>) {
        let (id, version, now) = (seen.summary.id, seen.version, Instant::now());
        let new = || {
            let (newest, fetching) = (watch::Sender::new(version), Default::default());
            (Arc::new(Watch { copy: Mutex::new(seen), newest, fetching }), now)
        };
        let mut newest =
            self.0.lock().entry(id).and_modify(|it| it.1 = now).or_insert_with(new).0.newest.subscribe();
        let _ = newest.wait_for(|newest| *newest > version).await;
    }

    /// Gives those that are left.
    fn prune(&self) -> Vec<(String, Arc<Watch>)> {
        let mut watches = self.0.lock();
        watches.retain(|_, (watch, wanted_at)| {
            if watch.newest.receiver_count() > 0 {
                *wanted_at = Instant::now();
            }
            wanted_at.elapsed() < KEPT_FOR
        });
        watches.iter().map(|(id, (watch, _))| (id.to_string(), watch.clone())).collect()
    }
}

impl Watch {
    /// If it is old, one caller at a time is given the guard, and should fetch a new one before letting go.
    pub async fn copy(&self) -> (Option<Arc<Tournament>>, Option<MutexGuard<'_, ()>>) {
        let guard =
            if self.is_old() { timeout(WAIT_FOR_FETCH, self.fetching.lock()).await.ok() } else { None };
        let guard = guard.filter(|_| self.is_old());
        (Some(self.copy.lock().clone()), guard)
    }

    pub fn keep(&self, tournament: &Arc<Tournament>) {
        self.copy.lock().clone_from(tournament);
        self.hear_of(tournament.version);
    }

    fn is_old(&self) -> bool {
        self.copy.lock().version < *self.newest.borrow()
    }

    fn hear_of(&self, version: i64) {
        self.newest.send_if_modified(|newest| std::mem::replace(newest, version.max(*newest)) < version);
    }
}
