//! The notices that are kept.

use mansfield_api::notices::{Notice, NoticeAbout};
use mansfield_runtime::{
    clock,
    database::{Connection, Pool},
};
use sqlx::FromRow;
use time::OffsetDateTime;
use uuid::Uuid;

/// For each player. It is by type, so that no flood of one can push out another.
const MOST_OF_A_TYPE: i64 = 50;
const KEPT_DAYS: i32 = 90;

pub struct NewNotice {
    pub player: Uuid,
    pub kind: &'static str,
    /// A player has one notice of a kind for each cause.
    pub cause: Uuid,
    pub about: NoticeAbout,
}

#[derive(FromRow)]
struct Row {
    #[sqlx(default)]
    place: i64,
    id: Uuid,
    r#type: String,
    about: String,
    at: OffsetDateTime,
    read: bool,
}

impl From<Row> for Notice {
    fn from(Row { id, r#type, about, at, read, .. }: Row) -> Self {
        Self { id, r#type, at: at.into(), read, about: serde_json::from_str(&about).unwrap_or_default() }
    }
}

/// Gives those who have something new. A room's `your_turn` takes the place of its last.
pub async fn add(connection: &mut Connection, notices: &[NewNotice]) -> sqlx::Result<Vec<Uuid>> {
    let insert = sqlx::query_scalar(
        "WITH added AS (
             INSERT INTO notices (player, id, type, cause, about)
             SELECT player, new.id, type, cause, about
             FROM unnest($1::uuid[], $2::uuid[], $3::text[], $4::uuid[], $5::text[], $6::uuid[])
                 AS new (player, id, type, cause, about, sender)
             JOIN (SELECT id FROM players WHERE id = ANY($1) FOR KEY SHARE) AS found ON found.id = player
             WHERE NOT EXISTS (SELECT FROM mutes WHERE mutes.player = new.player AND muted = sender)
               AND NOT EXISTS (SELECT FROM blocks WHERE blocks.player = new.player AND blocked = sender)
             ON CONFLICT DO NOTHING RETURNING player, type, about
         ), replaced AS (
             DELETE FROM notices USING added WHERE added.type = 'your_turn' AND notices.player = added.player
                 AND notices.type = added.type AND notices.about::jsonb -> 'room' = added.about::jsonb -> 'room'
         ), trimmed AS (
             DELETE FROM notices USING (SELECT player, type, count(*) FROM added GROUP BY 1, 2) AS grown, LATERAL (
                 SELECT id FROM notices WHERE player = grown.player AND type = grown.type
                 ORDER BY id DESC OFFSET greatest($7 - grown.count, 0)
             ) AS old WHERE notices.player = grown.player AND notices.id = old.id
         )
         SELECT DISTINCT player FROM added",
    );
    insert
        .bind(Vec::from_iter(notices.iter().map(|notice| notice.player)))
        .bind(Vec::from_iter(notices.iter().map(|_| Uuid::now_v7())))
        .bind(Vec::from_iter(notices.iter().map(|notice| notice.kind)))
        .bind(Vec::from_iter(notices.iter().map(|notice| notice.cause)))
        .bind(Vec::from_iter(
            notices.iter().map(|notice| serde_json::to_string(&notice.about).unwrap_or_default()),
        ))
        .bind(Vec::from_iter(notices.iter().map(|notice| notice.about.by.as_ref().map(|sender| sender.id))))
        .bind(MOST_OF_A_TYPE)
        .fetch_all(connection)
        .await
}

/// Newest first.
pub async fn list(pool: &Pool, player: Uuid, after: Option<Uuid>, most: u32) -> sqlx::Result<Vec<Notice>> {
    let select = sqlx::query_as::<_, Row>(
        "SELECT id, type, about, at, read FROM notices WHERE player = $1 AND id < $2 ORDER BY id DESC LIMIT $3",
    );
    let rows = select.bind(player).bind(after.unwrap_or(Uuid::max())).bind(i64::from(most)).fetch_all(pool);
    Ok(rows.await?.into_iter().map(Notice::from).collect())
}

/// For each player, those written since the time given, oldest first.
pub async fn since(pool: &Pool, asked: &[(Uuid, i64)]) -> sqlx::Result<Vec<Vec<Notice>>> {
    let (players, times): (Vec<_>, Vec<_>) =
        asked.iter().map(|(player, since)| (*player, clock::from_ms(*since))).unzip();
    let select = sqlx::query_as::<_, Row>(
        "SELECT place, id, type, about, at, read
         FROM unnest($1::uuid[], $2::timestamptz[]) WITH ORDINALITY AS asked (player, since, place)
         JOIN notices USING (player) WHERE at >= since ORDER BY id",
    );
    let mut each = vec![Vec::new(); asked.len()];
    for row in select.bind(players).bind(times).fetch_all(pool).await? {
        each[row.place as usize - 1].push(row.into());
    }
    Ok(each)
}

pub async fn mark_read(pool: &Pool, player: Uuid, through: Uuid) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE notices SET read = true WHERE player = $1 AND id <= $2 AND NOT read");
    update.bind(player).bind(through).execute(pool).await.map(drop)
}

pub async fn prune(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    let delete = sqlx::query(
        "DELETE FROM notices WHERE (player, id) IN (
             SELECT player, id FROM notices WHERE at < now() - make_interval(days => $1) LIMIT $2 FOR UPDATE SKIP LOCKED)",
    );
    Ok(delete.bind(KEPT_DAYS).bind(i64::from(most)).execute(pool).await?.rows_affected())
}
