//! `/v1/admin/audit`, `/engines`, `/queues` and `/log`.

use axum::Json;
use mansfield_api::{
    admin::{AdminLog, Audit, Engines, LatestAudit, PageQuery},
    tickets::Queues,
};

use crate::{
    admin::{log, services},
    error::Result,
    http::Query,
    routes::{app::App, callers::Operator},
};

/// Audit the books
///
/// Checks every balance against its entries, and every purse against the live rooms and tickets. It is
/// safe during play, and takes as long as reading the whole ledger.
#[utoipa::path(get, path = "/v1/admin/audit", tag = "Admin",
    responses((status = 200, description = "The findings", body = Audit)))]
pub async fn admin_audit(app: App, _: Operator) -> Result<Json<Audit>> {
    services::audit(&app.ledger, &app.matchmaking, &app.engines).await.map(Json)
}

/// Read the last audit
///
/// The same checks run by themselves, a little at a time. This gives what they last found, at once.
#[utoipa::path(get, path = "/v1/admin/audit/latest", tag = "Admin",
    responses((status = 200, description = "The findings", body = LatestAudit)))]
pub async fn admin_get_latest_audit(app: App, _: Operator) -> Result<Json<LatestAudit>> {
    app.admin.auditor.latest().await.map(Json)
}

/// List the engines
#[utoipa::path(get, path = "/v1/admin/engines", tag = "Admin",
    responses((status = 200, description = "The living engines and their shares", body = Engines)))]
pub async fn admin_list_engines(app: App, _: Operator) -> Result<Json<Engines>> {
    services::engines(&app.engines).await.map(Json)
}

/// List the queues
#[utoipa::path(get, path = "/v1/admin/queues", tag = "Admin",
    responses((status = 200, description = "The queues that have a waiting ticket", body = Queues)))]
pub async fn admin_list_queues(app: App, _: Operator) -> Result<Json<Queues>> {
    app.tickets.queues().await.map(Json)
}

/// Read the log
///
/// Every change that staff have asked for, newest first. Only the making of players, links and rooms is cleared, after
/// 90 days.
#[utoipa::path(get, path = "/v1/admin/log", tag = "Admin", params(PageQuery),
    responses((status = 200, description = "A page of the log", body = AdminLog)))]
pub async fn admin_read_log(app: App, _: Operator, Query(page): Query<PageQuery>) -> Result<Json<AdminLog>> {
    log::read(&app.pool, page).await.map(Json)
}
