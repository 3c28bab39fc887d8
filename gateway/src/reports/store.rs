//! The reports that are kept, and their talk.

use mansfield_api::{
    moderation::{KeptTalk, Report, ReportsQuery},
    notices::Sender,
};
use mansfield_runtime::database::{Connection, Pool};
use sqlx::FromRow;
use time::OffsetDateTime;
use uuid::Uuid;

const KEPT_DAYS: i32 = 180;
/// The newest, each time that a report is made or added to.
const LINES_ATTACHED: i64 = 200;
/// Past these, adding to a report adds nothing.
const MOST_LINES: i64 = 600;
const LONGEST_REASONS: i32 = 3000;

/// What a report is of.
pub struct About {
    pub player: Uuid,
    pub room: Option<Uuid>,
    pub club: Option<Uuid>,
    pub tournament: Option<Uuid>,
    /// The name of that club or tournament.
    pub named: Option<String>,
}

#[derive(FromRow)]
struct Row {
    id: Uuid,
    player: Uuid,
    name: String,
    reporter: Option<Uuid>,
    reporter_name: Option<String>,
    room: Option<Uuid>,
    club: Option<Uuid>,
    tournament: Option<Uuid>,
    named: Option<String>,
    reason: String,
    status: String,
    created_at: OffsetDateTime,
    closed_at: Option<OffsetDateTime>,
}

#[derive(FromRow)]
struct Line {
    #[sqlx(default)]
    report: Uuid,
    room: Uuid,
    player: Uuid,
    name: String,
    text: String,
    at: OffsetDateTime,
}

impl From<Line> for KeptTalk {
    fn from(Line { room, player, name, text, at, .. }: Line) -> Self {
        Self { room, player, name, text, at: at.into() }
    }
}

/// The reporter's open report of the same, and how many they have open in all.
pub async fn open_of(
    connection: &mut Connection,
    reporter: Uuid,
    about: &About,
) -> sqlx::Result<(Option<Uuid>, i64)> {
    let select = sqlx::query_as(
        "SELECT (array_agg(id) FILTER (WHERE player = $2 AND (room, named) IS NOT DISTINCT FROM ($3, $4)))[1], count(*)
         FROM reports WHERE reporter = $1 AND status = 'open'",
    );
    select.bind(reporter).bind(about.player).bind(about.room).bind(&about.named).fetch_one(connection).await
}

pub async fn add(
    connection: &mut Connection,
    id: Uuid,
    reporter: Uuid,
    about: &About,
    reason: &str,
) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "WITH made AS (
             INSERT INTO reports AS old (id, reporter, player, room, reason, club, tournament, named)
             VALUES ($1, $2, $3, $4, $5, $9, $10, $11)
             ON CONFLICT (id) DO UPDATE SET reason = left(old.reason || chr(10) || $5, $6) WHERE strpos(old.reason, $5) = 0
         ), rooms AS (
             SELECT $4 AS room WHERE $4 IS NOT NULL
             UNION SELECT room FROM talk WHERE $4 IS NULL AND $11::text IS NULL AND player = $3 AND $2 = ANY(hearers)
         )
         INSERT INTO reported_talk SELECT $1, talk.* FROM talk
         WHERE room IN (TABLE rooms) AND $2 = ANY(hearers) AND (SELECT count(*) FROM reported_talk WHERE report = $1) < $8
         ORDER BY id DESC LIMIT $7 ON CONFLICT DO NOTHING",
    );
    let insert =
        insert.bind(id).bind(reporter).bind(about.player).bind(about.room).bind(reason).bind(LONGEST_REASONS);
    let insert = insert.bind(LINES_ATTACHED).bind(MOST_LINES).bind(about.club).bind(about.tournament);
    insert.bind(&about.named).execute(connection).await.map(drop)
}

