//! Ratings and leaderboards.

use mansfield_proto::matchmaking as wire;
use mansfield_runtime::database::{Connection, Pool};
use sqlx::FromRow;
use uuid::Uuid;

use crate::rating::Rating;

#[derive(FromRow)]
struct Row {
    player: Uuid,
    game: String,
    #[sqlx(flatten)]
    rating: Rating,
}

fn show(Row { player, game, rating }: Row) -> wire::Rating {
    let (matches, wins) = (rating.matches.cast_unsigned(), rating.wins.cast_unsigned());
    wire::Rating {
        player: player.into(),
        game,
        rating: rating.figure(),
        mean: rating.mean,
        uncertainty: rating.uncertainty,
        matches,
        wins,
    }
}

/// Each player's, at the game in the same place.
pub async fn find(
    connection: &mut Connection,
    players: &[Uuid],
    games: &[&str],
) -> sqlx::Result<Vec<Rating>> {
    let select = sqlx::query_as(
        "SELECT player, game, mean, uncertainty, matches, wins
         FROM unnest($1::uuid[], $2::text[]) AS asked (player, game) JOIN ratings USING (player, game)",
    );
    let rows: Vec<Row> = select.bind(players).bind(games).fetch_all(connection).await?;
    let find =
        |(player, game): (&Uuid, &&str)| rows.iter().find(|row| row.player == *player && row.game == *game);
    Ok(players.iter().zip(games).map(find).map(|row| row.map(|row| row.rating).unwrap_or_default()).collect())
}

pub async fn of(pool: &Pool, player: Uuid) -> sqlx::Result<Vec<wire::Rating>> {
    let sql =
        "SELECT player, game, mean, uncertainty, matches, wins FROM ratings WHERE player = $1 ORDER BY game";
    Ok(sqlx::query_as(sql).bind(player).fetch_all(pool).await?.into_iter().map(show).collect())
}

pub async fn leaders(
    pool: &Pool,
    game: &str,
    limit: u32,
    enough_opponents: u8,
) -> sqlx::Result<Vec<wire::Rating>> {
    let query = sqlx::query_as(
        "SELECT player, game, mean, uncertainty, matches, wins FROM ratings JOIN listed_players USING (player)
         WHERE game = $1 AND (carried_over OR cardinality(opponents) >= $3) ORDER BY figure DESC, player LIMIT $2",
    );
    let query = query.bind(game).bind(i64::from(limit)).bind(i32::from(enough_opponents));
    Ok(query.fetch_all(pool).await?.into_iter().map(show).collect())
}

pub async fn set_listed(pool: &Pool, player: Uuid, listed: bool) -> sqlx::Result<()> {
    let sql = match listed {
        true => "INSERT INTO listed_players VALUES ($1) ON CONFLICT DO NOTHING",
        false => "DELETE FROM listed_players WHERE player = $1",
    };
    sqlx::query(sql).bind(player).execute(pool).await.map(drop)
}

/// Those with the `most` ratings or names after this player's who are not listed, and the last player if there may be more.
pub async fn unlisted(pool: &Pool, after: Uuid, most: u32) -> sqlx::Result<(Vec<Uuid>, Option<Uuid>)> {
    let select = sqlx::query_as(
        "WITH page AS (
             (SELECT player FROM ratings WHERE player > $1 ORDER BY player LIMIT $2)
             UNION ALL (SELECT player FROM people WHERE player > $1 ORDER BY player LIMIT $2) ORDER BY player LIMIT $2
         )
         SELECT ARRAY(SELECT DISTINCT player FROM page WHERE NOT EXISTS (SELECT FROM listed_players WHERE player = page.player)),
                (SELECT player FROM page ORDER BY player OFFSET $2 - 1)",
    );
    select.bind(after).bind(i64::from(most)).fetch_one(pool).await
}

/// A rating that is being written is left for next time. Each half of the tickets' condition has an index.
pub async fn forget(pool: &Pool, players: &[Uuid]) -> sqlx::Result<()> {
    let delete = sqlx::query(
        "WITH unnamed AS (
             UPDATE tickets SET name = $2 WHERE name <> $2
                 AND ((player = ANY($1) AND ended_at IS NULL) OR (player = ANY($1) AND ended_at IS NOT NULL))
         ) DELETE FROM ratings WHERE (player, game) IN (
             SELECT player, game FROM ratings WHERE player = ANY($1) FOR UPDATE SKIP LOCKED
         )",
    );
    delete.bind(players).bind(mansfield_api::erasure::ERASED_NAME).execute(pool).await.map(drop)
}
