//! Partners' own receivers. The outbox names one by its partner and not by its URL, so what is waiting follows a change
//! of address, and no partner can be given another's signature or hold by naming the same one.

use base64::{Engine, prelude::BASE64_STANDARD};
use mansfield_api::partners::PartnerWebhook;
use mansfield_runtime::database::{Connection, Pool};
use uuid::Uuid;

pub fn secret(bytes: [u8; 32]) -> String {
    format!("whsec_{}", BASE64_STANDARD.encode(bytes))
}

/// Whatever has not arrived is tried again at once.
pub async fn set(connection: &mut Connection, partner: Uuid, url: &str, secret: &str) -> sqlx::Result<()> {
    let set = sqlx::query(
        "WITH freed AS (DELETE FROM webhook_holds WHERE url = 'partner:' || $1),
         due AS (UPDATE webhooks SET due_at = now() WHERE url = 'partner:' || $1 AND due_at > now() AND attempts > 0)
         INSERT INTO partner_receivers VALUES ($1, $2, $3) ON CONFLICT (partner) DO UPDATE SET url = $2, secret = $3",
    );
    set.bind(partner).bind(url).bind(secret).execute(connection).await.map(drop)
}

pub async fn remove(connection: &mut Connection, partner: Uuid) -> sqlx::Result<()> {
    let delete = sqlx::query(
        "WITH freed AS (DELETE FROM webhook_holds WHERE url = 'partner:' || $1),
         dropped AS (DELETE FROM webhooks WHERE url = 'partner:' || $1 AND due_at IS NOT NULL)
         DELETE FROM partner_receivers WHERE partner = $1",
    );
    delete.bind(partner).execute(connection).await.map(drop)
}

/// Its URL and its secret.
pub(super) async fn find(pool: &Pool, partner: Uuid) -> sqlx::Result<Option<(String, String)>> {
    let select = sqlx::query_as("SELECT url, secret FROM partner_receivers WHERE partner = $1");
    select.bind(partner).fetch_optional(pool).await
}

pub async fn describe(pool: &Pool, partner: Uuid) -> sqlx::Result<Option<PartnerWebhook>> {
    let select = sqlx::query_as(
        "SELECT url, (SELECT error FROM webhooks WHERE url = 'partner:' || $1 AND error IS NOT NULL ORDER BY id DESC LIMIT 1)
         FROM partner_receivers WHERE partner = $1",
    );
    Ok(select.bind(partner).fetch_optional(pool).await?.map(|(url, error)| PartnerWebhook { url, error }))
}
