//! Partners' players, and the fish that each partner has given today.

use mansfield_runtime::database::{Connection, Pool};
use uuid::Uuid;

/// Writes down the player and their welcome, whose id is theirs. False when the partner has one of that `external_id`.
pub async fn add_player(
    connection: &mut Connection,
    id: Uuid,
    name: &str,
    issuer: &str,
    external_id: Option<&str>,
    welcome: i64,
) -> sqlx::Result<bool> {
    let insert = sqlx::query(
        "WITH added AS (
             INSERT INTO players (id, name, kind, issuer, subject) VALUES ($1, $2, 'partner', $3, $4)
             ON CONFLICT DO NOTHING RETURNING id),
         welcomed AS (INSERT INTO grants (id, player, amount, reason) SELECT id, id, $5, 'welcome' FROM added WHERE $5 > 0)
         INSERT INTO listings (player) SELECT id FROM added",
    );
    let insert = insert.bind(id).bind(name).bind(issuer).bind(external_id).bind(welcome);
    Ok(insert.execute(connection).await?.rows_affected() == 1)
}

pub async fn find_player(pool: &Pool, issuer: &str, external_id: Option<&str>) -> sqlx::Result<Option<Uuid>> {
    let select = sqlx::query_scalar("SELECT id FROM players WHERE issuer = $1 AND subject = $2");
    select.bind(issuer).bind(external_id).fetch_optional(pool).await
}

/// Gives the day's total with this amount. The row stays locked, so that the total is exact.
pub async fn count_fish(connection: &mut Connection, partner: Uuid, amount: i64) -> sqlx::Result<i64> {
    let count = sqlx::query_scalar(
        "INSERT INTO partner_fish AS old VALUES ($1, (now() AT TIME ZONE 'UTC')::date, $2)
         ON CONFLICT (partner) DO UPDATE
         SET day = greatest(old.day, excluded.day), given = $2 + CASE WHEN old.day < excluded.day THEN 0 ELSE old.given END
         RETURNING given",
    );
    count.bind(partner).bind(amount).fetch_one(connection).await
}

pub async fn fish_given_today(pool: &Pool, partner: Uuid) -> sqlx::Result<i64> {
    let select = sqlx::query_scalar(
        "SELECT given FROM partner_fish WHERE partner = $1 AND day = (now() AT TIME ZONE 'UTC')::date",
    );
    Ok(select.bind(partner).fetch_optional(pool).await?.unwrap_or(0))
}
