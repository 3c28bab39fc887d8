//! Sessions, and what they have in common with API keys.

use std::time::Duration;

use mansfield_runtime::database::{Connection, Pool};
use serde::{Deserialize, Serialize};
use sqlx::FromRow;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::identity::token::Hash;

/// What a credential may do. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Access {
    Read,
    Play,
    Session,
}

/// A live session, as Redis keeps it.
#[derive(Clone, Serialize, Deserialize, FromRow)]
pub struct Identity {
    pub credential: Uuid,
    pub access: Access,
    pub player: Uuid,
    pub name: String,
    /// Empty in a copy that release 0.1.0 left in Redis.
    #[serde(default)]
    pub kind: String,
    pub bot_account: bool,
    pub muted: Vec<Uuid>,
    #[serde(default)]
    pub blocked: Vec<Uuid>,
    pub role: Option<String>,
    #[serde(default)]
    pub is_admin_key: bool,
    pub silence_reason: Option<String>,
    pub silenced_until_ms: Option<i64>,
}

#[derive(Clone, FromRow)]
pub struct Found {
    pub hash: Hash,
    #[sqlx(flatten)]
    pub identity: Identity,
    pub ban_reason: Option<String>,
    pub is_unused_key: bool,
}

pub async fn read(pool: &Pool, hashes: &[Hash]) -> sqlx::Result<Vec<Found>> {
    let select = sqlx::query_as(
        "SELECT c.hash, c.id AS credential, c.access, c.player, p.name, p.kind, p.bot_account, p.ban_reason,
                c.access <> 'session' AND c.used_at = c.created_at AS is_unused_key,
                ARRAY(SELECT muted FROM mutes WHERE player = p.id) AS muted,
                ARRAY(SELECT blocked FROM blocks WHERE player = p.id) AS blocked,
                (SELECT role FROM roles WHERE player = p.id),
                EXISTS (SELECT FROM admin_keys WHERE credential = c.id) AS is_admin_key,
                s.reason AS silence_reason, (extract(epoch FROM s.until) * 1000)::int8 AS silenced_until_ms
         FROM credentials c JOIN players p ON p.id = c.player
         LEFT JOIN sanctions s ON s.player = p.id AND s.kind = 'silence' WHERE c.hash = ANY($1)",
    );
    select.bind(hashes).fetch_all(pool).await
}

/// The database's time, and the ids and players of the changes from `overlap` before `since`.
pub async fn changes_since(
    pool: &Pool,
    since: Option<OffsetDateTime>,
    overlap: Duration,
) -> sqlx::Result<(OffsetDateTime, Vec<i64>, Vec<Uuid>)> {
    let select = sqlx::query_as(
        "SELECT now(), coalesce(array_agg(id), '{}'), coalesce(array_agg(player), '{}')
         FROM changes WHERE at > least($1, now()) - $2::interval",
    );
    select.bind(since).bind(overlap).fetch_one(pool).await
}

/// False when the password has changed since it was checked, or the player is gone.
pub async fn add_session(
    pool: &Pool,
    player: Uuid,
    password_hash: Option<&str>,
    hash: &Hash,
    most: i64,
) -> sqlx::Result<bool> {
    let mut transaction = pool.begin().await?;
    let seen = sqlx::query(
        "UPDATE players SET seen_at = now() WHERE id = $1 AND password_hash IS NOT DISTINCT FROM $2",
    );
    if seen.bind(player).bind(password_hash).execute(&mut *transaction).await?.rows_affected() == 0 {
        return Ok(false);
    }
    // A statement of its own, so that it counts a session that was opened while the update waited.
    insert_session(&mut transaction, player, hash, most).await?;
    transaction.commit().await.map(|()| true)
}

/// For a player whose row is locked. Past `most` sessions, those that were used longest ago end.
pub async fn insert_session(
    connection: &mut Connection,
    player: Uuid,
    hash: &Hash,
    most: i64,
) -> sqlx::Result<Uuid> {
    let insert = sqlx::query(
        "WITH ended AS (
             DELETE FROM credentials WHERE id IN (
                 SELECT id FROM credentials WHERE player = $3 AND access = 'session'
                 ORDER BY used_at DESC, id DESC OFFSET $4 - 1)
             RETURNING player),
         noted AS (INSERT INTO changes (player) SELECT DISTINCT player FROM ended)
         INSERT INTO credentials (id, hash, player, access) VALUES ($1, $2, $3, 'session')",
    );
    let id = Uuid::now_v7();
    insert.bind(id).bind(hash).bind(player).bind(most).execute(connection).await.map(|_| id)
}

/// Ends one of a player's sessions, or all of them. API keys stay.
pub async fn end_sessions(connection: &mut Connection, player: Uuid, only: Option<Uuid>) -> sqlx::Result<()> {
    let delete = sqlx::query(
        "WITH ended AS (DELETE FROM credentials WHERE player = $1 AND access = 'session' AND id = coalesce($2, id))
         INSERT INTO changes (player) VALUES ($1)",
    );
    delete.bind(player).bind(only).execute(connection).await.map(drop)
}

pub async fn note_first_use(pool: &Pool, hash: &Hash) -> sqlx::Result<()> {
    sqlx::query("UPDATE credentials SET used_at = now() WHERE hash = $1")
        .bind(hash)
        .execute(pool)
        .await
        .map(drop)
}

/// Notes, to the hour, that these credentials and their players are in use.
pub async fn touch(pool: &Pool, hashes: &[Hash]) -> sqlx::Result<()> {
    let update = sqlx::query(
        "WITH touched AS (
             UPDATE credentials SET used_at = now() WHERE id IN (
                 SELECT id FROM credentials
                 WHERE hash = ANY($1) AND used_at < now() - interval '1 hour' FOR UPDATE SKIP LOCKED)
             RETURNING player)
         UPDATE players SET seen_at = now() WHERE id IN (
             SELECT id FROM players WHERE id IN (SELECT player FROM touched) FOR NO KEY UPDATE SKIP LOCKED)",
    );
    update.bind(hashes).execute(pool).await.map(drop)
}
