//! The players whom tournaments and clubs show.

use std::collections::HashMap;

use mansfield_api::{
    erasure::ERASED_NAME,
    export::{ExportedClub, ExportedEvents, ExportedTournament},
    rooms::SitterKind,
    tournaments::Participant,
};
use mansfield_proto::common::Player;
use mansfield_runtime::database::{Connection, Pool};
use time::OffsetDateTime;
use uuid::Uuid;

use super::clubs;

/// In place of an erased player's words.
const UNNAMED: (&str, &str) = ("A tournament", "A club");
const MOST_EXPORTED: i64 = 10_000;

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

/// Their entries stay, under an id that no longer names anyone, since others' standings rest on them.
pub async fn forget(pool: &Pool, player: Uuid) -> sqlx::Result<()> {
    let mut transaction = pool.begin().await?;
    let lock = sqlx::query("DELETE FROM people WHERE player = $1");
    lock.bind(player).execute(&mut *transaction).await?;
    let lock = sqlx::query_scalar(
        "SELECT id FROM clubs WHERE id IN (SELECT club FROM members WHERE player = $1 UNION SELECT id FROM clubs WHERE named_by = $1)
         ORDER BY id FOR NO KEY UPDATE",
    );
    let clubs: Vec<Uuid> = lock.bind(player).fetch_all(&mut *transaction).await?;
    show_afresh(&mut transaction, player).await?;
    let delete = sqlx::query(
        "WITH parted AS (DELETE FROM members WHERE player = $1),
         unranked AS (DELETE FROM club_results WHERE player = $1),
         unnamed AS (UPDATE tournaments SET name = $2, named_by = NULL WHERE organiser = $1 AND named_by = $1)
         UPDATE clubs SET name = $3, named_by = NULL WHERE named_by = $1",
    );
    delete.bind(player).bind(UNNAMED.0).bind(UNNAMED.1).execute(&mut *transaction).await?;
    clubs::find_organisers(&mut transaction, &clubs).await?;
    transaction.commit().await
}

/// Raises the version of each tournament that shows the player's name or words.
async fn show_afresh(connection: &mut Connection, player: Uuid) -> sqlx::Result<()> {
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

pub async fn export(pool: &Pool, player: Uuid) -> sqlx::Result<ExportedEvents> {
    let select = sqlx::query_as(
        "SELECT id, name, role, joined_at, coalesce(matches, 0), coalesce(points, 0) FROM clubs
         LEFT JOIN members ON members.club = id AND player = $1
         LEFT JOIN (SELECT club, count(*) AS matches, sum(points)::bigint AS points FROM club_results WHERE player = $1 GROUP BY club)
             AS results ON results.club = id
         WHERE id IN (SELECT club FROM members WHERE player = $1 UNION SELECT club FROM club_results WHERE player = $1
                      UNION SELECT id FROM clubs WHERE named_by = $1) ORDER BY id",
    );
    let clubs = select.bind(player).fetch_all(pool).await?.into_iter().map(
        |(id, name, role, joined_at, matches, points): (
            _,
            _,
            Option<String>,
            Option<OffsetDateTime>,
            _,
            _,
        )| {
            let (role, joined_at) = (role.as_deref().map(clubs::role_named), joined_at.map(Into::into));
            ExportedClub { id, name, role, joined_at, matches, points }
        },
    );
    let select = sqlx::query_as(
        "SELECT id, name, organiser = $1, entry FROM tournaments LEFT JOIN entries ON tournament = id AND player = $1
         WHERE id IN (SELECT tournament FROM entries WHERE player = $1 UNION SELECT id FROM tournaments WHERE organiser = $1)
         ORDER BY id DESC LIMIT $2",
    );
    let tournaments = select.bind(player).bind(MOST_EXPORTED).fetch_all(pool).await?.into_iter().map(
        |(id, name, organiser, entry): (_, _, _, Option<String>)| {
            let entry = entry.and_then(|json| serde_json::from_str(&json).ok());
            ExportedTournament { id, name, organiser, entry }
        },
    );
    Ok(ExportedEvents { clubs: clubs.collect(), tournaments: tournaments.collect() })
}
