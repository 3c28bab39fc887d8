//! Which rooms name a player.

use mansfield_room::Entry;
use uuid::Uuid;

use super::Store;

impl Store {
    /// `None` while there are old logs that have not been read.
    pub async fn mentions(&self, player: Uuid, after: Uuid, most: u32) -> sqlx::Result<Option<Vec<String>>> {
        let select = sqlx::query_scalar(
            "SELECT ARRAY(
                 SELECT room::text FROM (
                     (SELECT room FROM seats WHERE player = $1 AND room > $2 ORDER BY room LIMIT $3)
                     UNION (SELECT room FROM mentions WHERE player = $1 AND room > $2 ORDER BY room LIMIT $3)
                 ) AS found ORDER BY found.room LIMIT $3
             ) WHERE NOT EXISTS (SELECT FROM unindexed)",
        );
        select.bind(player).bind(after).bind(i64::from(most)).fetch_optional(&self.pool).await
    }

    /// Goes on through up to `most` of the rooms that were stored before `mentions` was, and says how many.
    pub async fn index_mentions(&self, most: u32) -> sqlx::Result<u64> {
        let next = sqlx::query_scalar(
            "SELECT ARRAY(SELECT id FROM rooms WHERE id > after ORDER BY id LIMIT $1) FROM unindexed",
        );
        let Some::<Vec<Uuid>>(rooms) = next.bind(i64::from(most)).fetch_optional(&self.pool).await? else {
            return Ok(0);
        };
        let (count, last) =
            (rooms.len() as u64, rooms.last().copied().filter(|_| rooms.len() == most as usize));
        let stored = self.load(rooms).await?;
        let named = stored.iter().flat_map(|room| {
            let entries = room.log.iter().filter_map(|text| serde_json::from_str::<Entry>(text).ok());
            entries.flat_map(|entry| entry.people_named()).map(|player| (player, room.id))
        });
        let (players, rooms): (Vec<_>, Vec<_>) = named.unzip();
        let insert = sqlx::query(
            "WITH moved_on AS (UPDATE unindexed SET after = $3 WHERE after < $3),
             finished AS (DELETE FROM unindexed WHERE $3 IS NULL)
             INSERT INTO mentions SELECT player, room FROM unnest($1::uuid[], $2::uuid[]) AS new (player, room)
             WHERE EXISTS (SELECT FROM rooms WHERE id = new.room)
                 AND NOT EXISTS (SELECT FROM seats WHERE (seats.room, seats.player) = (new.room, new.player))
             ON CONFLICT DO NOTHING",
        );
        insert.bind(players).bind(rooms).bind(last).execute(&self.pool).await.map(|_| count)
    }
}
