//! Clears what is of no more use, a little at a time. The operator's log is never cleared.

use crate::{app::App, problem::Problem};

const ROWS_AT_ONCE: u64 = 1000;

/// Says whether there may be more to clear. In each statement `$1` is a number of days.
pub async fn clear(app: &App) -> Result<bool, Problem> {
    let statements = [
        // The banned stay, so that the operator can still find them.
        (
            app.settings.idle_guest_days,
            "WITH cleared AS (
                 DELETE FROM players WHERE id IN (
                     SELECT id FROM players
                     WHERE kind = 'guest' AND ban_reason IS NULL AND seen_at < now() - make_interval(days => $1)
                     LIMIT $2 FOR UPDATE SKIP LOCKED)
                 RETURNING id)
             INSERT INTO changes (player) SELECT id FROM cleared",
        ),
        // A guest's one session is its only way in, so it lasts as long as the guest.
        (
            app.settings.idle_session_days,
            "WITH cleared AS (
                 DELETE FROM credentials WHERE id IN (
                     SELECT c.id FROM credentials c JOIN players p ON p.id = c.player
                     WHERE c.access = 'session' AND p.kind <> 'guest' AND c.used_at < now() - make_interval(days => $1)
                     LIMIT $2 FOR UPDATE OF c SKIP LOCKED)
                 RETURNING player)
             INSERT INTO changes (player) SELECT player FROM cleared",
        ),
        (
            1,
            "DELETE FROM requests WHERE key IN (
                 SELECT key FROM requests WHERE created_at < now() - make_interval(days => $1) LIMIT $2)",
        ),
        // Kept long, for a gateway that has been cut off from Postgres to catch up on.
        (
            7,
            "DELETE FROM changes WHERE id IN (
                 SELECT id FROM changes WHERE at < now() - make_interval(days => $1) LIMIT $2)",
        ),
        (
            1,
            "DELETE FROM webhooks WHERE id IN (
                 SELECT id FROM webhooks WHERE delivered AND created_at < now() - make_interval(days => $1) LIMIT $2)",
        ),
        (
            30,
            "DELETE FROM webhooks WHERE id IN (
                 SELECT id FROM webhooks WHERE created_at < now() - make_interval(days => $1) LIMIT $2)",
        ),
    ];
    let mut has_more = false;
    for (days, statement) in statements.into_iter().filter(|(days, _)| *days > 0) {
        let done = sqlx::query(statement).bind(days).bind(ROWS_AT_ONCE as i64).execute(&app.pool).await?;
        has_more |= done.rows_affected() == ROWS_AT_ONCE;
    }
    Ok(has_more)
}
