//! Tries at the daily deal. Places are worked out as they are read, so a ban or an erasure closes them up at once.

use mansfield_api::daily::{DailyTry, KEPT_DAYS};
use mansfield_proto::engine::Fact;
use mansfield_runtime::{clock, database::Pool};
use sqlx::FromRow;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::players::PlayerRow;

#[derive(FromRow)]
pub struct Finisher {
    #[sqlx(flatten)]
    pub player: PlayerRow,
    pub place: i64,
    pub result: i32,
    pub ended_at: OffsetDateTime,
    pub room: Uuid,
}

type TryRow = (String, String, Uuid, Option<OffsetDateTime>, Option<i32>, Option<i64>);

/// Gives the room of the try, which is `room` only if there was none before.
pub async fn begin(pool: &Pool, player: Uuid, day: &str, game: &str, room: Uuid) -> sqlx::Result<Uuid> {
    let insert = sqlx::query_scalar(
        "INSERT INTO daily_tries (player, day, game, room) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player, day, game) DO UPDATE SET begun_at = daily_tries.begun_at RETURNING room",
    );
    insert.bind(player).bind(day).bind(game).bind(room).fetch_one(pool).await
}

pub async fn end(pool: &Pool, facts: Vec<Fact>) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE daily_tries SET ended_at = ended.at, result = ended.result
         FROM unnest($1::text[]::uuid[], $2::timestamptz[], $3::int4[]) AS ended (room, at, result)
         WHERE daily_tries.room = ended.room",
    );
    let update = update.bind(Vec::from_iter(facts.iter().map(|fact| fact.room.as_str())));
    let update = update.bind(Vec::from_iter(facts.iter().map(|fact| clock::from_ms(fact.at))));
    update.bind(Vec::from_iter(facts.iter().map(|fact| fact.daily_result))).execute(pool).await.map(drop)
}

pub async fn count_finishers(pool: &Pool, day: &str, game: &str) -> sqlx::Result<u32> {
    let count = sqlx::query_scalar("SELECT count(*) FROM daily_results WHERE day = $1 AND game = $2");
    count.bind(day).bind(game).fetch_one(pool).await.map(|count: i64| count as u32)
}

pub async fn finishers(
    pool: &Pool,
    day: &str,
    game: &str,
    skip: u32,
    most: u32,
) -> sqlx::Result<Vec<Finisher>> {
    let select = sqlx::query_as(
        "SELECT players.*, place, result, ended_at, room FROM (
             SELECT *, rank() OVER (ORDER BY result DESC) AS place FROM (
                 SELECT * FROM daily_results WHERE day = $1 AND game = $2
                 ORDER BY result DESC, ended_at, player LIMIT $3 + $4
             ) AS best ORDER BY result DESC, ended_at, player OFFSET $3
         ) AS page JOIN players ON id = player ORDER BY result DESC, ended_at, player",
    );
    select.bind(day).bind(game).bind(i64::from(skip)).bind(i64::from(most)).fetch_all(pool).await
}

pub async fn tries_on(pool: &Pool, player: Uuid, day: &str) -> sqlx::Result<Vec<DailyTry>> {
    let select = sqlx::query_as(
        "SELECT day, game, room, ended_at, result, CASE WHEN result IS NOT NULL THEN 1 + (
             SELECT count(*) FROM daily_results AS better WHERE day = $2 AND game = own.game AND better.result > own.result
         ) END FROM daily_tries AS own WHERE player = $1 AND day = $2 ORDER BY game",
    );
    Ok(select.bind(player).bind(day).fetch_all(pool).await?.into_iter().map(read).collect())
}

/// Newest first, and without their places.
pub async fn all_tries(pool: &Pool, player: Uuid) -> sqlx::Result<Vec<DailyTry>> {
    let select = sqlx::query_as(
        "SELECT day, game, room, ended_at, result, NULL::int8 FROM daily_tries WHERE player = $1 ORDER BY day DESC, game",
    );
    Ok(select.bind(player).fetch_all(pool).await?.into_iter().map(read).collect())
}

/// A day after its secret has gone, so that no day is shown with half its standings.
pub async fn prune(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    let delete = sqlx::query(
        "DELETE FROM daily_tries WHERE room = ANY(ARRAY(
             SELECT room FROM daily_tries WHERE begun_at < now() - make_interval(days => $1) LIMIT $2 FOR UPDATE SKIP LOCKED
         ))",
    );
    Ok(delete.bind(i32::from(KEPT_DAYS) + 2).bind(i64::from(most)).execute(pool).await?.rows_affected())
}

fn read((day, game, room, ended_at, result, place): TryRow) -> DailyTry {
    DailyTry {
        day,
        game,
        room,
        ended_at: ended_at.map(Into::into),
        result,
        place: place.map(|place| place as u32),
    }
}
