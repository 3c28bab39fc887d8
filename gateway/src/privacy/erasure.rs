//! Erasure. One transaction deletes the player and writes down the rest: taking their name out of what is kept for
//! others, in every service. Any gateway carries that on, and it serves for a name that a moderator has changed too.

use std::{sync::Arc, time::Duration};

use futures_util::future::try_join_all;
use mansfield_api::erasure::ERASED_NAME;
use mansfield_proto::engine::{Command, Rename, command::Kind};
use mansfield_runtime::{
    clients::{Engines, Matchmaking},
    database::{Connection, Pool},
    jobs::Job,
};
use tokio::sync::Notify;
use uuid::Uuid;

use super::store::{
    erasure,
    renamings::{self, Renaming},
};
use crate::{
    error::{Code, Result},
    idempotency::Attempt,
    identity::Sessions,
    webhooks::receivers,
};

const PLAYERS_AT_ONCE: u32 = 4;
const ROOMS_AT_ONCE: u32 = 20;
/// Everything is gone through once more, for what was on its way: other gateways may take the player's requests for
/// five seconds, and a fact or an answer may have been between two tables.
const BEFORE_LAST_PASS: Duration = Duration::from_secs(15);

#[derive(Clone)]
pub struct Erasures {
    pub pool: Pool,
    pub sessions: Arc<Sessions>,
    pub engines: Engines,
    pub matchmaking: Matchmaking,
    pub noted: Arc<Notify>,
}

impl Erasures {
    /// Also of a player who was deleted or cleared earlier, while some room names them.
    pub async fn erase(&self, attempt: Attempt, player: Uuid) -> Result<()> {
        let mut credentials = None;
        let erase = async |connection: &mut Connection| {
            credentials = erasure::delete(connection, player).await?;
            if credentials.is_none() && self.engines.mentions(player, Uuid::nil(), 1).await?.is_empty() {
                return Err(Code::PlayerNotFound.into());
            }
            receivers::remove(connection, player).await?;
            Ok(renamings::note(connection, player).await?)
        };
        attempt.once(&self.pool, erase).await?;
        self.noted.notify_one();
        self.sessions.forget(&credentials.unwrap_or_default());
        self.sessions.refresh(player).await;
        Ok(())
    }

    pub async fn carry_on(&self, job: Job<'_>) {
        let claim = |most| renamings::claim(&self.pool, most);
        job.woken_by(&self.noted).work(PLAYERS_AT_ONCE, claim, |renaming| self.step(renaming)).await;
    }

    /// The last pass begins after the first has done every room, so it finds whatever their old facts became.
    async fn step(&self, renaming: Renaming) -> anyhow::Result<()> {
        let (player, name) = (renaming.player, renaming.name.as_deref().unwrap_or(ERASED_NAME));
        if renaming.after.is_nil() {
            if renaming.name.is_none() {
                erasure::delete_traces(&self.pool, player).await?;
            }
            erasure::rename(&self.pool, player, name).await?;
            if renaming.name.is_none() {
                self.matchmaking.forget(vec![player.into()]).await?;
            }
        }
        let rooms = self.engines.mentions(player, renaming.after, ROOMS_AT_ONCE).await?;
        let rename = Kind::Rename(Rename { player: player.into(), name: name.to_owned() });
        let command = Command { kind: Some(rename), ..Command::default() };
        try_join_all(rooms.iter().map(|room| self.engines.act(*room, command.clone()))).await?;
        match rooms.last().filter(|_| rooms.len() == ROOMS_AT_ONCE as usize) {
            Some(last) => {
                renamings::go_on(&self.pool, &renaming, *last).await.map(|()| self.noted.notify_one())?
            }
            None => renamings::end_pass(&self.pool, &renaming, BEFORE_LAST_PASS).await?,
        }
        Ok(())
    }
}
