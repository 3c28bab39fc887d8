//! The erasures and new names that have still to reach everywhere.

use std::time::Duration;

use mansfield_runtime::{
    database::{Connection, Pool},
    jobs::Due,
};
use sqlx::FromRow;
use time::OffsetDateTime;
use uuid::Uuid;

const RENAMINGS: Due = Due {
    table: "renamings",
    key: "player",
    filter: "true",
    returning: "player, created_at, after, is_last_pass, (SELECT name FROM players WHERE id = player)",
    lease: Duration::from_secs(10),
};

#[derive(FromRow)]
pub struct Renaming {
    pub player: Uuid,
    created_at: OffsetDateTime,
    /// The last room that this pass has done.
    pub after: Uuid,
    pub is_last_pass: bool,
    /// None for a player who is erased.
    pub name: Option<String>,
}

/// One that is under way begins again.
pub async fn note(connection: &mut Connection, player: Uuid) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO renamings (player) VALUES ($1) ON CONFLICT (player) DO UPDATE
         SET created_at = DEFAULT, after = DEFAULT, is_last_pass = DEFAULT, due_at = DEFAULT",
    );
    insert.bind(player).execute(connection).await.map(drop)
}

pub async fn claim(pool: &Pool, most: u32) -> sqlx::Result<Vec<Renaming>> {
    RENAMINGS.claim(most).fetch_all(pool).await
}

pub async fn go_on(pool: &Pool, renaming: &Renaming, after: Uuid) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE renamings SET after = $4, due_at = now() WHERE (player, created_at, is_last_pass) = ($1, $2, $3)",
    );
    let update = update.bind(renaming.player).bind(renaming.created_at).bind(renaming.is_last_pass);
    update.bind(after).execute(pool).await.map(drop)
}

/// After the first pass, the last is due in `pause`.
pub async fn end_pass(pool: &Pool, renaming: &Renaming, pause: Duration) -> sqlx::Result<()> {
    let end = sqlx::query(
        "WITH finished AS (DELETE FROM renamings WHERE (player, created_at) = ($1, $2) AND $3)
         UPDATE renamings SET after = DEFAULT, is_last_pass = true, due_at = now() + $4
         WHERE (player, created_at) = ($1, $2) AND NOT $3",
    );
    let end = end.bind(renaming.player).bind(renaming.created_at).bind(renaming.is_last_pass);
    end.bind(pause).execute(pool).await.map(drop)
}

pub async fn overdue(pool: &Pool) -> sqlx::Result<Vec<Uuid>> {
    let select = sqlx::query_scalar(
        "SELECT player FROM renamings WHERE created_at < now() - interval '5 minutes' ORDER BY created_at LIMIT 200",
    );
    select.fetch_all(pool).await
}
