//! The rows of the log.

use mansfield_api::{
    Time,
    admin::AdminLogEntry,
    erasure::ERASED_NAME,
    staff::{Actor, Role},
};
use mansfield_runtime::{clock, database::Pool};
use sqlx::FromRow;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::identity::Staff;

const ROUTINE_DAYS: i32 = 90;

/// One that is asked for again under the same `id` has one line.
pub struct Act<'a> {
    pub id: Uuid,
    pub by: Staff,
    pub name: &'static str,
    pub target: Uuid,
    pub amount: Option<i64>,
    pub until: Option<Time>,
    pub reason: &'a str,
}

impl Act<'_> {
    pub fn new(id: Uuid, by: Staff, name: &'static str, target: Uuid) -> Self {
        Self { id, by, name, target, amount: None, until: None, reason: "" }
    }
}

#[derive(FromRow)]
struct Row {
    id: Uuid,
    at: OffsetDateTime,
    address: String,
    act: String,
    target: String,
    amount: Option<i64>,
    reason: String,
    outcome: String,
    until: Option<OffsetDateTime>,
    actor: Option<Uuid>,
    role: Option<String>,
    name: Option<String>,
}

impl From<Row> for AdminLogEntry {
    fn from(row: Row) -> Self {
        let Row { id, at, address, act, target, amount, reason, outcome, until, actor, role, name } = row;
        let name = name.unwrap_or_else(|| ERASED_NAME.to_owned());
        let actor =
            actor.zip(role.as_deref().and_then(Role::named)).map(|(id, role)| Actor { id, name, role });
        Self {
            id,
            at: at.into(),
            address,
            actor,
            act,
            target,
            amount,
            until: until.map(Into::into),
            reason,
            outcome,
        }
    }
}

macro_rules! newest_first {
    ($filter:literal) => {
        concat!(
            "SELECT log.*, until, actor, role, name FROM admin_log log LEFT JOIN admin_acts USING (id)
             LEFT JOIN players ON players.id = actor WHERE ",
            $filter,
            " ORDER BY log.id DESC LIMIT $2"
        )
    };
}

pub async fn begin(pool: &Pool, act: &Act<'_>) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "WITH logged AS (
             INSERT INTO admin_log (id, address, act, target, amount, reason, outcome)
             VALUES ($1, $2, $3, $4, $5, $6, 'pending') ON CONFLICT DO NOTHING RETURNING id)
         INSERT INTO admin_acts SELECT id, $7, $8, $9 FROM logged",
    );
    let insert =
        insert.bind(act.id).bind(act.by.address.to_string()).bind(act.name).bind(act.target.to_string());
    let insert = insert.bind(act.amount).bind(act.reason).bind(act.by.account).bind(act.by.role.as_str());
    insert.bind(act.until.map(|until| clock::from_ms(until.to_ms()))).execute(pool).await.map(drop)
}

/// No words are kept about a player who is not there, since no erasure would come for them.
pub async fn end(pool: &Pool, id: Uuid, outcome: &str) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE admin_log SET outcome = $2, reason = CASE WHEN $2 = 'player_not_found' THEN '' ELSE reason END
         WHERE id = $1",
    );
    update.bind(id).bind(outcome).execute(pool).await.map(drop)
}

pub async fn page(pool: &Pool, after: Option<Uuid>, most: u32) -> sqlx::Result<Vec<AdminLogEntry>> {
    let select = sqlx::query_as::<_, Row>(newest_first!("log.id < $1")).bind(after.unwrap_or(Uuid::max()));
    Ok(select.bind(i64::from(most)).fetch_all(pool).await?.into_iter().map(Into::into).collect())
}

pub async fn moderation_of(pool: &Pool, player: Uuid, most: u32) -> sqlx::Result<Vec<AdminLogEntry>> {
    let select = sqlx::query_as::<_, Row>(newest_first!(
        "target = $1::text AND outcome = 'done'
         AND act IN ('ban', 'unban', 'silence', 'unsilence', 'rename', 'dismiss_report')"
    ));
    Ok(select.bind(player).bind(i64::from(most)).fetch_all(pool).await?.into_iter().map(Into::into).collect())
}

/// A partner's site makes these for every match.
pub async fn prune(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    let delete = sqlx::query(
        "DELETE FROM admin_log WHERE id IN (
             SELECT id FROM admin_log
             WHERE act IN ('make_player', 'make_link', 'open_room') AND at < now() - make_interval(days => $1) LIMIT $2)",
    );
    Ok(delete.bind(ROUTINE_DAYS).bind(i64::from(most)).execute(pool).await?.rows_affected())
}
