//! The log of the operator's acts.

use axum::{Json, extract::State};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::{PageQuery, cut_page, store};
use crate::{
    app::App,
    http::{Address, Query},
    identity::Operator,
    problem::Problem,
    wire::{Time, page_size},
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(admin_read_log))
}

pub struct Act<'a> {
    pub id: Uuid,
    pub by: Address,
    pub name: &'static str,
    pub target: Uuid,
    pub amount: Option<i64>,
    pub reason: &'a str,
}

#[derive(Serialize, ToSchema)]
pub struct AdminLogEntry {
    pub id: Uuid,
    pub at: Time,
    /// Where the request came from.
    pub address: String,
    /// `grant`, `ban`, `unban`, `void_room` or `retry_webhook`.
    pub act: String,
    /// The id of the player, room or webhook.
    pub target: String,
    #[schema(required)]
    pub amount: Option<i64>,
    pub reason: String,
    /// `done`, the code of the refusal, or `pending` when the outcome is not known.
    pub outcome: String,
}

#[derive(Serialize, ToSchema)]
struct AdminLog {
    items: Vec<AdminLogEntry>,
    #[schema(required)]
    next: Option<Uuid>,
}

/// Writes the act down, does it, and writes down how it went.
pub async fn logged<T>(
    app: &App,
    act: Act<'_>,
    doing: impl Future<Output = Result<T, Problem>>,
) -> Result<T, Problem> {
    store::begin_act(&app.pool, &act).await?;
    tracing::info!(act = act.name, on = %act.target, amount = act.amount, "the operator acts");
    let outcome = doing.await;
    match &outcome {
        Ok(_) => store::end_act(&app.pool, act.id, "done").await?,
        Err(problem) if problem.status.is_client_error() => {
            store::end_act(&app.pool, act.id, &problem.code).await?
        }
        Err(_) => {}
    }
    outcome
}

/// Read the log
///
/// Every change that the operator has asked for, newest first. It is never cleared.
#[utoipa::path(get, path = "/v1/admin/log", tag = "Admin", params(PageQuery),
    responses((status = 200, description = "A page of the log", body = AdminLog)))]
async fn admin_read_log(
    State(app): State<App>,
    _: Operator,
    Query(page): Query<PageQuery>,
) -> Result<Json<AdminLog>, Problem> {
    let size = page_size(page.limit);
    let mut items = store::log(&app.pool, page.after, size + 1).await?;
    Ok(Json(AdminLog { next: cut_page(&mut items, size, |entry| entry.id), items }))
}
