//! `/v1/admin/me` and `/v1/admin/webhook`: the caller's own.

use axum::{Extension, Json, response::NoContent};
use mansfield_api::{
    partners::{NewWebhook, WebhookSecret},
    staff::Post,
};

use crate::{
    error::Result,
    http::Body,
    idempotency::Attempt,
    identity::Staff,
    routes::{app::App, callers::Partner, idempotency::Unrecorded},
};

/// What may I do
///
/// For any role.
#[utoipa::path(get, path = "/v1/admin/me", tag = "Admin",
    responses((status = 200, description = "The caller's role", body = Post)))]
pub async fn admin_get_me(app: App, by: Staff) -> Result<Json<Post>> {
    app.partners.post_of(by).await.map(Json)
}

/// Set my webhook
///
/// For partners. It hears of the rooms that the caller opens, and takes the place of any other, with a new secret.
#[utoipa::path(put, path = "/v1/admin/webhook", tag = "Admin", request_body = NewWebhook,
    responses((status = 200, description = "What signs it", body = WebhookSecret)))]
pub async fn admin_set_webhook(
    app: App,
    Partner(by): Partner,
    attempt: Attempt,
    Body(NewWebhook { url }): Body<NewWebhook>,
) -> Result<(Extension<Unrecorded>, Json<WebhookSecret>)> {
    Ok((Extension(Unrecorded), Json(app.partners.set_webhook(attempt, by, Some(&url)).await?)))
}

/// Remove my webhook
///
/// For partners. What has not arrived is dropped.
#[utoipa::path(delete, path = "/v1/admin/webhook", tag = "Admin",
    responses((status = 204, description = "There is none")))]
pub async fn admin_remove_webhook(app: App, Partner(by): Partner, attempt: Attempt) -> Result<NoContent> {
    app.partners.set_webhook(attempt, by, None).await.and(Ok(NoContent))
}