/// Newest first, and without their talk.
pub async fn list(
    pool: &Pool,
    query: &ReportsQuery,
    moderator: Option<Uuid>,
    most: u32,
) -> sqlx::Result<Vec<Report>> {
    let select = sqlx::query_as::<_, Row>(
        "SELECT reports.*, p.name, (SELECT name FROM players WHERE id = reporter) AS reporter_name
         FROM reports JOIN players p ON p.id = player
         WHERE reports.id < $1 AND ($2::text IS NULL OR status = $2) AND ($3::uuid IS NULL OR player = $3)
             AND ($4::uuid IS NULL OR (player <> $4 AND player NOT IN (SELECT player FROM roles WHERE role <> 'moderator')))
         ORDER BY reports.id DESC LIMIT $5",
    );
    let select = select.bind(query.after.unwrap_or(Uuid::max())).bind(&query.status).bind(query.player);
    let rows = select.bind(moderator).bind(i64::from(most)).fetch_all(pool).await?;
    let reports = rows.into_iter().map(|row| Report {
        id: row.id,
        player: Sender { id: row.player, name: row.name },
        by: row.reporter.zip(row.reporter_name).map(|(id, name)| Sender { id, name }),
        room: row.room,
        club: row.club,
        tournament: row.tournament,
        named: row.named,
        reason: row.reason,
        talk: Vec::new(),
        status: row.status,
        created_at: row.created_at.into(),
        closed_at: row.closed_at.map(Into::into),
    });
    Ok(reports.collect())
}

pub async fn attach_talk(pool: &Pool, reports: &mut [Report]) -> sqlx::Result<()> {
    let select = sqlx::query_as::<_, Line>(
        "SELECT report, room, player, name, text, at FROM reported_talk WHERE report = ANY($1) ORDER BY id",
    );
    for line in select.bind(Vec::from_iter(reports.iter().map(|report| report.id))).fetch_all(pool).await? {
        if let Some(report) = reports.iter_mut().find(|report| report.id == line.report) {
            report.talk.push(line.into());
        }
    }
    Ok(())
}

/// Each line once, so that it does not show which were reported, or how often.
pub async fn talk_of_player(pool: &Pool, player: Uuid) -> sqlx::Result<Vec<KeptTalk>> {
    let select = sqlx::query_as::<_, Line>(
        "SELECT id, room, player, name, text, at FROM talk WHERE player = $1
         UNION SELECT id, room, player, name, text, at FROM reported_talk WHERE player = $1 ORDER BY id",
    );
    Ok(select.bind(player).fetch_all(pool).await?.into_iter().map(Into::into).collect())
}

pub async fn subject_of(pool: &Pool, report: Uuid) -> sqlx::Result<Option<Uuid>> {
    sqlx::query_scalar("SELECT player FROM reports WHERE id = $1").bind(report).fetch_optional(pool).await
}

/// Each with its player.
pub async fn open_of_event(connection: &mut Connection, event: Uuid) -> sqlx::Result<Vec<(Uuid, Uuid)>> {
    let select =
        sqlx::query_as("SELECT id, player FROM reports WHERE status = 'open' AND $1 IN (club, tournament)");
    select.bind(event).fetch_all(connection).await
}

/// Gives each report with its reporter.
pub async fn close(
    connection: &mut Connection,
    player: Uuid,
    only: Option<Uuid>,
    status: &str,
) -> sqlx::Result<Vec<(Uuid, Option<Uuid>)>> {
    let update = sqlx::query_as(
        "UPDATE reports SET status = $3, closed_at = now()
         WHERE player = $1 AND id = coalesce($2, id) AND status = 'open' RETURNING id, reporter",
    );
    update.bind(player).bind(only).bind(status).fetch_all(connection).await
}

/// The reports of a player, those that they have made, and those of the latter that were dismissed.
pub async fn count(pool: &Pool, player: Uuid) -> sqlx::Result<(i64, i64, i64)> {
    let select = sqlx::query_as(
        "SELECT (SELECT count(*) FROM reports WHERE player = $1), count(*), count(*) FILTER (WHERE status = 'dismissed')
         FROM reports WHERE reporter = $1",
    );
    select.bind(player).fetch_one(pool).await
}

pub async fn prune(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    let delete = sqlx::query(
        "DELETE FROM reports WHERE id IN (
             SELECT id FROM reports WHERE created_at < now() - make_interval(days => $1) LIMIT $2)",
    );
    Ok(delete.bind(KEPT_DAYS).bind(i64::from(most)).execute(pool).await?.rows_affected())
}
