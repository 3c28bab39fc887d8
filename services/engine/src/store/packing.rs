//! Packs the log of an old room into one compressed row, and unpacks it.

use std::io::{self, Read};

use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use mansfield_runtime::database::Pool;
use time::OffsetDateTime;
use tokio::task::spawn_blocking;
use uuid::Uuid;

use super::Store;

/// Postgres cannot store it in a text, so no entry has one.
const BETWEEN_ENTRIES: &str = "\0";
const UNPACKED_AT_ONCE: i64 = 50;

pub(super) fn pack(log: &[String]) -> io::Result<Vec<u8>> {
    let (whole, mut packed) = (log.join(BETWEEN_ENTRIES), Vec::new());
    ZlibEncoder::new(whole.as_bytes(), Compression::best()).read_to_end(&mut packed)?;
    Ok(packed)
}

pub(super) fn unpack(packed: &[u8]) -> io::Result<Vec<String>> {
    Ok(io::read_to_string(ZlibDecoder::new(packed))?.split(BETWEEN_ENTRIES).map(str::to_owned).collect())
}

impl Store {
    /// Goes on through up to `most` rooms that ended more than `days` ago, and says how many. It needs no fence:
    /// such a log never grows, and a reader sees it whole in one form or the other. What is packed is what the
    /// deletion took, so that a name which is being erased cannot come back.
    pub async fn pack_rooms(&self, days: u32, most: u32) -> sqlx::Result<u64> {
        let mut transaction = self.pool.begin().await?;
        let due = sqlx::query_as(
            "WITH last AS (SELECT * FROM packing FOR UPDATE SKIP LOCKED)
             SELECT id, due.ended_at FROM last, LATERAL (
                 SELECT id, ended_at FROM rooms
                 WHERE ended_at >= last.ended_at AND (ended_at, id) > (last.ended_at, last.room)
                     AND ended_at < now() - make_interval(days => $1)
                 ORDER BY ended_at, id LIMIT $2 FOR KEY SHARE
             ) AS due ORDER BY due.ended_at, id",
        );
        let due: Vec<(Uuid, OffsetDateTime)> =
            due.bind(days as i32).bind(i64::from(most)).fetch_all(&mut *transaction).await?;
        let (count, Some(&(last, ended_at))) = (due.len(), due.last()) else { return Ok(0) };
        // A room that still owes the ledger is passed over, so that any release can settle it.
        let take = sqlx::query_as(
            "WITH taken AS (
                 DELETE FROM ONLY log WHERE room = ANY($1) AND NOT EXISTS (SELECT FROM outbox WHERE room = log.room)
                 RETURNING room, seq, entry
             ) SELECT room, array_agg(entry ORDER BY seq) FROM taken GROUP BY room",
        );
        let rooms = Vec::from_iter(due.iter().map(|(room, _)| *room));
        let logs: Vec<(Uuid, Vec<String>)> = take.bind(rooms).fetch_all(&mut *transaction).await?;
        let packing = spawn_blocking(move || {
            logs.iter().map(|(room, log)| Ok((*room, pack(log)?))).collect::<io::Result<(Vec<_>, Vec<_>)>>()
        });
        let (rooms, packed) = packing.await.map_err(io::Error::from)??;
        let replace = sqlx::query(
            r#"WITH moved_on AS (UPDATE packing SET ended_at = $3, room = $4)
             INSERT INTO packed_logs (room, seq, entry, packed)
             SELECT room, 1, '"packed"', packed FROM unnest($1::uuid[], $2::bytea[]) AS new (room, packed)"#,
        );
        replace.bind(rooms).bind(packed).bind(ended_at).bind(last).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(count as u64)
    }
}

/// Gives every packed room its rows again, for a release that cannot read it packed, and says how many there
/// were. An engine that is running packs them afresh unless it is told not to.
pub async fn unpack_rooms(pool: &Pool) -> sqlx::Result<u64> {
    let (mut count, mut after) = (0, Uuid::nil());
    loop {
        let mut transaction = pool.begin().await?;
        let take = sqlx::query_as(
            "DELETE FROM packed_logs WHERE room = ANY(ARRAY(
                 SELECT room FROM packed_logs WHERE room > $1 ORDER BY room LIMIT $2
             )) RETURNING room, packed",
        );
        let taken: Vec<(Uuid, Vec<u8>)> =
            take.bind(after).bind(UNPACKED_AT_ONCE).fetch_all(&mut *transaction).await?;
        for (room, packed) in &taken {
            let insert = sqlx::query(
                "INSERT INTO log (room, seq, entry) SELECT $1, seq, entry FROM unnest($2::text[]) WITH ORDINALITY AS old (entry, seq)",
            );
            insert.bind(room).bind(unpack(packed)?).execute(&mut *transaction).await?;
            (count, after) = (count + 1, after.max(*room));
        }
        sqlx::query("UPDATE packing SET ended_at = DEFAULT, room = DEFAULT")
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        if taken.is_empty() {
            return Ok(count);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_comes_back_as_it_was_and_a_damaged_one_does_not_come_back() {
        let log = ["{\"name\":\"李\"}", "{\n}", ""].map(str::to_owned);
        let mut packed = pack(&log).unwrap();
        assert_eq!(unpack(&packed).unwrap(), log);
        assert!(unpack(&packed[..packed.len() - 6]).is_err());
        packed[4] ^= 1;
        assert!(unpack(&packed).is_err());
    }
}
