//! The credentials that are API keys.

use mansfield_runtime::database::{Connection, Pool};
use sqlx::FromRow;
use time::OffsetDateTime;
use uuid::Uuid;

use super::{accounts::lock, credentials::Access};
use crate::identity::token::Hash;

#[derive(FromRow)]
pub struct KeyRow {
    pub id: Uuid,
    pub name: String,
    pub access: Access,
    pub is_admin: bool,
    pub created_at: OffsetDateTime,
    pub used_at: OffsetDateTime,
}

pub struct NewKey<'a> {
    pub id: Uuid,
    pub hash: &'a Hash,
    pub name: &'a str,
    pub access: Access,
    pub is_admin: bool,
}

/// False when the player has `most` others.
pub async fn add(
    connection: &mut Connection,
    player: Uuid,
    key: NewKey<'_>,
    most: i64,
) -> sqlx::Result<bool> {
    lock(connection, player).await?;
    // 0.1.0 may have added it, during an upgrade.
    let insert = sqlx::query(
        "INSERT INTO credentials (id, hash, player, access, name) SELECT $1, $2, $3, $4, $5
         WHERE (SELECT count(*) FROM credentials WHERE player = $3 AND access <> 'session' AND id <> $1) < $6
         ON CONFLICT (id) DO UPDATE SET hash = excluded.hash",
    );
    let insert = insert.bind(key.id).bind(key.hash).bind(player).bind(key.access).bind(key.name).bind(most);
    let is_added = insert.execute(&mut *connection).await?.rows_affected() == 1;
    if is_added && key.is_admin {
        sqlx::query("INSERT INTO admin_keys VALUES ($1)").bind(key.id).execute(connection).await?;
    }
    Ok(is_added)
}

pub async fn find(pool: &Pool, hash: &Hash) -> sqlx::Result<Option<KeyRow>> {
    let select = sqlx::query_as(
        "SELECT id, name, access, created_at, used_at, credential IS NOT NULL AS is_admin
         FROM credentials LEFT JOIN admin_keys ON credential = id WHERE hash = $1",
    );
    select.bind(hash).fetch_optional(pool).await
}

pub async fn list(pool: &Pool, player: Uuid) -> sqlx::Result<Vec<KeyRow>> {
    let select = sqlx::query_as(
        "SELECT id, name, access, created_at, used_at, credential IS NOT NULL AS is_admin
         FROM credentials LEFT JOIN admin_keys ON credential = id WHERE player = $1 AND access <> 'session' ORDER BY id DESC",
    );
    select.bind(player).fetch_all(pool).await
}

pub async fn revoke(connection: &mut Connection, player: Uuid, key: Uuid) -> sqlx::Result<bool> {
    let delete = sqlx::query(
        "WITH revoked AS (DELETE FROM credentials WHERE player = $1 AND id = $2 AND access <> 'session' RETURNING player)
         INSERT INTO changes (player) SELECT player FROM revoked",
    );
    Ok(delete.bind(player).bind(key).execute(connection).await?.rows_affected() == 1)
}
