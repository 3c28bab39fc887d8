//! `/v1/reports`.

use mansfield_api::moderation::{NewReport, ReportMade};

use crate::{
    error::Result,
    http::{Body, Created},
    idempotency::Attempt,
    routes::{app::App, callers::Playing},
};

/// Report a player, a club or a tournament
///
/// The server attaches the talk that the caller could hear in the last day. The caller is sent a `report_closed` notice, and
/// is never named to the player. Reporting the same player and room again adds to the report, while it is open.
#[utoipa::path(post, path = "/v1/reports", tag = "Players", request_body = NewReport,
    responses((status = 201, description = "It waits for a moderator", body = ReportMade)))]
pub async fn report_player(
    app: App,
    caller: Playing,
    attempt: Attempt,
    Body(report): Body<NewReport>,
) -> Result<Created<ReportMade>> {
    app.reports.make(attempt, &caller, report).await.map(Created)
}
