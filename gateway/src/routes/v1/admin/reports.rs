//! `/v1/admin/reports`.

use axum::{Json, response::NoContent};
use mansfield_api::moderation::{Dismissal, Reports, ReportsQuery};
use uuid::Uuid;

use crate::{
    error::Result,
    http::{Body, Path, Query},
    idempotency::Attempt,
    routes::{app::App, callers::Moderator},
};

/// List reports
///
/// For moderators, who are not shown those about themselves, a partner or an operator.
#[utoipa::path(get, path = "/v1/admin/reports", tag = "Admin", params(ReportsQuery),
    responses((status = 200, description = "A page of reports, newest first", body = Reports)))]
pub async fn admin_list_reports(
    app: App,
    Moderator(by): Moderator,
    Query(query): Query<ReportsQuery>,
) -> Result<Json<Reports>> {
    app.reports.list(by, query).await.map(Json)
}

/// Dismiss a report
///
/// For moderators. Both people are told. To uphold one, ban, silence or rename its player.
#[utoipa::path(post, path = "/v1/admin/reports/{id}/dismiss", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = Dismissal, responses((status = 204, description = "It is closed")))]
pub async fn admin_dismiss_report(
    app: App,
    Moderator(by): Moderator,
    attempt: Attempt,
    Path(report): Path<Uuid>,
    Body(dismissal): Body<Dismissal>,
) -> Result<NoContent> {
    app.moderation.dismiss(attempt, by, report, dismissal).await.and(Ok(NoContent))
}
