//! Sign-in links, recovery codes, and the sessions that they have opened.

use std::time::Duration;

use mansfield_runtime::database::{Connection, Pool};
use uuid::Uuid;

use crate::{identity::token::Hash, players::PlayerRow};

/// Whether the player has a code, and whether the session is a recovery's.
pub async fn read(pool: &Pool, player: Uuid, session: Uuid) -> sqlx::Result<(bool, bool)> {
    let select = sqlx::query_as(
        "SELECT EXISTS (SELECT FROM recovery_codes WHERE player = $1),
                EXISTS (SELECT FROM recoveries WHERE credential = $2 AND expires_at > now())",
    );
    select.bind(player).bind(session).fetch_one(pool).await
}

pub async fn set_code(connection: &mut Connection, player: Uuid, hash: &Hash) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO recovery_codes VALUES ($1, $2) ON CONFLICT (player) DO UPDATE SET hash = $2",
    );
    insert.bind(player).bind(hash).execute(connection).await.map(drop)
}

pub async fn find_code(pool: &Pool, player: Option<Uuid>, hash: &Hash) -> sqlx::Result<Option<Uuid>> {
    let select = sqlx::query_scalar("SELECT player FROM recovery_codes WHERE player = $1 AND hash = $2");
    select.bind(player).bind(hash).fetch_optional(pool).await
}

pub async fn set_link(
    connection: &mut Connection,
    player: Uuid,
    hash: &Hash,
    life: Duration,
) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO links VALUES ($1, $2, now() + $3)
         ON CONFLICT (player) DO UPDATE SET hash = $2, expires_at = excluded.expires_at",
    );
    insert.bind(player).bind(hash).bind(life).execute(connection).await.map(drop)
}

pub async fn find_link(pool: &Pool, hash: &Hash) -> sqlx::Result<Option<Uuid>> {
    let select = sqlx::query_scalar("SELECT player FROM links WHERE hash = $1 AND expires_at > now()");
    select.bind(hash).fetch_optional(pool).await
}

pub async fn withdraw_link(connection: &mut Connection, player: Uuid) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM links WHERE player = $1").bind(player).execute(connection).await.map(drop)
}

/// Uses up the link or the code that has this hash. The player is locked first, as by a change of password.
pub async fn spend(
    connection: &mut Connection,
    player: Uuid,
    hash: &Hash,
) -> sqlx::Result<Option<PlayerRow>> {
    let seen = sqlx::query_as("UPDATE players SET seen_at = now() WHERE id = $1 RETURNING *");
    let account = seen.bind(player).fetch_optional(&mut *connection).await?;
    let delete = sqlx::query_scalar(
        "WITH link AS (DELETE FROM links WHERE player = $1 AND hash = $2 RETURNING player),
         made AS (DELETE FROM staff_links WHERE player = $1 AND hash = $2 RETURNING player),
         code AS (DELETE FROM recovery_codes WHERE player = $1 AND hash = $2 RETURNING player)
         SELECT EXISTS (TABLE link UNION ALL TABLE made UNION ALL TABLE code)",
    );
    let was_there: bool = delete.bind(player).bind(hash).fetch_one(connection).await?;
    Ok(account.filter(|_| was_there))
}

pub async fn begin(connection: &mut Connection, session: Uuid, life: Duration) -> sqlx::Result<()> {
    let insert = sqlx::query("INSERT INTO recoveries VALUES ($1, now() + $2)");
    insert.bind(session).bind(life).execute(connection).await.map(drop)
}

/// For any change of password: the account has been got back into, one way or another.
pub async fn end(connection: &mut Connection, player: Uuid, session: Uuid) -> sqlx::Result<()> {
    let delete = sqlx::query(
        "WITH mailed AS (DELETE FROM links WHERE player = $1), made AS (DELETE FROM staff_links WHERE player = $1)
         DELETE FROM recoveries WHERE credential = $2",
    );
    delete.bind(player).bind(session).execute(connection).await.map(drop)
}

/// Ends the API keys and the recovery code, which whoever had the old password could have made.
pub async fn end_other_ways_in(connection: &mut Connection, player: Uuid) -> sqlx::Result<()> {
    let delete = sqlx::query(
        "WITH noted AS (INSERT INTO changes (player) VALUES ($1)),
         code AS (DELETE FROM recovery_codes WHERE player = $1)
         DELETE FROM credentials WHERE player = $1 AND access <> 'session'",
    );
    delete.bind(player).execute(connection).await.map(drop)
}
