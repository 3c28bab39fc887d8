//! The order in which finished public rooms are read in bulk. A room joins it only at its end.

use sqlx::QueryBuilder;
use time::OffsetDateTime;
use uuid::Uuid;

use super::Store;

/// Places are ordered as their members are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, sqlx::FromRow)]
pub struct Place {
    pub published_at: OffsetDateTime,
    pub id: Uuid,
}

impl Store {
    /// Gives places to up to `most` rooms, the oldest first, and says how many. It never waits for a room's row, and
    /// is one statement, so that a paused engine holds no lock.
    pub async fn publish(&self, most: u32) -> sqlx::Result<u64> {
        let publish = sqlx::query_scalar(
            "WITH last AS MATERIALIZED (SELECT latest FROM publishing FOR UPDATE),
             due AS MATERIALIZED (
                 SELECT id FROM rooms
                 WHERE public AND status = 'finished' AND published_at IS NULL AND EXISTS (SELECT FROM last)
                 ORDER BY ended_at LIMIT $1 FOR NO KEY UPDATE SKIP LOCKED
             ), placed AS (
                 UPDATE rooms SET published_at = greatest(ended_at, (SELECT latest FROM last) + interval '1 microsecond')
                 WHERE id = ANY(ARRAY(SELECT id FROM due)) RETURNING published_at
             ), moved_on AS (
                 UPDATE publishing SET latest = (SELECT max(published_at) FROM placed) WHERE EXISTS (SELECT FROM placed)
             ) SELECT count(*) FROM placed",
        );
        publish.bind(i64::from(most)).fetch_one(&self.pool).await.map(i64::unsigned_abs)
    }

    pub async fn place_of(&self, room: Uuid) -> sqlx::Result<Option<Place>> {
        let select =
            sqlx::query_as("SELECT published_at, id FROM rooms WHERE id = $1 AND published_at IS NOT NULL");
        select.bind(room).fetch_optional(&self.pool).await
    }

    /// The places that follow `after`, of rooms that ended at `since` or later.
    pub async fn published(
        &self,
        game: Option<&str>,
        since: OffsetDateTime,
        after: Option<Place>,
        most: u32,
    ) -> sqlx::Result<Vec<Place>> {
        let first = Place { published_at: since, id: Uuid::nil() };
        let after = after.map_or(first, |after| after.max(first));
        let mut query =
            QueryBuilder::new("SELECT published_at, id FROM rooms WHERE published_at IS NOT NULL");
        query.push(" AND (published_at, id) > (").push_bind(after.published_at);
        query.push(", ").push_bind(after.id);
        // IS TRUE keeps the planner from the index on `ended_at`, all of which it would then have to sort.
        query.push(") AND (ended_at >= ").push_bind(since).push(") IS TRUE");
        if let Some(game) = game {
            query.push(" AND game = ").push_bind(game);
        }
        query.push(format_args!(" ORDER BY published_at, id LIMIT {most}"));
        query.build_query_as().fetch_all(&self.pool).await
    }
}
