//! Reading and writing one tournament. No lock is held between the two: a write names the version that it was
//! decided from, so of two that race exactly one wins.

use std::time::Duration;

use mansfield_api::notices::NoticeAbout;
use mansfield_runtime::{
    clock,
    database::{Connection, Pool},
    jobs::Due,
};
use mansfield_tournament::{Entry, Fee, Heading, News, Notice, Tournament};
use uuid::Uuid;

use super::{bulletins, from_json, to_json};

/// How long a replica has a tournament's steps to itself.
pub const LEASE: Duration = Duration::from_secs(5);
const KEPT_DAYS: i32 = 730;
const TOURNAMENTS: Due =
    Due { table: "tournaments", key: "id", filter: "true", returning: "id", lease: LEASE };

pub struct Stored {
    pub version: i64,
    pub tournament: Tournament,
}

/// What is kept beside a tournament's heading, and passes to the next date's.
#[derive(sqlx::FromRow)]
pub struct Billing {
    pub name: String,
    pub named_by: Option<Uuid>,
    pub listed: bool,
}

pub async fn version(pool: &Pool, id: Uuid) -> sqlx::Result<Option<i64>> {
    sqlx::query_scalar("SELECT version FROM tournaments WHERE id = $1").bind(id).fetch_optional(pool).await
}

/// From one snapshot.
pub async fn load(pool: &Pool, id: Uuid) -> sqlx::Result<Option<Stored>> {
    let select = sqlx::query_as(
        "SELECT version, heading, ARRAY(SELECT entry FROM entries WHERE tournament = id),
                ARRAY(SELECT state FROM tournament_tables WHERE tournament = id)
         FROM tournaments WHERE id = $1",
    );
    let row: Option<(i64, String, Vec<String>, Vec<String>)> = select.bind(id).fetch_optional(pool).await?;
    let Some((version, heading, entries, tables)) = row else { return Ok(None) };
    let entries = entries.iter().map(|json| from_json(json)).collect::<Result<_, _>>()?;
    let tables = tables.iter().map(|json| from_json(json)).collect::<Result<_, _>>()?;
    Ok(Some(Stored { version, tournament: Tournament::of(from_json(&heading)?, entries, tables) }))
}

/// Its club's members are told of it.
pub async fn add(connection: &mut Connection, heading: Heading, billing: &Billing) -> sqlx::Result<()> {
    let insert = sqlx::query_scalar(
        "WITH made AS (
             INSERT INTO tournaments (id, name, named_by, organiser, club, listed, heading, due_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ) SELECT player FROM members WHERE club = $5 AND role <> 'removed' AND player <> $4",
    );
    let insert = insert.bind(heading.id).bind(&billing.name).bind(billing.named_by).bind(heading.organiser);
    let insert = insert.bind(heading.club).bind(billing.listed).bind(to_json(&heading));
    let (cause, game) = (heading.id, Some(heading.terms.game.clone()));
    let due_at = Tournament::of(heading, Vec::new(), Vec::new()).due_at().map(clock::from_ms);
    let members: Vec<Uuid> = insert.bind(due_at).fetch_all(&mut *connection).await?;
    let about = NoticeAbout { tournament: Some(cause), game, ..NoticeAbout::default() };
    let notice = |player| Notice { player, kind: "club_tournament", cause, about: about.clone() };
    bulletins::add(connection, &Vec::from_iter(members.into_iter().map(notice)), &[]).await
}

