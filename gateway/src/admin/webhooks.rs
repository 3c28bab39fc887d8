//! The webhooks that have not arrived.

use axum::{Json, extract::State};
use http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::{
    PageQuery, cut_page,
    log::{Act, logged},
    store,
};
use crate::{
    app::App,
    http::{Path, Query, RequestId},
    identity::Operator,
    problem::{Code, Problem},
    wire::{Time, page_size},
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(admin_list_failed_webhooks)).routes(routes!(admin_retry_webhook))
}

#[derive(Serialize, ToSchema)]
pub struct FailedWebhook {
    pub id: Uuid,
    /// Its `webhook-id` header.
    pub message: String,
    pub url: String,
    pub r#type: String,
    pub attempts: i32,
    /// What went wrong last.
    pub error: String,
    /// Null once it has been given up.
    #[schema(required)]
    pub next_attempt_at: Option<Time>,
    pub created_at: Time,
}

#[derive(Serialize, ToSchema)]
struct FailedWebhooks {
    items: Vec<FailedWebhook>,
    #[schema(required)]
    next: Option<Uuid>,
}

/// List failed webhooks
///
/// Those still being retried and those given up, newest first.
#[utoipa::path(get, path = "/v1/admin/webhooks", tag = "Admin", params(PageQuery),
    responses((status = 200, description = "A page of webhooks", body = FailedWebhooks)))]
async fn admin_list_failed_webhooks(
    State(app): State<App>,
    _: Operator,
    Query(page): Query<PageQuery>,
) -> Result<Json<FailedWebhooks>, Problem> {
    let size = page_size(page.limit);
    let mut items = store::failed_webhooks(&app.pool, page.after, size + 1).await?;
    Ok(Json(FailedWebhooks { next: cut_page(&mut items, size, |webhook| webhook.id), items }))
}

/// Retry a webhook now
#[utoipa::path(post, path = "/v1/admin/webhooks/{id}/retry", tag = "Admin", params(("id" = Uuid, Path)),
    responses((status = 204, description = "It is due")))]
async fn admin_retry_webhook(
    State(app): State<App>,
    Operator(by): Operator,
    RequestId(id): RequestId,
    Path(target): Path<Uuid>,
) -> Result<StatusCode, Problem> {
    let retrying = async {
        match store::retry_webhook(&app.pool, target).await? {
            true => Ok(StatusCode::NO_CONTENT),
            false => Err(Code::WebhookNotFound.into()),
        }
    };
    logged(&app, Act { id, by, name: "retry_webhook", target, amount: None, reason: "" }, retrying).await
}
