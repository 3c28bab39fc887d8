//! Looks for the new rooms, matched tickets and notices of all the players who have their own stream open on this gateway. It
//! asks about them together, so that waiting costs the same few statements however many wait.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    sync::Arc,
    time::{Duration, Instant},
};

use mansfield_api::notices::Notice;
use mansfield_proto::{
    engine::{Seats, UnseatedRoom},
    matchmaking::MatchedTicket,
};
use mansfield_runtime::{
    clients::{Engines, Matchmaking, many::MOST_PLAYERS},
    clock,
    database::Pool,
    jobs::Job,
};
use parking_lot::Mutex;
use tokio::sync::{Notify, watch};
use tonic::Status;
use uuid::Uuid;

use super::online::Online;
use crate::notices;

/// Between looks at those who are queueing.
pub const QUEUE_INTERVAL: Duration = Duration::from_millis(500);
/// A wake-up can be lost, so everyone is looked at this often regardless.
const SWEEP_INTERVAL: Duration = Duration::from_secs(10);
/// After matchmaking has failed. Rooms are looked for meanwhile.
const MATCHMAKING_REST: Duration = Duration::from_secs(2);
/// Each look reaches back this far before the last, for commits that were late and clocks that differ.
const OVERLAP_MS: i64 = 15_000;

/// What a player has under way, and what of theirs has ended lately.
#[derive(Clone, Default, PartialEq)]
pub struct Sighting {
    pub matched: Vec<MatchedTicket>,
    pub rooms: BTreeSet<Uuid>,
    /// None until the rooms have been looked at.
    pub unseated: Option<Vec<UnseatedRoom>>,
    pub notices: Vec<Notice>,
}

pub struct Lookout {
    pool: Pool,
    engines: Engines,
    matchmaking: Matchmaking,
    online: Online,
    state: Mutex<State>,
    woken: Notify,
}

/// One stream's place, until it is dropped.
pub struct Subscription {
    key: Key,
    sightings: watch::Receiver<Sighting>,
    lookout: Arc<Lookout>,
}

/// A player, and one of their streams.
type Key = (Uuid, Uuid);

struct State {
    posts: BTreeMap<Key, Post>,
    woken: BTreeSet<Key>,
    /// With those whom matchmaking has not answered for.
    queueing: BTreeSet<Key>,
    next_sweep: Instant,
    next_queue_look: Instant,
    matchmaking_rests_until: Instant,
}

struct Post {
    sighting: watch::Sender<Sighting>,
    tickets_since: i64,
    rooms_since: i64,
    notices_since: i64,
}

impl Lookout {
    pub fn new(pool: Pool, engines: Engines, matchmaking: Matchmaking, online: Online) -> Arc<Self> {
        let (now, (posts, woken, queueing)) = (Instant::now(), Default::default());
        let state = State {
            posts,
            woken,
            queueing,
            next_sweep: now,
            next_queue_look: now,
            matchmaking_rests_until: now,
        };
        Arc::new(Self { pool, engines, matchmaking, online, state: Mutex::new(state), woken: Notify::new() })
    }

    /// Nothing that ended before `since` is sighted.
    pub fn subscribe(self: &Arc<Self>, player: Uuid, since: i64) -> Subscription {
        let (key, (sighting, sightings)) = ((player, Uuid::new_v4()), watch::channel(Sighting::default()));
        self.state
            .lock()
            .posts
            .insert(key, Post { sighting, tickets_since: since, rooms_since: since, notices_since: since });
        self.wake(player);
        Subscription { key, sightings, lookout: self.clone() }
    }

    pub fn wake(&self, player: Uuid) {
        let State { posts, woken, .. } = &mut *self.state.lock();
        for (key, _) in posts.range((player, Uuid::nil())..=(player, Uuid::max())) {
            woken.insert(*key);
            self.woken.notify_one();
        }
    }

    pub async fn run(&self, job: Job<'_>) {
        job.woken_by(&self.woken).repeat(|| self.look()).await;
    }

    /// A ticket's room opens just before the ticket is matched. So that `matched` still comes first, rooms are found
    /// before tickets are looked at, and shown after.
    async fn look(&self) -> anyhow::Result<bool> {
        let (due, queueing) = self.state.lock().take_due();
        let (began, seats) = (clock::now_ms(), self.find_seats(&due).await);
        let mut opening = HashSet::new();
        for keys in queueing.chunks(MOST_PLAYERS) {
            if let Err(error) = self.look_at_tickets(keys, &due, &mut opening).await {
                tracing::debug!(%error, "could not look for matched tickets");
                self.state.lock().matchmaking_rests_until = Instant::now() + MATCHMAKING_REST;
                break;
            }
        }
        let mut outcome = seats.map(|seats| self.state.lock().show_rooms(seats, &opening, began));
        for keys in due.chunks(MOST_PLAYERS) {
            let online = self.online.mark(keys.iter().map(|(player, _)| *player));
            outcome = outcome.and(tokio::join!(self.look_at_notices(keys), online).0);
            if outcome.is_err() {
                self.state.lock().woken.extend(&due);
                break;
            }
        }
        outcome.map(|()| false)
    }

