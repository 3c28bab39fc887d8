//! Live sessions: in this process, then in Redis, then rebuilt from the credential in Postgres.
//!
//! Whatever alters a session also adds a row to `changes`, which every gateway polls. So a copy may be
//! kept for as long as it is used, and none is believed while the poll is behind.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use mansfield_runtime::database::Pool;
use parking_lot::RwLock;
use time::OffsetDateTime;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::{
    lookups::Lookups,
    newest::Newest,
    sanctioned::banned,
    store::credentials::{self, Identity},
    token::Hash,
};
use crate::{
    error::{Code, Error, Result},
    redis::Redis,
};

const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// Under the five seconds within which a revoked credential must stop working.
const LONGEST_TRUST: Duration = Duration::from_secs(4);
/// Polls overlap by more than a statement may take, so that a late commit is not skipped.
const OVERLAP: Duration = Duration::from_secs(15);
const REDIS_SECONDS: u64 = 600;
/// Redis may have been away at a change, so its copies of that player are ignored until they have expired.
const DOUBT_FOR: Duration = Duration::from_secs(REDIS_SECONDS + 60);
const MOST_HELD: usize = 1_000_000;
const TOUCHES_AT_ONCE: usize = 2000;

pub struct Sessions {
    pool: Pool,
    lookups: Lookups,
    redis: Redis,
    closing: CancellationToken,
    held: RwLock<Held>,
}

#[derive(Default)]
struct Held {
    sessions: HashMap<Hash, Arc<Session>>,
    /// So that a change to one player does not read every session.
    by_player: BTreeSet<(Uuid, Hash)>,
    /// When this gateway learnt of each player's last change.
    changed: HashMap<Uuid, Instant>,
    polled_at: Option<Instant>,
}

pub struct Session {
    player: Uuid,
    identity: Newest<Identity>,
    /// Cancelled when the credential is revoked, its player is banned or the gateway closes.
    pub ended: CancellationToken,
    revoked: AtomicBool,
    used: AtomicBool,
}

impl Session {
    pub fn identity(&self) -> Arc<Identity> {
        self.identity.get()
    }

    /// Whether it has ended for any reason but the gateway's closing.
    pub fn is_revoked(&self) -> bool {
        self.revoked.load(Ordering::Acquire)
    }
}

impl Held {
    fn is_current(&self) -> bool {
        self.polled_at.is_some_and(|at| at.elapsed() < LONGEST_TRUST)
    }
}

impl Sessions {
    pub fn new(pool: Pool, redis: Redis, closing: CancellationToken) -> Self {
        Self { lookups: Lookups::new(pool.clone()), pool, redis, closing, held: RwLock::default() }
    }

    /// Without touching a store.
    pub fn find_here(&self, hash: &Hash) -> Option<Arc<Session>> {
        let held = self.held.read();
        let session = held.sessions.get(hash).filter(|_| held.is_current())?;
        session.used.store(true, Ordering::Relaxed);
        Some(session.clone())
    }

    pub async fn load(&self, hash: Hash) -> Result<Arc<Session>> {
        for _ in 0..3 {
            let asked_at = Instant::now();
            let identity = match self.find_in_redis(&hash).await {
                Some(identity) => identity,
                None => self.rebuild(&hash).await?,
            };
            let mut held = self.held.write();
            let changed_at = held.changed.get(&identity.player).copied();
            if changed_at >= Some(asked_at) {
                continue;
            }
            if held.sessions.len() >= MOST_HELD {
                break;
            }
            held.by_player.insert((identity.player, hash));
            let session = held.sessions.entry(hash).or_insert_with(|| {
                let (player, identity) = (identity.player, Newest::new(identity, changed_at));
                let ended = self.closing.child_token();
                Arc::new(Session { player, identity, ended, revoked: false.into(), used: true.into() })
            });
            return Ok(session.clone());
        }
        Err(Code::Overloaded.into())
    }

    /// From the store, banned or not.
    pub async fn find_stored(&self, hash: Hash) -> Result<Identity> {
        Ok(self.lookups.find(hash).await?.ok_or(Code::InvalidToken)?.identity)
    }

    /// For credentials that are gone. Redis's copies hold their player's name, and would take minutes to expire.
    pub fn forget(&self, hashes: &[Hash]) {
        hashes.iter().for_each(|hash| self.redis.tell(redis::cmd("DEL").arg(redis_key(hash)).clone()));
    }

    async fn find_in_redis(&self, hash: &Hash) -> Option<Identity> {
        let json: Option<Vec<u8>> = self.redis.ask(redis::cmd("GET").arg(redis_key(hash))).await?;
        let identity: Identity = serde_json::from_slice(&json?).ok()?;
        let held = self.held.read();
        (held.is_current() && !held.changed.contains_key(&identity.player)).then_some(identity)
    }

