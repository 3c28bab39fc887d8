//! What rooms store, and the one fenced statement that stores it.

use mansfield_proto::{engine::Consumer, shard_of};
use mansfield_runtime::{
    clock,
    database::{Connection, array_text},
};
use uuid::Uuid;

use super::Alarm;

/// All that one room stores at once.
#[derive(Default)]
pub struct Write {
    pub room: Uuid,
    pub epoch: i64,
    pub entries: Vec<(u32, String)>,
    pub listing: Option<Box<Listing>>,
    /// Outbox rows to add or rewrite, and to remove, by position.
    pub owed: Vec<(i64, Vec<u8>)>,
    pub cleared: Vec<i64>,
    pub facts: Vec<(Consumer, String, Vec<u8>)>,
    /// A partner may have a receiver of webhooks where the operator has none.
    pub is_partners: bool,
}

/// The rows that lists are served from.
pub struct Listing {
    pub game: String,
    pub status: &'static str,
    pub public: bool,
    pub purses: Vec<Uuid>,
    pub summary: String,
    pub ended_at: Option<i64>,
    pub people: Vec<Uuid>,
    pub left: Vec<Uuid>,
    pub unseated: Vec<Uuid>,
    pub host: Option<Uuid>,
    pub alarm: Option<Alarm>,
}

/// A shard and its epoch as one number, since a batch may hold writes from two epochs of a shard.
pub(super) fn term(write: &Write) -> i64 {
    write.epoch * 256 + i64::from(shard_of(write.room))
}

/// `held` is the fence. Its locks last until the commit, so a takeover either waits and then reads
/// these rows, or goes first and leaves the row unmatched.
macro_rules! fenced {
    ($more:literal) => {
        concat!(
            "WITH held AS MATERIALIZED (
                SELECT epoch * 256 + shard AS term FROM shards
                WHERE shard = ANY($1) AND epoch * 256 + shard = ANY($2) ORDER BY shard FOR SHARE
            ), logged AS (
                INSERT INTO log (room, seq, entry) SELECT room, seq, entry
                FROM unnest($3::int8[], $4::uuid[], $5::int4[], $6::text[]) new (term, room, seq, entry)
                WHERE term = ANY(ARRAY(SELECT term FROM held))
            )",
            $more,
            " SELECT ARRAY(SELECT term FROM held)"
        )
    };
}

const MOVES_ONLY: &str = fenced!("");
const EVERYTHING: &str = fenced!(
    ", listed AS (
        INSERT INTO rooms (id, shard, game, status, public, purses, summary, ended_at,
                           unseated, host, due_at, asleep_as, clock_ms, clock_seq)
        SELECT id, term % 256, game, status, public, purses::uuid[], summary, ended_at,
               nullif(unseated::uuid[], '{}'), host, due_at, CASE WHEN due_at IS NOT NULL THEN status END, clock_ms, clock_seq
        FROM unnest($7::int8[], $8::uuid[], $9::text[], $10::text[], $11::bool[], $12::text[], $13::text[], $14::timestamptz[],
                    $33::text[], $34::uuid[], $35::timestamptz[], $36::int8[], $37::int4[])
            new (term, id, game, status, public, purses, summary, ended_at, unseated, host, due_at, clock_ms, clock_seq)
        WHERE term = ANY(ARRAY(SELECT term FROM held))
        ON CONFLICT (id) DO UPDATE
        SET status = excluded.status, purses = excluded.purses, summary = excluded.summary, ended_at = excluded.ended_at,
            unseated = excluded.unseated, host = excluded.host, due_at = excluded.due_at, asleep_as = excluded.asleep_as,
            clock_ms = excluded.clock_ms, clock_seq = excluded.clock_seq
    ), seated AS (
        INSERT INTO seats (room, player, ended_at) SELECT room, player, ended_at
        FROM unnest($15::int8[], $16::uuid[], $17::uuid[], $18::timestamptz[]) new (term, room, player, ended_at)
        WHERE term = ANY(ARRAY(SELECT term FROM held))
        ON CONFLICT (room, player) DO UPDATE SET ended_at = excluded.ended_at WHERE excluded.ended_at IS NOT NULL
    ), unseated AS (
        DELETE FROM seats USING unnest($19::int8[], $20::uuid[], $21::uuid[]) old (term, room, player)
        WHERE seats.room = old.room AND seats.player = old.player AND term = ANY(ARRAY(SELECT term FROM held))
    ), owed AS (
        INSERT INTO outbox (room, position, shard, instruction) SELECT room, position, term % 256, instruction
        FROM unnest($22::int8[], $23::uuid[], $24::int8[], $25::bytea[]) new (term, room, position, instruction)
        WHERE term = ANY(ARRAY(SELECT term FROM held))
        ON CONFLICT (room, position) DO UPDATE SET instruction = excluded.instruction
    ), cleared AS (
        DELETE FROM outbox USING unnest($26::int8[], $27::uuid[], $28::int8[]) old (term, room, position)
        WHERE outbox.room = old.room AND outbox.position = old.position AND term = ANY(ARRAY(SELECT term FROM held))
    ), told AS (
        INSERT INTO facts (consumer, id, fact) SELECT consumer, id, fact
        FROM unnest($29::int8[], $30::int2[], $31::text[], $32::bytea[]) new (term, consumer, id, fact)
        WHERE term = ANY(ARRAY(SELECT term FROM held))
        ON CONFLICT DO NOTHING
    )"
);

