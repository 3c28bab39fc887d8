//! The players whom tournaments and clubs show.

use std::collections::HashMap;

use mansfield_api::{erasure::ERASED_NAME, rooms::SitterKind, tournaments::Participant};
use mansfield_proto::common::Player;
use mansfield_runtime::database::{Connection, Pool};
use uuid::Uuid;

/// Anyone who is missing has been erased.
#[derive(Default)]
pub struct People(HashMap<Uuid, Player>);

impl People {
    pub fn player(&self, id: Uuid) -> Player {
        let erased = || Player { id: id.into(), name: ERASED_NAME.to_owned(), ..Player::default() };
        self.0.get(&id).cloned().unwrap_or_else(erased)
    }

    pub fn participant(&self, id: Uuid) -> Participant {
        let Player { name, kind, .. } = self.player(id);
        participant(id, name, &kind)
    }
}

pub fn participant(id: Uuid, name: String, kind: &str) -> Participant {
    Participant { id, name, kind: SitterKind::of_person(kind) }
}

pub async fn find(pool: &Pool, players: &[Uuid]) -> sqlx::Result<People> {
    let select = sqlx::query_as("SELECT player, name, kind, bot_account FROM people WHERE player = ANY($1)");
    let rows: Vec<(Uuid, String, String, bool)> = select.bind(players).fetch_all(pool).await?;
    let person = |(id, name, kind, bot_account): (Uuid, _, _, _)| {
        (id, Player { id: id.into(), name, kind, bot_account })
    };
    Ok(People(rows.into_iter().map(person).collect()))
}

/// It also makes the player's additions take turns to the end of the transaction, so that counting them is exact.
pub async fn note(connection: &mut Connection, id: Uuid, player: &Player) -> sqlx::Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO people VALUES ($1, $2, $3, $4) ON CONFLICT (player) DO UPDATE SET name = $2, kind = $3, bot_account = $4",
    );
    upsert
        .bind(id)
        .bind(&player.name)
        .bind(&player.kind)
        .bind(player.bot_account)
        .execute(connection)
        .await
        .map(drop)
}

/// False for someone who has had nothing to do with tournaments or clubs.
pub async fn update(pool: &Pool, id: Uuid, player: &Player, is_banned: bool) -> sqlx::Result<bool> {
    let update = sqlx::query(
        "UPDATE people SET name = $2, kind = $3, bot_account = $4, is_banned = $5 WHERE player = $1",
    );
    let update =
        update.bind(id).bind(&player.name).bind(&player.kind).bind(player.bot_account).bind(is_banned);
    let is_known = update.execute(pool).await?.rows_affected() > 0;
    if is_known {
        show_afresh(&mut pool.acquire().await?, id).await?;
    }
    Ok(is_known)
}

pub async fn known_among(pool: &Pool, players: &[Uuid]) -> sqlx::Result<Vec<Uuid>> {
    sqlx::query_scalar("SELECT player FROM people WHERE player = ANY($1)").bind(players).fetch_all(pool).await
}

/// Raises the version of each tournament that shows the player's name or words.
pub(super) async fn show_afresh(connection: &mut Connection, player: Uuid) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE tournaments SET version = version + 1 WHERE id = ANY(ARRAY(
             SELECT id FROM tournaments WHERE id IN (
                 SELECT tournament FROM entries WHERE player = $1
                 UNION SELECT id FROM tournaments WHERE organiser = $1
                 UNION SELECT tournaments.id FROM tournaments JOIN clubs ON clubs.id = club WHERE clubs.named_by = $1
             ) ORDER BY id FOR NO KEY UPDATE
         ))",
    );
    update.bind(player).execute(connection).await.map(drop)
}