    async fn find_seats(&self, keys: &[Key]) -> anyhow::Result<Vec<(Key, Seats)>> {
        let mut found = Vec::new();
        for keys in keys.chunks(MOST_PLAYERS) {
            let (keys, asked) = self.state.lock().question(keys, |post| post.rooms_since);
            found.extend(keys.into_iter().zip(self.engines.seats(&asked).await?));
        }
        Ok(found)
    }

    /// Wakes whoever has been matched or has stopped queueing, and adds to `opening` the rooms that are not matched yet.
    async fn look_at_tickets(
        &self,
        keys: &[Key],
        due: &[Key],
        opening: &mut HashSet<String>,
    ) -> Result<(), Status> {
        let (now, (keys, asked)) =
            (clock::now_ms(), self.state.lock().question(keys, |post| post.tickets_since));
        let answers = self.matchmaking.see(&asked).await?;
        let State { posts, queueing, woken, .. } = &mut *self.state.lock();
        for (key, news) in keys.into_iter().zip(answers) {
            let Some(post) = posts.get_mut(&key) else { continue };
            post.tickets_since = post.tickets_since.max(now - OVERLAP_MS);
            opening.extend(news.opening);
            // Whoever is due counts as queueing until now, so waking them for that would never end.
            let has_stopped = !news.queueing && queueing.remove(&key) && due.binary_search(&key).is_err();
            if post.sighting.send_if_modified(|it| replace(&mut it.matched, news.matched)) || has_stopped {
                woken.insert(key);
                self.woken.notify_one();
            }
        }
        Ok(())
    }

    async fn look_at_notices(&self, keys: &[Key]) -> anyhow::Result<()> {
        let (now, (keys, asked)) =
            (clock::now_ms(), self.state.lock().question(keys, |post| post.notices_since));
        let answers = notices::since(&self.pool, &asked).await?;
        let mut state = self.state.lock();
        for (key, notices) in keys.into_iter().zip(answers) {
            let Some(post) = state.posts.get_mut(&key) else { continue };
            post.notices_since = post.notices_since.max(now - OVERLAP_MS);
            post.sighting.send_if_modified(|it| replace(&mut it.notices, notices));
        }
        Ok(())
    }
}

impl State {
    /// Whose rooms and notices are to be looked at now, and whose tickets. Both are sorted.
    fn take_due(&mut self) -> (Vec<Key>, Vec<Key>) {
        let (now, mut due) = (Instant::now(), std::mem::take(&mut self.woken));
        if now >= self.next_sweep {
            self.next_sweep = now + SWEEP_INTERVAL;
            due.extend(self.posts.keys());
        }
        due.retain(|key| self.posts.contains_key(key));
        self.queueing.extend(&due);
        let for_tickets = if now < self.matchmaking_rests_until {
            Vec::new()
        } else if now < self.next_queue_look {
            due.iter().copied().collect()
        } else {
            self.next_queue_look = now + QUEUE_INTERVAL;
            self.queueing.iter().copied().collect()
        };
        (Vec::from_iter(due), for_tickets)
    }

    /// A room that is `opening` is kept back, unless it was shown while matchmaking was away.
    fn show_rooms(&mut self, found: Vec<(Key, Seats)>, opening: &HashSet<String>, asked_at: i64) {
        for (key, Seats { rooms, unseated }) in found {
            let Some(post) = self.posts.get_mut(&key) else { continue };
            post.rooms_since = post.rooms_since.max(asked_at - OVERLAP_MS);
            post.sighting.send_if_modified(|it| {
                let shown = |room: &String| {
                    room.parse().ok().filter(|id| !opening.contains(room) || it.rooms.contains(id))
                };
                let rooms: BTreeSet<_> = rooms.iter().filter_map(shown).collect();
                // Told even if they are the same, since a seat may have been given up and taken again.
                let has_any = !rooms.is_empty();
                replace(&mut it.rooms, rooms) | replace(&mut it.unseated, Some(unseated)) | has_any
            });
        }
    }

    /// Those of `keys` whose streams are still open, and what to ask about each.
    fn question(&self, keys: &[Key], since: impl Fn(&Post) -> i64) -> (Vec<Key>, Vec<(Uuid, i64)>) {
        keys.iter().filter_map(|key| Some((*key, (key.0, since(self.posts.get(key)?))))).unzip()
    }
}

impl Subscription {
    /// The latest, once there is one that has not been given. Safe to cancel.
    pub async fn next(&mut self) -> Sighting {
        // The sender lasts as long as the subscription.
        let _ = self.sightings.changed().await;
        self.sightings.borrow_and_update().clone()
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut state = self.lookout.state.lock();
        state.posts.remove(&self.key);
        state.queueing.remove(&self.key);
        state.woken.remove(&self.key);
    }
}

/// Whether that changed it.
fn replace<Value: PartialEq>(old: &mut Value, new: Value) -> bool {
    std::mem::replace(old, new) != *old
}
