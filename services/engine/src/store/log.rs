//! Reads rooms back, and clears old ones.

use std::collections::HashMap;

use mansfield_runtime::clock;
use sqlx::PgPool;
use time::OffsetDateTime;
use uuid::Uuid;

use super::leases::numbers;

/// All that is stored of one room. Either list may be empty.
#[derive(Default)]
pub struct Stored {
    pub log: Vec<String>,
    /// Position, instruction and when it was written.
    pub outbox: Vec<(i64, Vec<u8>, i64)>,
}

pub async fn load(pool: &PgPool, rooms: &[Uuid]) -> sqlx::Result<HashMap<Uuid, Stored>> {
    type Row = (Uuid, Vec<String>, Vec<i64>, Vec<Vec<u8>>, Vec<OffsetDateTime>);
    // The inner SELECT hides the array's length, or Postgres would plan afresh for every single room.
    let rows: Vec<Row> = sqlx::query_as(
        "SELECT id, ARRAY(SELECT entry FROM log WHERE room = id ORDER BY seq),
            ARRAY(SELECT position FROM outbox WHERE room = id ORDER BY position),
            ARRAY(SELECT instruction FROM outbox WHERE room = id ORDER BY position),
            ARRAY(SELECT written_at FROM outbox WHERE room = id ORDER BY position)
        FROM unnest((SELECT $1::uuid[])) id",
    )
    .bind(rooms)
    .fetch_all(pool)
    .await?;
    let stored = |(id, log, positions, instructions, times): Row| {
        let rows = positions.into_iter().zip(instructions).zip(times);
        let outbox =
            rows.map(|((position, instruction), at)| (position, instruction, clock::to_ms(at))).collect();
        (id, Stored { log, outbox })
    };
    Ok(rows.into_iter().map(stored).collect())
}

/// The entries from `first` to `last`.
pub async fn entries(pool: &PgPool, room: Uuid, first: u32, last: u32) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar("SELECT entry FROM log WHERE room = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq")
        .bind(room)
        .bind(first as i32)
        .bind(last as i32)
        .fetch_all(pool)
        .await
}

/// The rooms of these shards that have a clock to run or something to tell the ledger.
pub async fn needing_care(pool: &PgPool, shards: &[u8]) -> sqlx::Result<Vec<Uuid>> {
    sqlx::query_scalar(
        "SELECT id FROM rooms WHERE shard = ANY($1) AND ended_at IS NULL
        UNION SELECT room FROM outbox WHERE shard = ANY($1)",
    )
    .bind(numbers(shards))
    .fetch_all(pool)
    .await
}

/// Removes up to `most` settled rooms that ended more than `days` ago, and says how many.
pub async fn clear_ended(pool: &PgPool, days: u32, most: u32) -> sqlx::Result<u64> {
    let cleared = sqlx::query(
        "WITH old AS MATERIALIZED (
            SELECT id FROM rooms
            WHERE ended_at < now() - make_interval(days => $1) AND NOT EXISTS (SELECT FROM outbox WHERE room = id)
            ORDER BY ended_at LIMIT $2 FOR UPDATE SKIP LOCKED
        ), logs AS (DELETE FROM log WHERE room = ANY(ARRAY(SELECT id FROM old))),
        sat AS (DELETE FROM seats WHERE room = ANY(ARRAY(SELECT id FROM old))),
        reviewed AS (DELETE FROM reviews WHERE room = ANY(ARRAY(SELECT id FROM old)))
        DELETE FROM rooms WHERE id = ANY(ARRAY(SELECT id FROM old))",
    );
    Ok(cleared.bind(days as i32).bind(i64::from(most)).execute(pool).await?.rows_affected())
}
