//! The outbox of webhooks: a row for each message and receiver.

use sqlx::PgPool;
use uuid::Uuid;

pub struct Outgoing {
    pub message: String,
    pub r#type: &'static str,
    pub body: String,
}

pub struct Due {
    pub id: Uuid,
    pub message: String,
    pub body: String,
    pub failures: u32,
}

/// A fact that is handed out again adds nothing.
pub async fn add(pool: &PgPool, urls: &[String], messages: &[Outgoing]) -> sqlx::Result<()> {
    for url in urls {
        let insert = sqlx::query(
            "INSERT INTO webhooks (url, id, message, type, body)
             SELECT $1, * FROM unnest($2::uuid[], $3::text[], $4::text[], $5::text[]) ON CONFLICT DO NOTHING",
        )
        .bind(url)
        .bind(Vec::from_iter(messages.iter().map(|_| Uuid::now_v7())))
        .bind(Vec::from_iter(messages.iter().map(|it| it.message.as_str())))
        .bind(Vec::from_iter(messages.iter().map(|it| it.r#type)))
        .bind(Vec::from_iter(messages.iter().map(|it| it.body.as_str())));
        insert.execute(pool).await?;
    }
    Ok(())
}

/// A claim outlasts an attempt; if its gateway dies, the webhook falls due again.
pub async fn claim(pool: &PgPool, url: &str, limit: i64) -> sqlx::Result<Vec<Due>> {
    let claim = sqlx::query_as(
        "UPDATE webhooks SET due_at = now() + interval '20 seconds' WHERE id IN (
             SELECT id FROM webhooks WHERE url = $1 AND due_at <= now() ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED)
         RETURNING id, message, body, attempts",
    );
    let rows: Vec<(_, _, _, i32)> = claim.bind(url).bind(limit).fetch_all(pool).await?;
    let due = |(id, message, body, attempts): (_, _, _, i32)| Due {
        id,
        message,
        body,
        failures: attempts.unsigned_abs(),
    };
    Ok(rows.into_iter().map(due).collect())
}

/// The row stays for a while, to catch its fact being handed out again.
pub async fn delivered(pool: &PgPool, id: Uuid) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE webhooks SET delivered = true, due_at = NULL, error = NULL, body = '' WHERE id = $1",
    );
    update.bind(id).execute(pool).await.map(drop)
}

/// With no wait, it is given up.
pub async fn failed(pool: &PgPool, id: Uuid, error: &str, wait_seconds: Option<f64>) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE webhooks SET attempts = attempts + 1, error = $2, due_at = now() + make_interval(secs => $3)
         WHERE id = $1 AND NOT delivered",
    );
    update.bind(id).bind(error).bind(wait_seconds).execute(pool).await.map(drop)
}
