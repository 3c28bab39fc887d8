//! What a player may change about themselves. Each statement that alters a live session adds to `changes`.

use sqlx::{PgPool, PgTransaction};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::identity::{Player, credentials::Access, player::login, token::Hash};

/// Its id, name and access, and when it was made and last used.
pub type KeyRow = (Uuid, String, String, OffsetDateTime, OffsetDateTime);

pub async fn change(pool: &PgPool, id: Uuid, name: Option<&str>, bot: bool) -> sqlx::Result<Option<Player>> {
    let update = sqlx::query_as(
        "WITH noted AS (INSERT INTO changes (player) VALUES ($1))
         UPDATE players SET name = coalesce($2, name), bot_account = bot_account OR $4,
                            login = CASE WHEN kind = 'account' THEN coalesce($3, login) END
         WHERE id = $1 RETURNING *",
    );
    update.bind(id).bind(name).bind(name.map(login)).bind(bot).fetch_optional(pool).await
}

pub async fn make_account(pool: &PgPool, id: Uuid, name: &str, hash: &str) -> sqlx::Result<Option<Player>> {
    let update = sqlx::query_as(
        "WITH noted AS (INSERT INTO changes (player) VALUES ($1)),
         listed AS (INSERT INTO listings (player) VALUES ($1) ON CONFLICT (player) DO UPDATE SET version = listings.version + 1)
         UPDATE players SET kind = 'account', name = $2, login = $3, password_hash = $4
         WHERE id = $1 AND kind = 'guest' RETURNING *",
    );
    update.bind(id).bind(name).bind(login(name)).bind(hash).fetch_optional(pool).await
}

/// False when the password is no longer `old`.
pub async fn change_password(
    pool: &PgPool,
    id: Uuid,
    old: &str,
    new: &str,
    keep: Uuid,
) -> sqlx::Result<bool> {
    let mut transaction = pool.begin().await?;
    let update = sqlx::query("UPDATE players SET password_hash = $3 WHERE id = $1 AND password_hash = $2");
    if update.bind(id).bind(old).bind(new).execute(&mut *transaction).await?.rows_affected() == 0 {
        return Ok(false);
    }
    // A statement of its own, so that it sees a session that was opened while the update waited.
    let delete = sqlx::query(
        "WITH noted AS (INSERT INTO changes (player) VALUES ($1))
         DELETE FROM credentials WHERE player = $1 AND access = 'session' AND id <> $2",
    );
    delete.bind(id).bind(keep).execute(&mut *transaction).await?;
    transaction.commit().await.map(|()| true)
}

pub async fn delete(pool: &PgPool, id: Uuid) -> sqlx::Result<()> {
    let delete = sqlx::query(
        "WITH noted AS (INSERT INTO changes (player) VALUES ($1)),
         unlisted AS (INSERT INTO listings (player) VALUES ($1) ON CONFLICT (player) DO UPDATE SET version = listings.version + 1)
         DELETE FROM players WHERE id = $1",
    );
    delete.bind(id).execute(pool).await.map(drop)
}

/// Makes a player's additions take turns, so that counting them is exact.
async fn lock(pool: &PgPool, player: Uuid) -> sqlx::Result<PgTransaction<'static>> {
    let mut transaction = pool.begin().await?;
    sqlx::query("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE")
        .bind(player)
        .execute(&mut *transaction)
        .await?;
    Ok(transaction)
}

pub struct NewKey<'a> {
    pub id: Uuid,
    pub hash: &'a Hash,
    pub name: &'a str,
    pub access: Access,
}

/// `None` when the player has `most` others. Adding the same key again gives it back.
pub async fn add_key(
    pool: &PgPool,
    player: Uuid,
    key: NewKey<'_>,
    most: i64,
) -> sqlx::Result<Option<KeyRow>> {
    let mut transaction = lock(pool, player).await?;
    let insert = sqlx::query_as(
        "INSERT INTO credentials (id, hash, player, access, name) SELECT $1, $2, $3, $4, $5
         WHERE (SELECT count(*) FROM credentials WHERE player = $3 AND access <> 'session' AND id <> $1) < $6
         ON CONFLICT (id) DO UPDATE SET hash = excluded.hash RETURNING id, name, access, created_at, used_at",
    );
    let insert =
        insert.bind(key.id).bind(key.hash).bind(player).bind(key.access.name()).bind(key.name).bind(most);
    let added = insert.fetch_optional(&mut *transaction).await?;
    transaction.commit().await.map(|()| added)
}

pub async fn keys(pool: &PgPool, player: Uuid) -> sqlx::Result<Vec<KeyRow>> {
    let select = sqlx::query_as(
        "SELECT id, name, access, created_at, used_at FROM credentials
         WHERE player = $1 AND access <> 'session' ORDER BY id DESC",
    );
    select.bind(player).fetch_all(pool).await
}

pub async fn revoke_key(pool: &PgPool, player: Uuid, key: Uuid) -> sqlx::Result<bool> {
    let delete = sqlx::query(
        "WITH revoked AS (DELETE FROM credentials WHERE player = $1 AND id = $2 AND access <> 'session' RETURNING player)
         INSERT INTO changes (player) SELECT player FROM revoked",
    );
    Ok(delete.bind(player).bind(key).execute(pool).await?.rows_affected() == 1)
}

/// False when the player has muted `most` others.
pub async fn mute(pool: &PgPool, player: Uuid, muted: Uuid, most: i64) -> sqlx::Result<bool> {
    let mut transaction = lock(pool, player).await?;
    let insert = sqlx::query(
        "WITH allowed AS (SELECT WHERE (SELECT count(*) FROM mutes WHERE player = $1 AND muted <> $2) < $3),
         added AS (INSERT INTO mutes SELECT $1, $2 FROM allowed ON CONFLICT DO NOTHING)
         INSERT INTO changes (player) SELECT $1 FROM allowed",
    );
    let done = insert.bind(player).bind(muted).bind(most).execute(&mut *transaction).await?;
    transaction.commit().await.map(|()| done.rows_affected() == 1)
}

pub async fn unmute(pool: &PgPool, player: Uuid, muted: Uuid) -> sqlx::Result<()> {
    let delete = sqlx::query(
        "WITH removed AS (DELETE FROM mutes WHERE player = $1 AND muted = $2 RETURNING player)
         INSERT INTO changes (player) SELECT player FROM removed",
    );
    delete.bind(player).bind(muted).execute(pool).await.map(drop)
}

pub async fn muted(pool: &PgPool, player: Uuid) -> sqlx::Result<Vec<Player>> {
    let select = sqlx::query_as(
        "SELECT p.* FROM mutes m JOIN players p ON p.id = m.muted WHERE m.player = $1 ORDER BY p.name",
    );
    select.bind(player).fetch_all(pool).await
}
