//! A club's rooms, and the results that its standings add up.

use mansfield_api::clubs::ClubStanding;
use mansfield_proto::matchmaking::ClubRoom;
use mansfield_runtime::{
    clock,
    database::{Connection, Pool},
};
use uuid::Uuid;

use super::people::participant;

const KEPT_YEARS: i32 = 20;
const MOST_IN_STANDINGS: i64 = 5_000;

pub struct Ended {
    pub club: Uuid,
    pub room: Uuid,
    pub game: String,
    pub at: i64,
    /// None for a void room.
    pub lines: Vec<Line>,
}

pub struct Line {
    pub player: Uuid,
    pub points: i64,
    pub won: bool,
    pub net: i64,
}

/// Again, to change its invite.
pub async fn add(connection: &mut Connection, club: Uuid, room: Uuid, invite: &str) -> sqlx::Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO club_rooms VALUES ($1, $2, $3, false) ON CONFLICT (club, room) DO UPDATE SET invite = $3",
    );
    upsert.bind(club).bind(room).bind(invite).execute(connection).await.map(drop)
}

/// Only members' lines are kept. A repeat adds nothing.
pub async fn record(pool: &Pool, ended: &[Ended]) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "WITH marked AS (
             INSERT INTO club_rooms (club, room, is_over)
             SELECT DISTINCT club, room, true FROM unnest($1::uuid[], $2::uuid[]) AS ended (club, room)
             WHERE club IN (SELECT id FROM clubs) ORDER BY 1, 2 ON CONFLICT (club, room) DO UPDATE SET is_over = true
         ) INSERT INTO club_results SELECT line.*
         FROM unnest($3::uuid[], $4::uuid[], $5::uuid[], $6::text[], $7::timestamptz[], $8::int8[], $9::bool[], $10::int8[])
             AS line (club, room, player, game, at, points, won, net)
         JOIN members USING (club, player) WHERE role <> 'removed' ON CONFLICT DO NOTHING",
    );
    let lines = ended.iter().flat_map(|it| it.lines.iter().map(move |line| (it, line)));
    let columns: (Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>) = lines
        .map(|(it, line)| {
            (
                it.club,
                it.room,
                line.player,
                it.game.as_str(),
                clock::from_ms(it.at),
                line.points,
                line.won,
                line.net,
            )
        })
        .collect();
    let (clubs, rooms): (Vec<_>, Vec<_>) = ended.iter().map(|it| (it.club, it.room)).unzip();
    let insert =
        insert.bind(clubs).bind(rooms).bind(columns.0).bind(columns.1).bind(columns.2).bind(columns.3);
    insert.bind(columns.4).bind(columns.5).bind(columns.6).bind(columns.7).execute(pool).await.map(drop)
}

/// Newest first.
pub async fn list(
    connection: &mut Connection,
    club: Uuid,
    over: bool,
    before: Uuid,
    most: u32,
) -> sqlx::Result<Vec<ClubRoom>> {
    let select = sqlx::query_as(match over {
        true => {
            "SELECT room, invite FROM club_rooms WHERE club = $1 AND is_over AND room < $2 ORDER BY room DESC LIMIT $3"
        }
        false => {
            "SELECT room, invite FROM club_rooms WHERE club = $1 AND NOT is_over AND room < $2 ORDER BY room DESC LIMIT $3"
        }
    });
    let rows: Vec<(Uuid, Option<String>)> =
        select.bind(club).bind(before).bind(i64::from(most)).fetch_all(connection).await?;
    Ok(rows
        .into_iter()
        .map(|(room, invite)| ClubRoom { room: room.into(), invite: invite.unwrap_or_default() })
        .collect())
}

/// From the first time of `span` until the second. The banned and the removed are left out.
pub async fn standings(
    connection: &mut Connection,
    club: Uuid,
    game: Option<&str>,
    span: (Option<i64>, Option<i64>),
) -> sqlx::Result<Vec<ClubStanding>> {
    let select = sqlx::query_as(
        "SELECT rank() OVER (ORDER BY points DESC, wins DESC), player, name, kind, points, matches, wins, net FROM (
             SELECT player, sum(points)::bigint AS points, count(*) AS matches, count(*) FILTER (WHERE won) AS wins, sum(net)::bigint AS net
             FROM club_results WHERE club = $1 AND game = coalesce($2, game)
                 AND at >= coalesce($3::timestamptz, '-infinity') AND at < coalesce($4::timestamptz, 'infinity') GROUP BY player
         ) AS totals JOIN people USING (player)
         WHERE NOT is_banned AND player NOT IN (SELECT player FROM members WHERE club = $1 AND role = 'removed')
         ORDER BY 1, matches, lower(name), player LIMIT $5",
    );
    // Postgres knows no year before 4713 BC, and no match is older than 1970.
    let time = |ms: Option<i64>| ms.map(|ms| clock::from_ms(ms.max(0)));
    let select = select.bind(club).bind(game).bind(time(span.0)).bind(time(span.1)).bind(MOST_IN_STANDINGS);
    let standings = select.fetch_all(connection).await?.into_iter().map(
        |(place, id, name, kind, points, matches, wins, net): (i64, _, _, String, _, _, _, _)| ClubStanding {
            place: place as u32,
            player: participant(id, name, &kind),
            points,
            matches,
            wins,
            net,
        },
    );
    Ok(standings.collect())
}

pub async fn prune(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    let delete = sqlx::query(
        "DELETE FROM club_rooms WHERE (club, room) IN (
             SELECT club, room FROM club_rooms WHERE created_at < now() - make_interval(years => $2) LIMIT $1 FOR UPDATE SKIP LOCKED
         )",
    );
    Ok(delete.bind(i64::from(most)).bind(KEPT_YEARS).execute(pool).await?.rows_affected())
}
