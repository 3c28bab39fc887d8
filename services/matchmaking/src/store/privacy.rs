//! What tournaments and clubs hold of one player, to be exported or erased.

use mansfield_api::export::{ExportedClub, ExportedEvents, ExportedTournament};
use mansfield_runtime::database::Pool;
use time::OffsetDateTime;
use uuid::Uuid;

use super::{clubs, people::show_afresh};

/// In place of an erased player's words.
const UNNAMED: (&str, &str) = ("A tournament", "A club");
const MOST_EXPORTED: i64 = 10_000;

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
