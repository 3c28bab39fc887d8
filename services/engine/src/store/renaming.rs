//! The one change that is ever made to a stored entry: a player's name.

use mansfield_api::erasure::renamed;
use mansfield_proto::{engine::Fact, shard_of};
use prost::Message;
use uuid::Uuid;

use super::{
    Store,
    packing::{pack, unpack},
};

/// Whatever of a room may hold the name.
#[derive(sqlx::FromRow)]
struct Named {
    seqs: Vec<i32>,
    entries: Vec<String>,
    packed: Option<Vec<u8>>,
    summary: Option<String>,
    consumers: Vec<i16>,
    facts: Vec<Vec<u8>>,
}

impl Store {
    /// Says whether there was anything to change. Packing may move the log from under it, and a shard that has
    /// moved on takes no write, so the name is gone only once this has said no.
    pub async fn rename(&self, room: Uuid, epoch: i64, player: Uuid, name: &str) -> sqlx::Result<bool> {
        let stored = self.named(room, player).await?;
        let rewrite = |json: &str| renamed(json, player, name);
        let entries = stored.seqs.iter().zip(&stored.entries);
        let (seqs, entries): (Vec<_>, Vec<_>) =
            entries.filter_map(|(seq, entry)| Some((*seq, rewrite(entry)?))).unzip();
        // Nothing can be read from a damaged one, so it does not hold an erasure up.
        let packed = match stored.packed.as_deref().and_then(|packed| unpack(packed).ok()) {
            Some(log) if log.iter().any(|entry| rewrite(entry).is_some()) => {
                Some(pack(&Vec::from_iter(log.into_iter().map(|entry| rewrite(&entry).unwrap_or(entry))))?)
            }
            _ => None,
        };
        let summary = stored.summary.as_deref().and_then(rewrite);
        let (mut consumers, mut ids, mut facts) = (Vec::new(), Vec::new(), Vec::new());
        for (consumer, fact) in stored.consumers.iter().zip(&stored.facts) {
            if let Some(fact) = fact_renamed(fact, player, name) {
                consumers.push(*consumer);
                facts.push(fact.encode_to_vec());
                ids.push(fact.id);
            }
        }
        if entries.is_empty() && packed.is_none() && summary.is_none() && facts.is_empty() {
            return Ok(false);
        }
        let update = sqlx::query(
            "WITH held AS MATERIALIZED (SELECT FROM shards WHERE shard = $2 AND epoch = $3 FOR SHARE),
             logged AS (
                 UPDATE ONLY log SET entry = new.entry FROM held, unnest($4::int4[], $5::text[]) AS new (seq, entry)
                 WHERE room = $1 AND log.seq = new.seq
             ), repacked AS (UPDATE packed_logs SET packed = $6 FROM held WHERE room = $1 AND $6 IS NOT NULL),
             listed AS (UPDATE rooms SET summary = $7 FROM held WHERE id = $1 AND $7 IS NOT NULL)
             UPDATE facts SET fact = new.fact
             FROM held, unnest($8::int2[], $9::text[], $10::bytea[]) AS new (consumer, id, fact)
             WHERE (facts.consumer, facts.id) = (new.consumer, new.id)",
        );
        let update = update.bind(room).bind(i16::from(shard_of(room))).bind(epoch).bind(seqs).bind(entries);
        let update = update.bind(packed).bind(summary).bind(consumers).bind(ids).bind(facts);
        update.execute(&self.pool).await.map(|_| true)
    }

    /// From one snapshot. A fact's id begins with its room's.
    async fn named(&self, room: Uuid, player: Uuid) -> sqlx::Result<Named> {
        let select = sqlx::query_as(
            "SELECT *, (SELECT packed FROM packed_logs WHERE room = $1), (SELECT summary FROM rooms WHERE id = $1)
             FROM (SELECT coalesce(array_agg(seq), '{}') AS seqs, coalesce(array_agg(entry), '{}') AS entries
                   FROM ONLY log WHERE room = $1 AND strpos(entry, $2::text) > 0) AS logged,
                  (SELECT coalesce(array_agg(consumer), '{}') AS consumers, coalesce(array_agg(fact), '{}') AS facts
                   FROM facts WHERE starts_with(id, $1::text)) AS told",
        );
        select.bind(room).bind(player).fetch_one(&self.pool).await
    }
}

fn fact_renamed(stored: &[u8], player: Uuid, name: &str) -> Option<Fact> {
    let (mut fact, player, mut changed) = (Fact::decode(stored).ok()?, player.to_string(), false);
    let people = fact.standings.iter_mut().filter_map(|it| it.player.as_mut()).chain(&mut fact.by);
    for named in people.filter(|it| it.id == player && !it.name.is_empty() && it.name != name) {
        name.clone_into(&mut named.name);
        changed = true;
    }
    changed.then_some(fact)
}
