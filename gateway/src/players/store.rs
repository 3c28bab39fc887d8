//! Who is listed on leaderboards: everyone but guests and the banned.

use sqlx::PgPool;
use uuid::Uuid;

use crate::identity::Player;

pub async fn listed_among(pool: &PgPool, ids: &[Uuid]) -> sqlx::Result<Vec<Player>> {
    let select =
        sqlx::query_as("SELECT * FROM players WHERE id = ANY($1) AND kind <> 'guest' AND ban_reason IS NULL");
    select.bind(ids).fetch_all(pool).await
}

/// Players, each with the version of their row and whether they are listed. A claim outlasts a call to
/// matchmaking, so that news of one player cannot overtake itself.
pub async fn claim_listings(pool: &PgPool, limit: i64) -> sqlx::Result<Vec<(Uuid, i32, bool)>> {
    let claim = sqlx::query_as(
        "UPDATE listings SET due_at = now() + interval '15 seconds'
         WHERE player IN (SELECT player FROM listings WHERE due_at <= now() LIMIT $1 FOR UPDATE SKIP LOCKED)
         RETURNING player, version,
                   EXISTS (SELECT FROM players WHERE id = player AND kind <> 'guest' AND ban_reason IS NULL)",
    );
    claim.bind(limit).fetch_all(pool).await
}

/// A row that has changed since its claim stays, to be told again.
pub async fn finish_listing(pool: &PgPool, player: Uuid, version: i32) -> sqlx::Result<()> {
    let finish = sqlx::query(
        "WITH told AS (DELETE FROM listings WHERE player = $1 AND version = $2)
         UPDATE listings SET due_at = now() WHERE player = $1 AND version <> $2",
    );
    finish.bind(player).bind(version).execute(pool).await.map(drop)
}
