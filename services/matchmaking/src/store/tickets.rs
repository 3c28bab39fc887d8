//! One player's tickets.

use std::time::Duration;

use mansfield_proto::matchmaking::{MatchedTicket, TicketNews};
use mansfield_runtime::{clock, database::Pool};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::ticket::{State, Ticket};

/// How long a replica has a ticket's next step to itself.
pub const LEASE: Duration = Duration::from_secs(2);

/// Named rather than `*`, since a column added by a newer release would break statements already prepared.
macro_rules! columns {
    () => {
        " id, player, name, kind, bot_account, game, seats, stake, options, buy_in, partner, bots_after_seconds,
          purse, state, room, seat, created_at "
    };
}
pub(super) use columns;

pub async fn find(pool: &Pool, id: Uuid, player: Uuid) -> sqlx::Result<Option<Ticket>> {
    let query = sqlx::query_as(concat!("SELECT", columns!(), "FROM tickets WHERE id = $1 AND player = $2"));
    query.bind(id).bind(player).fetch_optional(pool).await
}

/// Oldest first. One whose buy-in is not held yet is left out, since it may still be refused.
pub async fn of(pool: &Pool, player: Uuid, ended_since: Option<OffsetDateTime>) -> sqlx::Result<Vec<Ticket>> {
    sqlx::query_as(concat!(
        "SELECT",
        columns!(),
        "FROM (
             SELECT * FROM tickets WHERE player = $1 AND ended_at IS NULL AND state <> 'holding'
             UNION ALL
             (SELECT * FROM tickets WHERE player = $1 AND ended_at >= $2 ORDER BY ended_at DESC LIMIT 100)
         ) AS found ORDER BY created_at"
    ))
    .bind(player)
    .bind(ended_since)
    .fetch_all(pool)
    .await
}

pub async fn claimed_for(pool: &Pool, room: Uuid) -> sqlx::Result<Vec<Ticket>> {
    let query = concat!(
        "SELECT",
        columns!(),
        "FROM tickets WHERE room = $1 AND state = 'claimed' ORDER BY created_at"
    );
    sqlx::query_as(query).bind(room).fetch_all(pool).await
}

/// A client that polls hard costs at most two writes a second.
pub async fn see(pool: &Pool, player: Uuid) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE tickets SET seen_at = now() WHERE id = ANY(ARRAY(
             SELECT id FROM tickets
             WHERE player = $1 AND ended_at IS NULL AND seen_at < now() - interval '0.5 seconds'
             ORDER BY id FOR UPDATE
         ))",
    )
    .bind(player)
    .execute(pool)
    .await
    .map(drop)
}

/// [`see`] for many, writing only what is older than `stale`, and with the news that a player's stream needs.
pub async fn see_all(
    pool: &Pool,
    players: &[Uuid],
    since: &[i64],
    stale: Duration,
) -> sqlx::Result<Vec<TicketNews>> {
    let select = sqlx::query_as(
        "WITH seen AS (
             UPDATE tickets SET seen_at = now() WHERE id = ANY(ARRAY(
                 SELECT id FROM tickets WHERE player = ANY($1) AND ended_at IS NULL AND seen_at < now() - $3
                 FOR UPDATE SKIP LOCKED
             ))
         )
         SELECT place, id, state, room
         FROM unnest($1::uuid[], $2::timestamptz[]) WITH ORDINALITY AS asked (player, since, place),
         LATERAL (
             SELECT id, state, room, created_at FROM tickets WHERE player = asked.player AND ended_at IS NULL
             UNION ALL
             (SELECT id, state, room, created_at FROM tickets
              WHERE player = asked.player AND ended_at >= since AND state = 'matched' ORDER BY ended_at DESC LIMIT 100)
         ) AS found ORDER BY created_at",
    );
    let since = Vec::from_iter(since.iter().copied().map(clock::from_ms));
    let rows: Vec<(i64, Uuid, State, Option<Uuid>)> =
        select.bind(players).bind(since).bind(stale).fetch_all(pool).await?;
    let mut news = vec![TicketNews::default(); players.len()];
    for (place, ticket, state, room) in rows {
        let (news, room) = (&mut news[place as usize - 1], room.map(String::from));
        if state == State::Matched {
            news.matched.extend(room.map(|room| MatchedTicket { ticket: ticket.into(), room }));
        } else {
            news.queueing = true;
            news.opening.extend(room);
        }
    }
    Ok(news)
}

pub async fn set_avoided(pool: &Pool, player: Uuid, avoided: &[Uuid]) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE tickets SET avoided = $2 WHERE id = ANY(ARRAY(
             SELECT id FROM tickets WHERE player = $1 AND ended_at IS NULL AND avoided <> $2 ORDER BY id FOR UPDATE
         ))",
    );
    update.bind(player).bind(avoided).execute(pool).await.map(drop)
}

/// None if it was not there to be cancelled.
pub async fn cancel(pool: &Pool, id: Uuid, player: Uuid) -> sqlx::Result<Option<Ticket>> {
    sqlx::query_as(concat!(
        "UPDATE tickets SET state = 'cancelled', ended_at = now(), due_at = now() + $3
         WHERE id = $1 AND player = $2 AND state IN ('holding', 'waiting') RETURNING",
        columns!()
    ))
    .bind(id)
    .bind(player)
    .bind(LEASE)
    .fetch_optional(pool)
    .await
}
