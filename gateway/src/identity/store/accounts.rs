//! Players, as they join and change.

use mansfield_api::players::Player;
use mansfield_runtime::database::{Connection, Pool};
use uuid::Uuid;

use crate::{
    identity::token::Hash,
    players::{PlayerRow, names::Name},
};

pub struct Newcomer<'a> {
    pub player: Player,
    pub login: Option<String>,
    pub password_hash: Option<String>,
    /// The issuer and its subject.
    pub vouched: Option<(&'a str, &'a str)>,
}

/// Writes down the player, their first session and their welcome, whose id is theirs, all at once.
/// False when the name or the subject is taken.
pub async fn add(
    connection: &mut Connection,
    newcomer: &Newcomer<'_>,
    session: &Hash,
    welcome: i64,
) -> sqlx::Result<bool> {
    let Newcomer { player, login, password_hash, vouched } = newcomer;
    let kind = player.kind.as_str();
    let insert = sqlx::query(
        "WITH added AS (
             INSERT INTO players (id, name, kind, login, password_hash, issuer, subject, bot_account)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING id, kind),
         welcomed AS (INSERT INTO grants (id, player, amount, reason) SELECT id, id, $9, 'welcome' FROM added WHERE $9 > 0),
         listed AS (INSERT INTO listings (player) SELECT id FROM added WHERE kind <> 'guest')
         INSERT INTO credentials (id, hash, player, access) SELECT $10, $11, id, 'session' FROM added",
    );
    let (issuer, subject) = vouched.unzip();
    let insert = insert.bind(player.id).bind(&player.name).bind(kind).bind(login).bind(password_hash);
    let insert = insert.bind(issuer).bind(subject).bind(player.bot_account).bind(welcome);
    Ok(insert.bind(Uuid::now_v7()).bind(session).execute(connection).await?.rows_affected() == 1)
}

pub async fn find_partner(pool: &Pool, issuer: &str, subject: &str) -> sqlx::Result<Option<PlayerRow>> {
    let select = sqlx::query_as("SELECT * FROM players WHERE issuer = $1 AND subject = $2");
    select.bind(issuer).bind(subject).fetch_optional(pool).await
}

pub async fn change(
    connection: &mut Connection,
    id: Uuid,
    name: Option<&Name>,
    bot: bool,
) -> sqlx::Result<Option<PlayerRow>> {
    let update = sqlx::query_as(
        "WITH noted AS (INSERT INTO changes (player) VALUES ($1)),
         listed AS (INSERT INTO listings (player) VALUES ($1) ON CONFLICT (player) DO UPDATE SET version = listings.version + 1)
         UPDATE players SET name = coalesce($2, name), bot_account = bot_account OR $4,
                            login = CASE WHEN kind = 'account' THEN coalesce($3, login) END
         WHERE id = $1 RETURNING *",
    );
    let (shown, login) = name.map(|name| (&name.shown, &name.login)).unzip();
    update.bind(id).bind(shown).bind(login).bind(bot).fetch_optional(connection).await
}

pub async fn make_of_guest(
    connection: &mut Connection,
    id: Uuid,
    name: &Name,
    hash: &str,
) -> sqlx::Result<Option<PlayerRow>> {
    let update = sqlx::query_as(
        "WITH noted AS (INSERT INTO changes (player) VALUES ($1)),
         listed AS (INSERT INTO listings (player) VALUES ($1) ON CONFLICT (player) DO UPDATE SET version = listings.version + 1)
         UPDATE players SET kind = 'account', name = $2, login = $3, password_hash = $4
         WHERE id = $1 AND kind = 'guest' RETURNING *",
    );
    update.bind(id).bind(&name.shown).bind(&name.login).bind(hash).fetch_optional(connection).await
}

/// Ends every session but `keep`. False when the password is no longer `old`.
pub async fn change_password(
    connection: &mut Connection,
    id: Uuid,
    old: &str,
    new: &str,
    keep: Uuid,
) -> sqlx::Result<bool> {
    let update = sqlx::query("UPDATE players SET password_hash = $3 WHERE id = $1 AND password_hash = $2");
    if update.bind(id).bind(old).bind(new).execute(&mut *connection).await?.rows_affected() == 0 {
        return Ok(false);
    }
    // A statement of its own, so that it sees a session that was opened while the update waited.
    let delete = sqlx::query(
        "WITH noted AS (INSERT INTO changes (player) VALUES ($1))
         DELETE FROM credentials WHERE player = $1 AND access = 'session' AND id <> $2",
    );
    delete.bind(id).bind(keep).execute(connection).await.map(|_| true)
}

pub async fn has_forfeited(connection: &mut Connection, player: Uuid, look: &str) -> sqlx::Result<bool> {
    let select = sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM forfeited_names WHERE player = $1 AND folded_skeleton = $2)",
    );
    select.bind(player).bind(look).fetch_one(connection).await
}

/// Makes a player's additions take turns to the end of the transaction, so that counting them is exact.
pub async fn lock(connection: &mut Connection, player: Uuid) -> sqlx::Result<()> {
    let lock = sqlx::query("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE");
    lock.bind(player).execute(connection).await.map(drop)
}
