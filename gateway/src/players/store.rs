//! Finding players, and the news of them that matchmaking is owed.

use std::time::Duration;

use mansfield_api::{
    admin::AdminPlayer,
    moderation::Sanction,
    players::{Player, PlayerKind},
    staff::Role,
};
use mansfield_proto::common;
use mansfield_runtime::{database::Pool, jobs::Due};
use sqlx::FromRow;
use time::OffsetDateTime;
use uuid::Uuid;

use super::names::{fold_accounts, fold_new, folded, folded_skeleton, login};

const MOST_FOUND: i64 = 50;

/// The lease outlasts the calls to other services, so that news of one player cannot overtake itself.
const LISTINGS: Due = Due {
    table: "listings",
    key: "player",
    filter: "true",
    returning: "player, version,
        EXISTS (SELECT FROM players WHERE id = player AND kind <> 'guest' AND ban_reason IS NULL) AS listed,
        NOT EXISTS (SELECT FROM players WHERE id = player AND ban_reason IS NULL) AS is_out,
        ARRAY(SELECT blocked FROM blocks WHERE blocks.player = listings.player) AS blocked",
    lease: Duration::from_secs(15),
};

/// A player, with what only they and the operator may know.
#[derive(FromRow)]
pub struct PlayerRow {
    pub id: Uuid,
    pub name: String,
    kind: String,
    bot_account: bool,
    pub password_hash: Option<String>,
    pub ban_reason: Option<String>,
    pub topped_up_at: Option<OffsetDateTime>,
    pub created_at: OffsetDateTime,
}

#[derive(FromRow)]
pub struct Listing {
    pub player: Uuid,
    pub listed: bool,
    /// Banned, or gone.
    pub is_out: bool,
    pub blocked: Vec<Uuid>,
    version: i32,
}

impl From<PlayerRow> for Player {
    fn from(row: PlayerRow) -> Self {
        let kind = match row.kind.as_str() {
            "account" => PlayerKind::Account,
            "partner" => PlayerKind::Partner,
            _ => PlayerKind::Guest,
        };
        Self { id: row.id, name: row.name, kind, bot_account: row.bot_account }
    }
}

impl From<PlayerRow> for common::Player {
    fn from(PlayerRow { id, name, kind, bot_account, .. }: PlayerRow) -> Self {
        Self { id: id.into(), name, bot_account, kind }
    }
}

#[derive(FromRow)]
struct FullRow {
    #[sqlx(flatten)]
    row: PlayerRow,
    seen_at: OffsetDateTime,
    issuer: Option<String>,
    subject: Option<String>,
    role: Option<String>,
    banned_until: Option<OffsetDateTime>,
    silence_reason: Option<String>,
    silenced_until: Option<OffsetDateTime>,
}

impl From<FullRow> for AdminPlayer {
    fn from(mut full: FullRow) -> Self {
        let until = full.silenced_until.map(Into::into);
        Self {
            ban_reason: full.row.ban_reason.take(),
            banned_until: full.banned_until.map(Into::into),
            silence: full.silence_reason.map(|reason| Sanction { reason, until }),
            role: full.role.as_deref().and_then(Role::named),
            issuer: full.issuer,
            external_id: full.subject,
            created_at: full.row.created_at.into(),
            seen_at: full.seen_at.into(),
            player: full.row.into(),
        }
    }
}

/// Those that exist, in the same order.
pub async fn in_full(pool: &Pool, ids: &[Uuid]) -> sqlx::Result<Vec<AdminPlayer>> {
    let select = sqlx::query_as::<_, FullRow>(
        "SELECT p.*, (SELECT role FROM roles WHERE player = p.id), ban.until AS banned_until,
                silence.reason AS silence_reason, silence.until AS silenced_until
         FROM unnest($1::uuid[]) WITH ORDINALITY AS asked (id, place) JOIN players p USING (id)
         LEFT JOIN sanctions ban ON (ban.player, ban.kind, ban.reason) = (p.id, 'ban', p.ban_reason)
         LEFT JOIN sanctions silence ON (silence.player, silence.kind) = (p.id, 'silence') ORDER BY place",
    );
    Ok(select.bind(ids).fetch_all(pool).await?.into_iter().map(Into::into).collect())
}

pub async fn find(pool: &Pool, id: Uuid) -> sqlx::Result<Option<PlayerRow>> {
    sqlx::query_as("SELECT * FROM players WHERE id = $1").bind(id).fetch_optional(pool).await
}

/// 0.1.0 let in names that look the same. Each of those is found by its own spelling, and the oldest by any other.
pub async fn find_account(pool: &Pool, name: &str) -> sqlx::Result<Option<PlayerRow>> {
    let exact = sqlx::query_as("SELECT * FROM players WHERE login = $1").bind(login(name));
    if let Some(account) = exact.fetch_optional(pool).await? {
        return Ok(Some(account));
    }
    fold_accounts(pool).await?;
    let alike = sqlx::query_as(
        "SELECT p.* FROM names JOIN players p ON p.id = player WHERE folded_skeleton = $1
         ORDER BY folded = $2 DESC, created_at LIMIT 1",
    );
    alike.bind(folded_skeleton(name)).bind(folded(name)).fetch_optional(pool).await
}

/// By id, or by the start of a name however it is typed.
pub async fn search(pool: &Pool, text: &str, only_staff: bool) -> sqlx::Result<Vec<Uuid>> {
    fold_new(pool).await?;
    // A range, not LIKE: the text is no pattern, and the index serves it in any plan.
    let select = sqlx::query_scalar(match only_staff {
        true => {
            "SELECT player FROM roles JOIN names USING (player)
             WHERE player = $1 OR (folded >= $2 AND folded < $2 || $3) ORDER BY folded LIMIT $4"
        }
        false => {
            "(SELECT id FROM players WHERE id = $1) UNION ALL
             (SELECT player FROM names WHERE folded >= $2 AND folded < $2 || $3 ORDER BY folded LIMIT $4)"
        }
    });
    let select = select.bind(text.parse::<Uuid>().ok()).bind(folded(text)).bind(char::MAX.to_string());
    select.bind(MOST_FOUND).fetch_all(pool).await
}

pub async fn listed_among(pool: &Pool, ids: &[Uuid]) -> sqlx::Result<Vec<PlayerRow>> {
    let select =
        sqlx::query_as("SELECT * FROM players WHERE id = ANY($1) AND kind <> 'guest' AND ban_reason IS NULL");
    select.bind(ids).fetch_all(pool).await
}

pub async fn missing_among(pool: &Pool, ids: &[String]) -> sqlx::Result<Vec<String>> {
    let select = sqlx::query_scalar(
        "SELECT named FROM unnest($1::text[]) AS named WHERE NOT EXISTS (SELECT FROM players WHERE id = named::uuid)",
    );
    select.bind(ids).fetch_all(pool).await
}

pub async fn claim_listings(pool: &Pool, most: u32) -> sqlx::Result<Vec<Listing>> {
    LISTINGS.claim(most).fetch_all(pool).await
}

/// A row that has changed since its claim stays, to be told again.
pub async fn finish_listing(pool: &Pool, listing: &Listing) -> sqlx::Result<()> {
    let finish = sqlx::query(
        "WITH told AS (DELETE FROM listings WHERE player = $1 AND version = $2)
         UPDATE listings SET due_at = now() WHERE player = $1 AND version <> $2",
    );
    finish.bind(listing.player).bind(listing.version).execute(pool).await.map(drop)
}
