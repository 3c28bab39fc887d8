//! The store of players.

use sqlx::{FromRow, PgPool, Row, postgres::PgRow};
use time::OffsetDateTime;
use uuid::Uuid;

use super::{Kind, Player, player::login, token::Hash};

/// A player, with what only they and the operator may know.
pub struct Particulars {
    pub player: Player,
    pub password_hash: Option<String>,
    pub ban_reason: Option<String>,
    pub topped_up_at: Option<OffsetDateTime>,
    pub created_at: OffsetDateTime,
    pub seen_at: OffsetDateTime,
}

impl FromRow<'_, PgRow> for Particulars {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        Ok(Self {
            player: Player::from_row(row)?,
            password_hash: row.try_get("password_hash")?,
            ban_reason: row.try_get("ban_reason")?,
            topped_up_at: row.try_get("topped_up_at")?,
            created_at: row.try_get("created_at")?,
            seen_at: row.try_get("seen_at")?,
        })
    }
}

pub struct Newcomer<'a> {
    pub player: Player,
    pub password_hash: Option<String>,
    /// The issuer and its subject.
    pub vouched: Option<(&'a str, &'a str)>,
}

/// Writes down the player, their first session and their welcome, whose id is theirs, all at once.
/// False when the name or the subject is taken.
pub async fn add(pool: &PgPool, newcomer: &Newcomer<'_>, session: &Hash, welcome: i64) -> sqlx::Result<bool> {
    let Newcomer { player, password_hash, vouched } = newcomer;
    let insert = sqlx::query(
        "WITH added AS (
             INSERT INTO players (id, name, kind, login, password_hash, issuer, subject, bot_account)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING id, kind),
         welcomed AS (INSERT INTO grants (id, player, amount, reason) SELECT id, id, $9, 'welcome' FROM added WHERE $9 > 0),
         listed AS (INSERT INTO listings (player) SELECT id FROM added WHERE kind <> 'guest')
         INSERT INTO credentials (id, hash, player, access) SELECT $10, $11, id, 'session' FROM added",
    )
    .bind(player.id)
    .bind(&player.name)
    .bind(player.kind.name())
    .bind((player.kind == Kind::Account).then(|| login(&player.name)))
    .bind(password_hash)
    .bind(vouched.map(|(issuer, _)| issuer))
    .bind(vouched.map(|(_, subject)| subject))
    .bind(player.bot_account)
    .bind(welcome)
    .bind(Uuid::now_v7())
    .bind(session);
    Ok(insert.execute(pool).await?.rows_affected() == 1)
}

pub async fn find(pool: &PgPool, id: Uuid) -> sqlx::Result<Option<Particulars>> {
    sqlx::query_as("SELECT * FROM players WHERE id = $1").bind(id).fetch_optional(pool).await
}

pub async fn find_account(pool: &PgPool, name: &str) -> sqlx::Result<Option<Particulars>> {
    sqlx::query_as("SELECT * FROM players WHERE login = $1").bind(login(name)).fetch_optional(pool).await
}

pub async fn find_partner(pool: &PgPool, issuer: &str, subject: &str) -> sqlx::Result<Option<Particulars>> {
    let select = sqlx::query_as("SELECT * FROM players WHERE issuer = $1 AND subject = $2");
    select.bind(issuer).bind(subject).fetch_optional(pool).await
}