/// The rows of one table across a batch, each with its write, to be bound a column at a time.
struct Rows<'a, Row>(Vec<(&'a Write, Row)>);

impl<'a, Row: Copy> Rows<'a, Row> {
    fn of<Each: IntoIterator<Item = Row>>(writes: &'a [Write], each: impl Fn(&'a Write) -> Each) -> Self {
        Self(writes.iter().flat_map(|write| each(write).into_iter().map(move |row| (write, row))).collect())
    }

    fn terms(&self) -> Vec<i64> {
        self.0.iter().map(|(write, _)| term(write)).collect()
    }

    fn rooms(&self) -> Vec<Uuid> {
        self.0.iter().map(|(write, _)| write.room).collect()
    }

    fn column<Value>(&self, value: impl Fn(Row) -> Value) -> Vec<Value> {
        self.0.iter().map(|(_, row)| value(*row)).collect()
    }
}

/// Gives the terms that the fence let through.
pub(super) async fn execute(connection: &mut Connection, writes: &[Write]) -> Result<Vec<i64>, sqlx::Error> {
    let entries = Rows::of(writes, |write| &write.entries);
    let moves_only = writes
        .iter()
        .all(|it| it.listing.is_none() && it.owed.is_empty() && it.cleared.is_empty() && it.facts.is_empty());
    let query = sqlx::query_scalar(if moves_only { MOVES_ONLY } else { EVERYTHING })
        .bind(writes.iter().map(|write| i16::from(shard_of(write.room))).collect::<Vec<_>>())
        .bind(writes.iter().map(term).collect::<Vec<_>>())
        .bind(entries.terms())
        .bind(entries.rooms())
        .bind(entries.column(|(seq, _)| *seq as i32))
        .bind(entries.column(|(_, entry)| entry.as_str()));
    if moves_only {
        return query.fetch_one(connection).await;
    }
    let listings = Rows::of(writes, |write| write.listing.as_deref());
    let seated = Rows::of(writes, |write| {
        write.listing.iter().flat_map(|it| it.people.iter().map(|id| (*id, it.ended_at)))
    });
    let unseated = Rows::of(writes, |write| write.listing.iter().flat_map(|listing| &listing.left));
    let owed = Rows::of(writes, |write| &write.owed);
    let cleared = Rows::of(writes, |write| &write.cleared);
    let facts = Rows::of(writes, |write| &write.facts);
    query
        .bind(listings.terms())
        .bind(listings.rooms())
        .bind(listings.column(|listing| listing.game.as_str()))
        .bind(listings.column(|listing| listing.status))
        .bind(listings.column(|listing| listing.public))
        .bind(listings.column(|listing| array_text(&listing.purses)))
        .bind(listings.column(|listing| listing.summary.as_str()))
        .bind(listings.column(|listing| listing.ended_at.map(clock::from_ms)))
        .bind(seated.terms())
        .bind(seated.rooms())
        .bind(seated.column(|(player, _)| player))
        .bind(seated.column(|(_, ended_at)| ended_at.map(clock::from_ms)))
        .bind(unseated.terms())
        .bind(unseated.rooms())
        .bind(unseated.column(|player| *player))
        .bind(owed.terms())
        .bind(owed.rooms())
        .bind(owed.column(|(position, _)| *position))
        .bind(owed.column(|(_, instruction)| instruction.as_slice()))
        .bind(cleared.terms())
        .bind(cleared.rooms())
        .bind(cleared.column(|position| *position))
        .bind(facts.terms())
        .bind(facts.column(|(consumer, _, _)| *consumer as i16))
        .bind(facts.column(|(_, id, _)| id.as_str()))
        .bind(facts.column(|(_, _, fact)| fact.as_slice()))
        .bind(listings.column(|listing| array_text(&listing.unseated)))
        .bind(listings.column(|listing| listing.host))
        .bind(listings.column(|listing| listing.alarm?.due_at.map(clock::from_ms)))
        .bind(listings.column(|listing| listing.alarm?.clock_ms))
        .bind(listings.column(|listing| Some(listing.alarm?.seq as i32)))
        .fetch_one(connection)
        .await
}
