//! What any engine can answer, from summary rows.

use mansfield_proto::{
    engine::{ListPursesResponse, ListedRoom, Seats, UnseatedRoom},
    ledger::{Instruction, instruction::Kind},
};
use mansfield_runtime::{clock, database::Pool};
use prost::Message;
use sqlx::QueryBuilder;
use time::OffsetDateTime;
use uuid::Uuid;

use super::Store;

pub struct Search {
    pub game: Option<&'static str>,
    pub statuses: Vec<&'static str>,
    pub player: Option<Uuid>,
    pub hidden: bool,
    pub ended_since: Option<OffsetDateTime>,
    pub before: Uuid,
    pub limit: u32,
}

impl Store {
    /// Newest first, since ids begin with their time. Each branch reads one index in order and stops at the
    /// limit, so a page costs the same however many rooms there are.
    pub async fn rooms(&self, search: &Search) -> sqlx::Result<Vec<ListedRoom>> {
        let branches = search.statuses.iter().copied().map(Some).chain(search.ended_since.map(|_| None));
        let mut query = QueryBuilder::new("SELECT id, summary FROM (");
        for (index, status) in branches.enumerate() {
            let id = if search.player.is_some() { "seats.room" } else { "id" };
            query.push(if index == 0 { "" } else { " UNION " }).push("(SELECT id, summary FROM rooms");
            if let Some(player) = search.player {
                query.push(" JOIN seats ON seats.room = id AND seats.player = ").push_bind(player);
            }
            query.push(format_args!(" WHERE {id} < ")).push_bind(search.before);
            let table = if search.player.is_some() { "seats" } else { "rooms" };
            match status {
                // One of four words of our own, written in so that each has a plan that suits it.
                Some(status @ ("waiting" | "playing")) => {
                    query.push(format_args!(" AND status = '{status}' AND {table}.ended_at IS NULL"))
                }
                Some(status) => query.push(format_args!(" AND status = '{status}'")),
                None => query.push(format_args!(" AND {table}.ended_at >= ")).push_bind(search.ended_since),
            };
            if let Some(game) = search.game {
                query.push(" AND game = ").push_bind(game);
            }
            query.push(if search.hidden { "" } else { " AND public" });
            query
                .push(format_args!(" ORDER BY {id} DESC LIMIT "))
                .push_bind(i64::from(search.limit))
                .push(")");
        }
        query.push(") found ORDER BY id DESC LIMIT ").push_bind(i64::from(search.limit));
        let rows: Vec<(Uuid, String)> = query.build_query_as().fetch_all(&self.pool).await?;
        Ok(rows
            .into_iter()
            .map(|(id, summary)| ListedRoom { id: id.to_string(), json: summary.into() })
            .collect())
    }

    pub async fn summaries(&self, rooms: &[Uuid]) -> sqlx::Result<Vec<ListedRoom>> {
        let select = sqlx::query_as("SELECT id, summary FROM rooms WHERE id = ANY($1) ORDER BY id DESC");
        let rows: Vec<(Uuid, String)> = select.bind(rooms).fetch_all(&self.pool).await?;
        Ok(rows.into_iter().map(|(id, summary)| ListedRoom { id: id.into(), json: summary.into() }).collect())
    }

    /// For each player, their unfinished rooms and those that have ended since the time in the same place.
    pub async fn seats(&self, players: &[Uuid], since: &[i64]) -> sqlx::Result<Vec<Seats>> {
        let select = sqlx::query_scalar(
            "SELECT ARRAY(
                 (SELECT room::text FROM seats WHERE player = asked.player AND ended_at IS NULL LIMIT 200)
                 UNION ALL
                 (SELECT room::text FROM seats WHERE player = asked.player AND ended_at >= since ORDER BY ended_at DESC LIMIT 200)
             ) FROM unnest($1::uuid[], $2::timestamptz[]) WITH ORDINALITY AS asked (player, since, place) ORDER BY place",
        );
        let since = Vec::from_iter(since.iter().copied().map(clock::from_ms));
        let each = select.bind(players).bind(since).fetch_all(&self.pool).await?;
        let unseated = self.unseated(players).await?;
        Ok(each.into_iter().zip(unseated).map(|(rooms, unseated)| Seats { rooms, unseated }).collect())
    }

    /// For each player, the rooms that invite them and those that they host without playing, newest first.
    pub async fn unseated(&self, players: &[Uuid]) -> sqlx::Result<Vec<Vec<UnseatedRoom>>> {
        // OFFSET keeps the planner from walking every room in order of id, in the hope of an early match.
        let select = sqlx::query_as(
            "SELECT place, id::text, coalesce(host::text, ''), summary
             FROM unnest((SELECT $1::uuid[])) WITH ORDINALITY AS asked (player, place), LATERAL (
                 SELECT * FROM (SELECT id, host, summary FROM rooms WHERE unseated @> ARRAY[player] OFFSET 0) AS theirs
                 ORDER BY id DESC LIMIT 100
             ) AS newest ORDER BY newest.id DESC",
        );
        let rows: Vec<(i64, String, String, String)> = select.bind(players).fetch_all(&self.pool).await?;
        let mut each = vec![Vec::new(); players.len()];
        for (place, id, host, summary) in rows {
            each[place as usize - 1].push(UnseatedRoom { id, host, json: summary.into() });
        }
        Ok(each)
    }
}

/// How many unfinished rooms each player sits in or hosts.
pub(super) async fn count_live_rooms(pool: Pool, players: Vec<Uuid>) -> sqlx::Result<Vec<i64>> {
    let select = sqlx::query_scalar(
        "SELECT (SELECT count(*) FROM seats WHERE player = asked.player AND ended_at IS NULL)
              + (SELECT count(*) FROM rooms WHERE unseated @> ARRAY[asked.player] AND host = asked.player)
         FROM unnest((SELECT $1::uuid[])) WITH ORDINALITY AS asked (player, place) ORDER BY place",
    );
    select.bind(players).fetch_all(&pool).await
}

/// The purses that the engines answer for, from one snapshot.
pub async fn list_purses(pool: impl Into<Pool>) -> sqlx::Result<ListPursesResponse> {
    let (seated, owed): (Vec<String>, Vec<Vec<u8>>) = sqlx::query_as(
        "SELECT ARRAY(SELECT unnest(purses)::text FROM rooms WHERE ended_at IS NULL), ARRAY(SELECT instruction FROM outbox)",
    )
    .fetch_one(&pool.into())
    .await?;
    let mut purses = ListPursesResponse { seated, ..Default::default() };
    for instruction in owed {
        match Instruction::decode(instruction.as_slice())
            .map_err(|error| sqlx::Error::Decode(error.into()))?
            .kind
        {
            Some(Kind::Release(release)) => purses.in_transit.push(release.purse),
            Some(Kind::Settle(settle)) => purses.in_transit.extend(settle.closing_purses),
            _ => {}
        }
        purses.pending_settlements += 1;
    }
    Ok(purses)
}
