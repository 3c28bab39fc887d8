//! The sign-in links that staff have made.

use mansfield_runtime::database::{Connection, Pool};
use sqlx::FromRow;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::identity::token::Hash;

#[derive(FromRow)]
pub struct LinkRow {
    pub player: Uuid,
    pub maker: Option<Uuid>,
    pub token: Option<Hash>,
    pub next: Option<String>,
    pub recovery: bool,
    pub expires_at: OffsetDateTime,
}

pub async fn add(connection: &mut Connection, hash: &Hash, link: &LinkRow) -> sqlx::Result<()> {
    let insert = sqlx::query("INSERT INTO staff_links VALUES ($1, $2, $3, $4, $5, $6, $7)");
    let insert = insert.bind(hash).bind(link.player).bind(link.maker).bind(link.token).bind(&link.next);
    insert.bind(link.recovery).bind(link.expires_at).execute(connection).await.map(drop)
}

pub async fn find(pool: &Pool, hash: &Hash) -> sqlx::Result<Option<LinkRow>> {
    let select = sqlx::query_as(
        "SELECT player, maker, token, next, recovery, expires_at FROM staff_links WHERE hash = $1 AND expires_at > now()",
    );
    select.bind(hash).fetch_optional(pool).await
}
