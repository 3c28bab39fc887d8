//! What the lobby and the audit are told.

use mansfield_proto::matchmaking::{ListPursesResponse, Queue};
use mansfield_runtime::{clock, database::Pool};
use sqlx::FromRow;
use time::OffsetDateTime;

use crate::ticket;

/// The longest queues first.
pub async fn queues(pool: &Pool) -> sqlx::Result<Vec<Queue>> {
    #[derive(FromRow)]
    struct Row {
        #[sqlx(flatten)]
        queue: ticket::Queue,
        waiting: i64,
        oldest: OffsetDateTime,
    }
    let rows: Vec<Row> = sqlx::query_as(
        "SELECT game, seats, stake, options, count(*) AS waiting, min(created_at) AS oldest FROM tickets
         WHERE ended_at IS NULL AND state = 'waiting' GROUP BY 1, 2, 3, 4 ORDER BY waiting DESC, oldest LIMIT 200",
    )
    .fetch_all(pool)
    .await?;
    let queues = rows.into_iter().map(|Row { queue, waiting, oldest }| Queue {
        options_json: queue.shown_options(),
        game: queue.game,
        seats: queue.seats.cast_unsigned(),
        stake: queue.stake,
        waiting: waiting as u32,
        oldest_at: clock::to_ms(oldest),
    });
    Ok(queues.collect())
}

/// The purses that matchmaking answers for. `pool` must see its schema.
pub async fn list_purses(pool: impl Into<Pool>) -> sqlx::Result<ListPursesResponse> {
    let pool = pool.into();
    // `mansfield audit` may be asked about a database that has yet to be migrated.
    let (mut in_transit, mut waiting, has_fees): (Vec<String>, Vec<String>, bool) = sqlx::query_as(
        "SELECT ARRAY(SELECT purse::text FROM tickets WHERE due_at IS NOT NULL),
                ARRAY(SELECT purse::text FROM tickets WHERE ended_at IS NULL AND state = 'waiting'),
                to_regclass('entries') IS NOT NULL",
    )
    .fetch_one(&pool)
    .await?;
    if has_fees {
        let fees = sqlx::query_as::<_, (String, bool)>(
            "SELECT purse::text, is_held AND ended_at IS NULL FROM entries JOIN tournaments ON id = tournament WHERE purse IS NOT NULL",
        );
        for (purse, is_resting) in fees.fetch_all(&pool).await? {
            if is_resting { &mut waiting } else { &mut in_transit }.push(purse);
        }
    }
    Ok(ListPursesResponse { in_transit, waiting })
}
