//! The one way in which a tournament is changed: read, decide, and write if nobody else has.

use std::{sync::Arc, time::Duration};

use mansfield_api::Code;
use mansfield_runtime::clock;
use mansfield_tournament::{Refusal, Tournament};
use tokio::time::timeout;
use tonic::Status;
use uuid::Uuid;

use super::{Tournaments, cache::Slot};
use crate::{
    asker::refusal,
    failure::Failure,
    store::tournaments::{self as store, LEASE, Stored},
};

/// Each is lost only to another replica's success.
const MOST_TRIES: usize = 20;
const WAIT_FOR_TURN: Duration = Duration::from_secs(10);

/// Who takes the steps that a change gives rise to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taker {
    /// If it fails to, any replica does a little later.
    Caller,
    Anyone,
}

impl Tournaments {
    /// At least as new as `version`, which has just been read.
    pub(super) async fn read(&self, id: Uuid, version: i64) -> Result<Arc<Stored>, Failure> {
        let slot = self.cache.slot(id);
        let cached = slot.latest.lock().clone();
        if let Some(stored) = cached.filter(|stored| stored.version == version) {
            return Ok(stored);
        }
        let _turn = timeout(WAIT_FOR_TURN, slot.turn.lock()).await.map_err(|_| busy())?;
        self.refresh(id, &slot).await
    }

    /// What time has made due is done first. So a request that races a round's pairing comes wholly before it or after it.
    pub(super) async fn change(
        &self,
        id: Uuid,
        taker: Taker,
        decide: impl Fn(&mut Tournament, i64) -> Result<(), Refusal>,
    ) -> Result<Arc<Stored>, Failure> {
        let slot = self.cache.slot(id);
        let _turn = timeout(WAIT_FOR_TURN, slot.turn.lock()).await.map_err(|_| busy())?;
        for _ in 0..MOST_TRIES {
            let (old, now) = (self.refresh(id, &slot).await?, clock::now_ms());
            let mut tournament = advance(old.tournament.clone(), now).await?;
            decide(&mut tournament, now)?;
            let mut tournament = advance(tournament, now).await?;
            let (news, before) = (tournament.take_news(), old.tournament.heading());
            let grace = if taker == Taker::Caller { LEASE } else { Duration::ZERO };
            let Some(version) = store::save(&self.pool, &old, &tournament, news, grace).await? else {
                continue;
            };
            self.metrics.tournament_changed(before, tournament.heading());
            if taker == Taker::Anyone && version != old.version {
                self.step_due.notify_one();
            }
            return Ok(slot.latest.lock().insert(Arc::new(Stored { version, tournament })).clone());
        }
        Err(busy())
    }

    async fn refresh(&self, id: Uuid, slot: &Slot) -> Result<Arc<Stored>, Failure> {
        let cached = slot.latest.lock().clone();
        if let Some(stored) = cached
            && store::version(&self.pool, id).await? == Some(stored.version)
        {
            return Ok(stored);
        }
        let stored = store::load(&self.pool, id).await?.ok_or_else(|| refusal(Code::TournamentNotFound))?;
        Ok(slot.latest.lock().insert(Arc::new(stored)).clone())
    }
}

/// Pairing a large field takes too long to do on a thread that answers requests.
async fn advance(mut tournament: Tournament, now: i64) -> Result<Tournament, Failure> {
    let may_pair = tournament.may_pair(now);
    let advancing = move || {
        tournament.advance(now);
        tournament
    };
    match may_pair {
        true => Ok(tokio::task::spawn_blocking(advancing)
            .await
            .map_err(|error| Status::internal(error.to_string()))?),
        false => Ok(advancing()),
    }
}

fn busy() -> Failure {
    Status::unavailable("the tournament is too busy").into()
}