    async fn rebuild(&self, hash: &Hash) -> Result<Identity> {
        let found = self.lookups.find(*hash).await?.ok_or(Code::InvalidToken)?;
        if let Some(reason) = found.ban_reason {
            return Err(banned(&self.pool, found.identity.player, &reason).await);
        }
        if found.is_unused_key {
            credentials::note_first_use(&self.pool, hash).await?;
        }
        let mut command = redis::cmd("SETEX");
        let json = serde_json::to_vec(&found.identity).map_err(Error::internal)?;
        command.arg(redis_key(hash)).arg(REDIS_SECONDS).arg(json);
        self.redis.tell(command);
        Ok(found.identity)
    }

    /// Acts at once on a change that this gateway has just committed. If that fails, the poll will.
    pub async fn refresh(&self, player: Uuid) {
        let _ = self.reread(&HashSet::from([player])).await;
    }

    async fn reread(&self, players: &HashSet<Uuid>) -> sqlx::Result<()> {
        let asked_at = {
            // Timed under the lock, so that a player's last change never moves back.
            let (mut held, now) = (self.held.write(), Instant::now());
            held.changed.extend(players.iter().map(|player| (*player, now)));
            now
        };
        let stale = self.hashes_of(players);
        if stale.is_empty() {
            return Ok(());
        }
        let found = credentials::read(&self.pool, &stale).await?.into_iter();
        let mut fresh: HashMap<_, _> =
            found.filter(|it| it.ban_reason.is_none()).map(|it| (it.hash, it.identity)).collect();
        let mut held = self.held.write();
        for hash in stale {
            match (fresh.remove(&hash), held.sessions.get(&hash)) {
                (Some(identity), Some(session)) => session.identity.offer(identity, asked_at),
                (None, Some(session)) => {
                    session.revoked.store(true, Ordering::Release);
                    session.ended.cancel();
                    let player = session.player;
                    held.by_player.remove(&(player, hash));
                    held.sessions.remove(&hash);
                    self.forget(&[hash]);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn hashes_of(&self, players: &HashSet<Uuid>) -> Vec<Hash> {
        let held = self.held.read();
        let of = |player: &Uuid| held.by_player.range((*player, [u8::MIN; _])..=(*player, [u8::MAX; _]));
        players.iter().flat_map(of).map(|(_, hash)| *hash).collect()
    }

    /// Runs until it is dropped.
    pub async fn follow_changes(&self) {
        let (mut last_poll, mut seen) = (None, HashSet::new());
        loop {
            // Readiness reports a database that is away; until it is back, nothing held here is believed.
            let _ = tokio::time::timeout(LONGEST_TRUST, self.poll(&mut last_poll, &mut seen)).await;
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    async fn poll(
        &self,
        last_poll: &mut Option<OffsetDateTime>,
        seen: &mut HashSet<i64>,
    ) -> sqlx::Result<()> {
        let asked_at = Instant::now();
        let overlap = if last_poll.is_some() { OVERLAP } else { DOUBT_FOR };
        let (now, ids, players) = credentials::changes_since(&self.pool, *last_poll, overlap).await?;
        let unseen = ids.iter().zip(players).filter(|(id, _)| !seen.contains(id));
        let players: HashSet<_> = unseen.map(|(_, player)| player).collect();
        if !players.is_empty() {
            self.reread(&players).await?;
        }
        (*last_poll, *seen) = (Some(now), ids.into_iter().collect());
        self.held.write().polled_at = Some(asked_at);
        Ok(())
    }

    /// Lets go of the sessions that have not been used since the last time, and notes the rest as in use.
    pub async fn prune(&self) -> sqlx::Result<()> {
        let in_use: Vec<Hash> = {
            let Held { sessions, by_player, changed, .. } = &mut *self.held.write();
            changed.retain(|_, at| at.elapsed() < DOUBT_FOR);
            let unused = sessions
                .extract_if(|_, it| !it.used.swap(false, Ordering::Relaxed) && Arc::strong_count(it) == 1);
            for (hash, session) in unused {
                by_player.remove(&(session.player, hash));
            }
            sessions.keys().copied().collect()
        };
        for hashes in in_use.chunks(TOUCHES_AT_ONCE) {
            credentials::touch(&self.pool, hashes).await?;
        }
        Ok(())
    }
}

fn redis_key(hash: &Hash) -> String {
    format!("mansfield:session:{}", hex::encode(hash))
}
