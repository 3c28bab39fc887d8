//! Bans, silences and names that are taken away.

use mansfield_api::moderation::Sanction;
use mansfield_runtime::{
    clock,
    database::{Connection, Pool},
};
use uuid::Uuid;

use crate::players::PlayerRow;

#[derive(Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Kind {
    Ban,
    Silence,
}

/// With no sanction, lifts any of that kind. False when there is no such player.
pub async fn set(
    connection: &mut Connection,
    player: Uuid,
    kind: Kind,
    sanction: Option<&Sanction>,
) -> sqlx::Result<bool> {
    let set = sqlx::query(
        "WITH found AS (
             UPDATE players SET ban_reason = CASE WHEN $2 = 'ban' THEN $3 ELSE ban_reason END WHERE id = $1 RETURNING id),
         lifted AS (DELETE FROM sanctions WHERE player IN (TABLE found) AND kind = $2 AND $3 IS NULL),
         imposed AS (
             INSERT INTO sanctions SELECT id, $2, $3, $4 FROM found WHERE $3 IS NOT NULL
             ON CONFLICT (player, kind) DO UPDATE SET reason = $3, until = $4),
         relisted AS (
             INSERT INTO listings (player) SELECT id FROM found WHERE $2 = 'ban'
             ON CONFLICT (player) DO UPDATE SET version = listings.version + 1)
         INSERT INTO changes (player) SELECT id FROM found",
    );
    let until = sanction.and_then(|it| it.until).map(|until| clock::from_ms(until.to_ms()));
    let set = set.bind(player).bind(kind).bind(sanction.map(|it| &it.reason)).bind(until);
    Ok(set.execute(connection).await?.rows_affected() == 1)
}

/// The player's row is locked first, as [`set`] locks it, so that a ban which is being lengthened is not lifted.
pub async fn end_due(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    let end = sqlx::query(
        "WITH due AS (
             SELECT player, sanctions.kind FROM sanctions JOIN players ON id = player WHERE until <= now()
             LIMIT $1 FOR NO KEY UPDATE OF players, sanctions SKIP LOCKED),
         ended AS (DELETE FROM sanctions WHERE (player, kind) IN (TABLE due) RETURNING player, kind, reason),
         unbanned AS (
             UPDATE players SET ban_reason = NULL FROM ended
             WHERE (id, ended.kind, ban_reason) = (player, 'ban', reason) RETURNING id),
         relisted AS (
             INSERT INTO listings (player) SELECT id FROM unbanned
             ON CONFLICT (player) DO UPDATE SET version = listings.version + 1)
         INSERT INTO changes (player) SELECT player FROM ended",
    );
    Ok(end.bind(i64::from(most)).execute(pool).await?.rows_affected())
}

/// `login` stays, so that an account can still sign in by the name that its owner knows, and nobody else can take it.
pub async fn rename(
    connection: &mut Connection,
    player: Uuid,
    name: &str,
    old_look: &str,
) -> sqlx::Result<Option<PlayerRow>> {
    let update = sqlx::query_as(
        "WITH renamed AS (UPDATE players SET name = $2 WHERE id = $1 RETURNING *),
         forfeited AS (
             INSERT INTO forfeited_names SELECT id, $3 FROM renamed
             ON CONFLICT (player) DO UPDATE SET folded_skeleton = $3),
         listed AS (INSERT INTO listings (player) SELECT id FROM renamed ON CONFLICT (player) DO UPDATE SET version = listings.version + 1),
         noted AS (INSERT INTO changes (player) SELECT id FROM renamed)
         TABLE renamed",
    );
    update.bind(player).bind(name).bind(old_look).fetch_optional(connection).await
}
