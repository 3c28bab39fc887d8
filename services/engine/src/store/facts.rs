//! Facts wait here until their consumer has claimed and acknowledged them.

use mansfield_proto::engine::{Consumer, Fact};
use prost::Message;
use sqlx::PgPool;

const MOST_CLAIMED: u32 = 1000;

pub async fn claim(pool: &PgPool, consumer: Consumer, limit: u32) -> sqlx::Result<Vec<Fact>> {
    let claimed: Vec<Vec<u8>> = sqlx::query_scalar(
        "UPDATE facts SET due_at = now() + interval '30 seconds' WHERE consumer = $1 AND id = ANY(ARRAY(
            SELECT id FROM facts WHERE consumer = $1 AND due_at <= now() ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED
        )) RETURNING fact",
    )
    .bind(consumer as i16)
    .bind(i64::from(limit.clamp(1, MOST_CLAIMED)))
    .fetch_all(pool)
    .await?;
    let facts: Result<Vec<_>, _> = claimed.iter().map(|fact| Fact::decode(fact.as_slice())).collect();
    let mut facts = facts.map_err(|error| sqlx::Error::Decode(error.into()))?;
    facts.sort_by_key(|fact| (fact.at, fact.kind));
    Ok(facts)
}

pub async fn acknowledge(pool: &PgPool, consumer: Consumer, ids: &[String]) -> sqlx::Result<()> {
    let deletion = sqlx::query("DELETE FROM facts WHERE consumer = $1 AND id = ANY($2)");
    deletion.bind(consumer as i16).bind(ids).execute(pool).await.map(drop)
}
