//! What the lobby and the audit are told.

use mansfield_proto::matchmaking::{ListPursesResponse, Queue};
use mansfield_runtime::clock;
use sqlx::PgPool;

/// The longest queues first.
pub async fn queues(pool: &PgPool) -> sqlx::Result<Vec<Queue>> {
    let rows: Vec<(String, i32, i64, String, i64, _)> = sqlx::query_as(
        "SELECT game, seats, stake, options, count(*), min(created_at) FROM tickets
         WHERE ended_at IS NULL AND state = 'waiting' GROUP BY 1, 2, 3, 4 ORDER BY 5 DESC, 6 LIMIT 200",
    )
    .fetch_all(pool)
    .await?;
    let queues = rows.into_iter().map(|(game, seats, stake, options_json, waiting, oldest)| Queue {
        game,
        seats: seats.cast_unsigned(),
        stake,
        options_json,
        waiting: waiting as u32,
        oldest_at: clock::to_ms(oldest),
    });
    Ok(queues.collect())
}

/// The purses that matchmaking answers for, from one snapshot. `pool` must see its schema.
pub async fn list_purses(pool: &PgPool) -> sqlx::Result<ListPursesResponse> {
    let (in_transit, waiting) = sqlx::query_as(
        "SELECT ARRAY(SELECT purse::text FROM tickets WHERE due_at IS NOT NULL),
                ARRAY(SELECT purse::text FROM tickets WHERE ended_at IS NULL AND state = 'waiting')",
    )
    .fetch_one(pool)
    .await?;
    Ok(ListPursesResponse { in_transit, waiting })
}
