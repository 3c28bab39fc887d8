//! What is kept about a person that no other route shows them.

use mansfield_api::export::{ExportedAct, ExportedReport, ExportedSession};
use mansfield_runtime::database::Pool;
use time::OffsetDateTime;
use uuid::Uuid;

pub async fn sessions(pool: &Pool, player: Uuid) -> sqlx::Result<Vec<ExportedSession>> {
    let select = sqlx::query_as::<_, (OffsetDateTime, OffsetDateTime)>(
        "SELECT created_at, used_at FROM credentials WHERE player = $1 AND access = 'session' ORDER BY id DESC",
    );
    let rows = select.bind(player).fetch_all(pool).await?.into_iter();
    Ok(rows
        .map(|(created, used)| ExportedSession { created_at: created.into(), used_at: used.into() })
        .collect())
}

/// Those that the player made, and those about them. Of the latter, the words or the hour could name the reporter,
/// and so could one that is still open.
pub async fn reports(pool: &Pool, player: Uuid) -> sqlx::Result<(Vec<ExportedReport>, Vec<ExportedReport>)> {
    let select = sqlx::query_as::<_, (Uuid, String, String, OffsetDateTime, Option<OffsetDateTime>)>(
        "SELECT player, reason, status, created_at, closed_at FROM reports
         WHERE reporter = $1 OR (player = $1 AND status <> 'open') ORDER BY id DESC",
    );
    let rows = select.bind(player).fetch_all(pool).await?.into_iter();
    let reports = rows.map(|(about, reason, status, created_at, closed_at)| {
        let (reason, created_at) = (about != player).then_some((reason, created_at.into())).unzip();
        ExportedReport { player: about, reason, status, created_at, closed_at: closed_at.map(Into::into) }
    });
    Ok(reports.partition(|report| report.player != player))
}

/// A dismissal's words were for the reporter.
pub async fn acts(pool: &Pool, player: Uuid) -> sqlx::Result<Vec<ExportedAct>> {
    let select = sqlx::query_as::<_, (OffsetDateTime, String, Option<i64>, String)>(
        "SELECT at, act, amount, CASE WHEN act = 'dismiss_report' THEN '' ELSE reason END FROM admin_log
         WHERE target = $1::text AND outcome = 'done' ORDER BY id DESC",
    );
    let rows = select.bind(player).fetch_all(pool).await?.into_iter();
    Ok(rows.map(|(at, act, amount, reason)| ExportedAct { at: at.into(), act, amount, reason }).collect())
}
