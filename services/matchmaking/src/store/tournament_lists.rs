//! Finding tournaments, and how a player stands to one.

use std::collections::HashMap;

use mansfield_api::tournaments::TournamentsQuery;
use mansfield_runtime::database::{Connection, Pool};
use sqlx::{FromRow, QueryBuilder};
use uuid::Uuid;

#[derive(FromRow)]
pub struct Access {
    pub version: i64,
    pub name: String,
    pub named_by: Option<Uuid>,
    pub organiser: Uuid,
    pub has_entered: bool,
    /// The rest are null without one.
    pub club: Option<Uuid>,
    pub club_name: Option<String>,
    pub open: Option<bool>,
    pub invite: Option<String>,
    pub role: Option<String>,
}

#[derive(FromRow)]
pub struct Listed {
    pub id: Uuid,
    pub name: String,
    pub club_name: Option<String>,
    pub organiser: Uuid,
    pub heading: String,
}

pub async fn access(pool: &Pool, id: Uuid, player: Option<Uuid>) -> sqlx::Result<Option<Access>> {
    let select = sqlx::query_as(
        "SELECT version, t.name, t.named_by, organiser, club, clubs.name AS club_name, open, invite,
                EXISTS (SELECT FROM entries WHERE tournament = t.id AND player = $2 AND is_in) AS has_entered,
                (SELECT role FROM members WHERE members.club = t.club AND player = $2)
         FROM tournaments t LEFT JOIN clubs ON clubs.id = club WHERE t.id = $1",
    );
    select.bind(id).bind(player).fetch_optional(pool).await
}

/// Newest first.
pub async fn list(
    pool: &Pool,
    player: Option<Uuid>,
    asked: &TournamentsQuery,
    most: u32,
) -> sqlx::Result<Vec<Listed>> {
    let mut query = QueryBuilder::new(
        "SELECT t.id, t.name, clubs.name AS club_name, organiser, heading
         FROM tournaments t LEFT JOIN clubs ON clubs.id = club WHERE t.id < ",
    );
    query.push_bind(asked.after.unwrap_or(Uuid::max()));
    query.push(if asked.ended == Some(true) { " AND ended_at IS NOT NULL" } else { " AND ended_at IS NULL" });
    if let Some(club) = asked.club {
        query.push(" AND club = ").push_bind(club);
    }
    if asked.mine == Some(true) {
        query
            .push(" AND t.id IN (SELECT tournament FROM entries WHERE is_in AND player = ")
            .push_bind(player);
        query.push(" UNION SELECT id FROM tournaments WHERE club IS NULL AND organiser = ").push_bind(player);
        query.push(" UNION SELECT id FROM tournaments JOIN members USING (club) WHERE role = 'organiser' AND player = ");
        query.push_bind(player).push(")");
    } else if asked.club.is_none() {
        query.push(" AND coalesce(open, listed)");
    }
    query.push(" ORDER BY t.id DESC LIMIT ").push_bind(i64::from(most));
    query.build_query_as().fetch_all(pool).await
}

pub async fn versions(pool: &Pool, ids: &[Uuid]) -> sqlx::Result<HashMap<String, i64>> {
    let select =
        sqlx::query_as::<_, (String, i64)>("SELECT id::text, version FROM tournaments WHERE id = ANY($1)");
    Ok(select.bind(ids).fetch_all(pool).await?.into_iter().collect())
}

/// Whether the player has made this one already, and how many unfinished ones they have made.
pub async fn made_by(connection: &mut Connection, player: Uuid, id: Uuid) -> sqlx::Result<(bool, i64)> {
    let select = sqlx::query_as(
        "SELECT count(*) FILTER (WHERE id = $2) > 0, count(*) FILTER (WHERE ended_at IS NULL) FROM tournaments WHERE organiser = $1",
    );
    select.bind(player).bind(id).fetch_one(connection).await
}

/// How many unfinished ones the player has entered.
pub async fn entered_by(connection: &mut Connection, player: Uuid) -> sqlx::Result<i64> {
    let select = sqlx::query_scalar(
        "SELECT count(*) FROM entries JOIN tournaments ON id = tournament WHERE player = $1 AND is_in AND ended_at IS NULL",
    );
    select.bind(player).fetch_one(connection).await
}

/// The unfinished ones that the player has entered or made.
pub async fn of_player(pool: &Pool, player: Uuid) -> sqlx::Result<Vec<Uuid>> {
    let select = sqlx::query_scalar(
        "SELECT id FROM tournaments WHERE ended_at IS NULL
             AND id IN (SELECT tournament FROM entries WHERE player = $1 UNION SELECT id FROM tournaments WHERE organiser = $1)",
    );
    select.bind(player).fetch_all(pool).await
}

/// The unfinished ones.
pub async fn of_club(pool: &Pool, club: Uuid) -> sqlx::Result<Vec<Uuid>> {
    sqlx::query_scalar("SELECT id FROM tournaments WHERE club = $1 AND ended_at IS NULL")
        .bind(club)
        .fetch_all(pool)
        .await
}
