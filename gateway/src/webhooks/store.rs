//! The outbox of webhooks: a row for each message and receiver.

use std::time::Duration;

use mansfield_runtime::{
    database::{Connection, Pool},
    jobs::Due,
};
use sqlx::FromRow;
use time::OffsetDateTime;
use uuid::Uuid;

use super::failure::Hold;

/// The lease outlasts an attempt.
const WEBHOOKS: Due = Due {
    table: "webhooks",
    key: "id",
    filter: "url = $3 AND NOT EXISTS (SELECT FROM webhook_holds WHERE url = $3 AND until > now())",
    returning: "*",
    lease: Duration::from_secs(20),
};

/// `$3` is those that have their share of the attempts under way.
const PARTNERS_WEBHOOKS: Due = Due {
    filter: "url LIKE 'partner:%' AND url <> ALL($3)
        AND NOT EXISTS (SELECT FROM webhook_holds WHERE url = webhooks.url AND until > now())",
    ..WEBHOOKS
};

pub struct Outgoing {
    pub message: String,
    pub r#type: &'static str,
    pub body: String,
}

#[derive(FromRow)]
pub struct WebhookRow {
    pub id: Uuid,
    pub message: String,
    pub url: String,
    pub r#type: String,
    pub body: String,
    /// Those that failed.
    pub attempts: i32,
    pub error: Option<String>,
    pub due_at: Option<OffsetDateTime>,
    pub created_at: OffsetDateTime,
}

/// A fact that is handed out again adds nothing. One for a receiver that is gone is listed as failed at once, so
/// that the operator always has one to retry.
pub async fn add(pool: &Pool, url: &str, messages: &[Outgoing]) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO webhooks (url, error, id, message, type, body)
         SELECT $1, (SELECT 'held, since the receiver answered 410 Gone' FROM webhook_holds
                     WHERE url = $1 AND until = 'infinity'), *
         FROM unnest($2::uuid[], $3::text[], $4::text[], $5::text[]) ON CONFLICT DO NOTHING",
    )
    .bind(url)
    .bind(Vec::from_iter(messages.iter().map(|_| Uuid::now_v7())))
    .bind(Vec::from_iter(messages.iter().map(|it| it.message.as_str())))
    .bind(Vec::from_iter(messages.iter().map(|it| it.r#type)))
    .bind(Vec::from_iter(messages.iter().map(|it| it.body.as_str())));
    insert.execute(pool).await.map(drop)
}

pub async fn claim(pool: &Pool, url: &str, most: u32) -> sqlx::Result<Vec<WebhookRow>> {
    WEBHOOKS.claim(most).bind(url).fetch_all(pool).await
}

pub async fn claim_for_partners(pool: &Pool, busy: Vec<String>, most: u32) -> sqlx::Result<Vec<WebhookRow>> {
    PARTNERS_WEBHOOKS.claim(most).bind(busy).fetch_all(pool).await
}

/// The row stays for a while, to catch its fact being handed out again.
pub async fn delivered(pool: &Pool, id: Uuid) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE webhooks SET delivered = true, due_at = NULL, error = NULL, body = '' WHERE id = $1",
    );
    update.bind(id).execute(pool).await.map(drop)
}

/// With no wait, it is given up.
pub async fn failed(pool: &Pool, id: Uuid, error: &str, wait_seconds: Option<f64>) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE webhooks SET attempts = attempts + 1, error = $2, due_at = now() + make_interval(secs => $3)
         WHERE id = $1 AND NOT delivered",
    );
    update.bind(id).bind(error).bind(wait_seconds).execute(pool).await.map(drop)
}

/// A hold is only ever made longer.
pub async fn hold(pool: &Pool, url: &str, hold: Hold) -> sqlx::Result<()> {
    let seconds = match hold {
        Hold::Seconds(seconds) => Some(seconds),
        Hold::UntilRetried => None,
    };
    let insert = sqlx::query(
        "INSERT INTO webhook_holds VALUES ($1, coalesce(now() + make_interval(secs => $2), 'infinity'))
         ON CONFLICT (url) DO UPDATE SET until = greatest(webhook_holds.until, excluded.until)",
    );
    insert.bind(url).bind(seconds).execute(pool).await.map(drop)
}

pub async fn list_failed(pool: &Pool, after: Option<Uuid>, most: u32) -> sqlx::Result<Vec<WebhookRow>> {
    let select = sqlx::query_as(
        "SELECT id, message, url, type, body, attempts, error, created_at,
                CASE WHEN due_at IS NOT NULL THEN nullif(greatest(due_at, until), 'infinity') END AS due_at
         FROM webhooks LEFT JOIN webhook_holds USING (url)
         WHERE error IS NOT NULL AND id < $1 ORDER BY id DESC LIMIT $2",
    );
    select.bind(after.unwrap_or(Uuid::max())).bind(i64::from(most)).fetch_all(pool).await
}

/// Ends its receiver's hold too. False when no undelivered webhook has that id.
pub async fn make_due(connection: &mut Connection, id: Uuid) -> sqlx::Result<bool> {
    let update = sqlx::query_scalar(
        "WITH due AS (UPDATE webhooks SET due_at = now() WHERE id = $1 AND NOT delivered RETURNING url),
         freed AS (DELETE FROM webhook_holds WHERE url IN (SELECT url FROM due))
         SELECT EXISTS (SELECT FROM due)",
    );
    update.bind(id).fetch_one(connection).await
}

pub async fn prune(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    let delete = sqlx::query(
        "DELETE FROM webhooks WHERE id IN (
             SELECT id FROM webhooks
             WHERE created_at < now() - interval '1 day' AND (delivered OR created_at < now() - interval '30 days')
             LIMIT $1)",
    );
    Ok(delete.bind(i64::from(most)).execute(pool).await?.rows_affected())
}