/// Writes what differs from `old`, with its news, and gives the version that the tournament then has; or `None`, if
/// it has changed meanwhile. Any replica may take its steps once `grace` has passed.
pub async fn save(
    pool: &Pool,
    old: &Stored,
    new: &Tournament,
    news: News,
    grace: Duration,
) -> sqlx::Result<Option<i64>> {
    let (heading, before) = (new.heading(), &old.tournament);
    let entries =
        Vec::from_iter(new.entries().values().filter(|it| before.entries().get(&it.player) != Some(it)));
    let gone = Vec::from_iter(before.entries().keys().filter(|it| !new.entries().contains_key(it)).copied());
    let tables =
        new.tables().iter().enumerate().filter(|(place, it)| before.tables().get(*place) != Some(it));
    let tables = Vec::from_iter(tables.map(|(_, table)| table));
    if heading == before.heading() && entries.is_empty() && gone.is_empty() && tables.is_empty() {
        return Ok(Some(old.version));
    }
    let purse = |entry: &&Entry| match entry.fee {
        Fee::Nothing => None,
        Fee::Holding(purse) | Fee::Held(purse) | Fee::Releasing(purse) => Some(purse),
    };
    let write = sqlx::query_as(
        "WITH won AS (
             UPDATE tournaments SET version = version + 1, heading = $3, ended_at = $4,
                 due_at = CASE WHEN $5 THEN least(due_at, now() + $6) ELSE $7 END
             WHERE id = $1 AND version = $2 RETURNING *
         ), entered AS (
             INSERT INTO entries SELECT id, new.* FROM won, unnest($8::uuid[], $9::text[], $10::bool[], $11::uuid[], $12::bool[]) AS new
             ON CONFLICT (tournament, player) DO UPDATE
             SET entry = excluded.entry, is_in = excluded.is_in, purse = excluded.purse, is_held = excluded.is_held
         ), gone AS (
             DELETE FROM entries USING won WHERE tournament = id AND player = ANY($13)
         ), seated AS (
             INSERT INTO tournament_tables SELECT id, new.* FROM won, unnest($14::int4[], $15::int4[], $16::text[]) AS new
             ON CONFLICT (tournament, round, number) DO UPDATE SET state = excluded.state
         ) SELECT name, named_by, listed FROM won",
    )
    .bind(heading.id)
    .bind(old.version)
    .bind(to_json(heading))
    .bind(heading.progress.ended_at.map(clock::from_ms))
    .bind(!new.steps().is_empty())
    .bind(grace)
    .bind(new.due_at().map(clock::from_ms))
    .bind(Vec::from_iter(entries.iter().map(|entry| entry.player)))
    .bind(Vec::from_iter(entries.iter().map(to_json)))
    .bind(Vec::from_iter(entries.iter().map(|entry| entry.is_expected())))
    .bind(Vec::from_iter(entries.iter().map(purse)))
    .bind(Vec::from_iter(entries.iter().map(|entry| matches!(entry.fee, Fee::Held(_)))))
    .bind(gone)
    .bind(Vec::from_iter(tables.iter().map(|table| table.round.cast_signed())))
    .bind(Vec::from_iter(tables.iter().map(|table| table.number.cast_signed())))
    .bind(Vec::from_iter(tables.iter().map(to_json)));

    let mut transaction = pool.begin().await?;
    let Some(billing) = write.fetch_optional(&mut *transaction).await? else {
        return transaction.rollback().await.map(|()| None);
    };
    bulletins::add(&mut transaction, &news.notices, &news.webhooks).await?;
    if let Some(next) = news.next {
        add(&mut transaction, next, &billing).await?;
    }
    transaction.commit().await.map(|()| Some(old.version + 1))
}

/// For one that was claimed and has no step to take, as when two clocks differ.
pub async fn rest(pool: &Pool, stored: &Stored) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE tournaments SET due_at = $3 WHERE id = $1 AND version = $2");
    let update = update.bind(stored.tournament.heading().id).bind(stored.version);
    update.bind(stored.tournament.due_at().map(clock::from_ms)).execute(pool).await.map(drop)
}

/// With all that its organiser has given the same name, such as the other dates of its series.
pub async fn rename(pool: &Pool, id: Uuid, name: &str) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE tournaments SET name = $2, named_by = NULL, version = version + 1 WHERE id = ANY(ARRAY(
             SELECT id FROM tournaments WHERE (organiser, name) = (SELECT organiser, name FROM tournaments WHERE id = $1)
             ORDER BY id FOR NO KEY UPDATE
         ))",
    );
    update.bind(id).bind(name).execute(pool).await.map(drop)
}

pub async fn claim(pool: &Pool, most: u32) -> sqlx::Result<Vec<(Uuid,)>> {
    TOURNAMENTS.claim(most).fetch_all(pool).await
}

pub async fn prune(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    let delete = sqlx::query(
        "DELETE FROM tournaments WHERE id = ANY(ARRAY(
             SELECT id FROM tournaments WHERE ended_at < now() - make_interval(days => $2) AND due_at IS NULL
             LIMIT $1 FOR UPDATE SKIP LOCKED
         ))",
    );
    Ok(delete.bind(i64::from(most)).bind(KEPT_DAYS).execute(pool).await?.rows_affected())
}
