//! Guests and sessions that are no longer used, and old links and changes.

use mansfield_runtime::database::Pool;

/// The banned stay, so that the operator can still find them.
const GUESTS: &str = "
    WITH pruned AS (
        DELETE FROM players WHERE id IN (
            SELECT id FROM players
            WHERE kind = 'guest' AND ban_reason IS NULL AND seen_at < now() - make_interval(days => $1)
            LIMIT $2 FOR UPDATE SKIP LOCKED)
        RETURNING id)
    INSERT INTO changes (player) SELECT id FROM pruned";

/// A guest's one session is its only way in, so it lasts as long as the guest.
const SESSIONS: &str = "
    WITH pruned AS (
        DELETE FROM credentials WHERE id IN (
            SELECT c.id FROM credentials c JOIN players p ON p.id = c.player
            WHERE c.access = 'session' AND p.kind <> 'guest' AND c.used_at < now() - make_interval(days => $1)
            LIMIT $2 FOR UPDATE OF c SKIP LOCKED)
        RETURNING player)
    INSERT INTO changes (player) SELECT player FROM pruned";

const CHANGES: &str = "DELETE FROM changes WHERE id IN (SELECT id FROM changes WHERE at < now() - make_interval(days => $1) LIMIT $2)";
/// Long, for a gateway that has been cut off from Postgres to catch up on.
const CHANGE_DAYS: i32 = 7;

pub async fn guests(pool: &Pool, days: i32, most: u32) -> sqlx::Result<u64> {
    delete(pool, GUESTS, days, most).await
}

pub async fn sessions(pool: &Pool, days: i32, most: u32) -> sqlx::Result<u64> {
    delete(pool, SESSIONS, days, most).await
}

pub async fn changes(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    delete(pool, CHANGES, CHANGE_DAYS, most).await
}

pub async fn staff_links(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    let delete = sqlx::query(
        "DELETE FROM staff_links WHERE hash IN (SELECT hash FROM staff_links WHERE expires_at < now() LIMIT $1)",
    );
    Ok(delete.bind(i64::from(most)).execute(pool).await?.rows_affected())
}

/// At 0 days everything is kept.
async fn delete(pool: &Pool, statement: &'static str, days: i32, most: u32) -> sqlx::Result<u64> {
    if days == 0 {
        return Ok(0);
    }
    Ok(sqlx::query(statement).bind(days).bind(i64::from(most)).execute(pool).await?.rows_affected())
}
