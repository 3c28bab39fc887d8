//! The grants that are still owed.

use std::{collections::HashMap, time::Duration};

use mansfield_runtime::{
    database::{Connection, Pool},
    jobs::Due,
};
use sqlx::FromRow;
use uuid::Uuid;

const GRANTS: Due =
    Due { table: "grants", key: "id", filter: "true", returning: "*", lease: Duration::from_secs(3) };

#[derive(FromRow)]
pub struct Grant {
    pub id: Uuid,
    pub player: Uuid,
    pub amount: i64,
    pub reason: String,
    /// Empty, unless an older release wrote the grant down. What the ledger is told can never be erased.
    pub note: String,
}

impl Grant {
    pub fn welcome(player: Uuid, amount: i64) -> Self {
        Self { id: player, player, amount, reason: "welcome".into(), note: String::new() }
    }
}

/// False when there is no such player.
pub async fn promise(connection: &mut Connection, grant: &Grant) -> sqlx::Result<bool> {
    let Grant { id, player, amount, reason, note } = grant;
    let insert = sqlx::query_scalar(
        "WITH found AS (SELECT id FROM players WHERE id = $2),
         promised AS (
             INSERT INTO grants (id, player, amount, reason, note) SELECT $1, id, $3, $4, $5 FROM found
             ON CONFLICT DO NOTHING)
         SELECT EXISTS (SELECT FROM found)",
    );
    insert.bind(id).bind(player).bind(amount).bind(reason).bind(note).fetch_one(connection).await
}

/// False when the last was less than `interval` ago.
pub async fn promise_top_up(
    connection: &mut Connection,
    grant: &Grant,
    interval: time::Duration,
) -> sqlx::Result<bool> {
    let promise = sqlx::query(
        "WITH allowed AS (
             UPDATE players SET topped_up_at = now()
             WHERE id = $2 AND (topped_up_at IS NULL OR topped_up_at <= now() - $5::interval) RETURNING id)
         INSERT INTO grants (id, player, amount, reason) SELECT $1, id, $3, $4 FROM allowed",
    );
    let promise =
        promise.bind(grant.id).bind(grant.player).bind(grant.amount).bind(&grant.reason).bind(interval);
    Ok(promise.execute(connection).await?.rows_affected() == 1)
}

pub async fn owed(pool: &Pool, player: Uuid) -> sqlx::Result<i64> {
    let sum = sqlx::query_scalar("SELECT coalesce(sum(amount), 0)::bigint FROM grants WHERE player = $1");
    sum.bind(player).fetch_one(pool).await
}

pub async fn claim(pool: &Pool, most: u32) -> sqlx::Result<Vec<Grant>> {
    GRANTS.claim(most).fetch_all(pool).await
}

/// The reasons that staff gave. Their grant shares its id with its line in the log, from which an erasure can take it.
pub async fn reasons(pool: &Pool, grants: &[Uuid]) -> sqlx::Result<HashMap<Uuid, String>> {
    let select = sqlx::query_as("SELECT id, reason FROM admin_log WHERE id = ANY($1) AND act = 'grant'");
    Ok(select.bind(grants).fetch_all(pool).await?.into_iter().collect())
}

pub async fn finish(pool: &Pool, id: Uuid, outcome: &str) -> sqlx::Result<()> {
    let finish = sqlx::query(
        "WITH finished AS (DELETE FROM grants WHERE id = $1) UPDATE admin_log SET outcome = $2 WHERE id = $1",
    );
    finish.bind(id).bind(outcome).execute(pool).await.map(drop)
}
