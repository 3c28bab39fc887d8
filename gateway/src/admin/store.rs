//! What only the operator reads and writes.

use sqlx::{PgPool, Row, postgres::PgRow};
use uuid::Uuid;

use super::{
    log::{Act, AdminLogEntry},
    webhooks::FailedWebhook,
};
use crate::{identity::store::Particulars, wire::Time};

pub async fn search(pool: &PgPool, text: &str, limit: i64) -> sqlx::Result<Vec<Particulars>> {
    // A range, not LIKE: the text is no pattern, and the index serves it in any plan.
    let select = sqlx::query_as(
        "(SELECT * FROM players WHERE id = $1) UNION ALL
         (SELECT * FROM players WHERE lower(name) ~>=~ lower($2) AND lower(name) ~<~ (lower($2) || $3)
          ORDER BY lower(name) USING ~<~ LIMIT $4)",
    );
    select
        .bind(text.parse::<Uuid>().ok())
        .bind(text)
        .bind(char::MAX.to_string())
        .bind(limit)
        .fetch_all(pool)
        .await
}

pub async fn set_ban(pool: &PgPool, player: Uuid, reason: Option<&str>) -> sqlx::Result<bool> {
    let update = sqlx::query(
        "WITH changed AS (UPDATE players SET ban_reason = $2 WHERE id = $1 RETURNING id),
         relisted AS (
             INSERT INTO listings (player) SELECT id FROM changed
             ON CONFLICT (player) DO UPDATE SET version = listings.version + 1)
         INSERT INTO changes (player) SELECT id FROM changed",
    );
    Ok(update.bind(player).bind(reason).execute(pool).await?.rows_affected() == 1)
}

pub async fn begin_act(pool: &PgPool, act: &Act<'_>) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO admin_log (id, address, act, target, amount, reason, outcome)
         VALUES ($1, $2, $3, $4, $5, $6, 'pending') ON CONFLICT DO NOTHING",
    );
    let insert = insert.bind(act.id).bind(act.by.to_string()).bind(act.name).bind(act.target.to_string());
    insert.bind(act.amount).bind(act.reason).execute(pool).await.map(drop)
}

pub async fn end_act(pool: &PgPool, id: Uuid, outcome: &str) -> sqlx::Result<()> {
    sqlx::query("UPDATE admin_log SET outcome = $2 WHERE id = $1")
        .bind(id)
        .bind(outcome)
        .execute(pool)
        .await
        .map(drop)
}

pub async fn log(pool: &PgPool, after: Option<Uuid>, limit: u32) -> sqlx::Result<Vec<AdminLogEntry>> {
    let entry = |row: PgRow| {
        Ok(AdminLogEntry {
            id: row.try_get("id")?,
            at: Time(row.try_get("at")?),
            address: row.try_get("address")?,
            act: row.try_get("act")?,
            target: row.try_get("target")?,
            amount: row.try_get("amount")?,
            reason: row.try_get("reason")?,
            outcome: row.try_get("outcome")?,
        })
    };
    let select = sqlx::query("SELECT * FROM admin_log WHERE id < $1 ORDER BY id DESC LIMIT $2");
    select.bind(after.unwrap_or(Uuid::max())).bind(i64::from(limit)).try_map(entry).fetch_all(pool).await
}

pub async fn failed_webhooks(
    pool: &PgPool,
    after: Option<Uuid>,
    limit: u32,
) -> sqlx::Result<Vec<FailedWebhook>> {
    let webhook = |row: PgRow| {
        Ok(FailedWebhook {
            id: row.try_get("id")?,
            message: row.try_get("message")?,
            url: row.try_get("url")?,
            r#type: row.try_get("type")?,
            attempts: row.try_get("attempts")?,
            error: row.try_get("error")?,
            next_attempt_at: row.try_get::<Option<_>, _>("due_at")?.map(Time),
            created_at: Time(row.try_get("created_at")?),
        })
    };
    let select =
        sqlx::query("SELECT * FROM webhooks WHERE error IS NOT NULL AND id < $1 ORDER BY id DESC LIMIT $2");
    select.bind(after.unwrap_or(Uuid::max())).bind(i64::from(limit)).try_map(webhook).fetch_all(pool).await
}

pub async fn retry_webhook(pool: &PgPool, id: Uuid) -> sqlx::Result<bool> {
    let update = sqlx::query("UPDATE webhooks SET due_at = now() WHERE id = $1 AND NOT delivered");
    Ok(update.bind(id).execute(pool).await?.rows_affected() == 1)
}
