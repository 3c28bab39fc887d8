//! The days of the daily deal, and their secrets.

use mansfield_api::daily::KEPT_DAYS;
use mansfield_room::Day;
use mansfield_runtime::clock;
use time::OffsetDateTime;

use super::Store;

impl Store {
    /// The first two that have not ended.
    pub async fn coming_days(&self, now: i64) -> sqlx::Result<Vec<Day>> {
        let select =
            sqlx::query_as("SELECT day, ends_at, secret FROM days WHERE ends_at > $1 ORDER BY day LIMIT 2");
        Ok(select.bind(clock::from_ms(now)).fetch_all(&self.pool).await?.into_iter().map(read).collect())
    }

    /// The last two up to this one, the later first.
    pub async fn days_up_to(&self, day: &str) -> sqlx::Result<Vec<Day>> {
        let select =
            sqlx::query_as("SELECT day, ends_at, secret FROM days WHERE day <= $1 ORDER BY day DESC LIMIT 2");
        Ok(select.bind(day).fetch_all(&self.pool).await?.into_iter().map(read).collect())
    }

    /// The first secret that is drawn for a day stands.
    pub async fn add_day(&self, day: &Day) -> sqlx::Result<()> {
        let insert =
            sqlx::query("INSERT INTO days (day, ends_at, secret) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        insert
            .bind(&day.name)
            .bind(clock::from_ms(day.ends_at))
            .bind(day.secret)
            .execute(&self.pool)
            .await
            .map(drop)
    }

    pub async fn prune_days(&self, most: u32) -> sqlx::Result<u64> {
        let delete = sqlx::query(
            "DELETE FROM days WHERE day IN (SELECT day FROM days WHERE ends_at < now() - make_interval(days => $1) LIMIT $2)",
        );
        Ok(delete.bind(i32::from(KEPT_DAYS)).bind(i64::from(most)).execute(&self.pool).await?.rows_affected())
    }
}

fn read((name, ends_at, secret): (String, OffsetDateTime, [u8; 32])) -> Day {
    Day { name, ends_at: clock::to_ms(ends_at), secret }
}
