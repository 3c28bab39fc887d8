//! `/v1/me/keys`.

use axum::{Extension, Json, response::NoContent};
use mansfield_api::keys::{ApiKeys, IssuedApiKey, NewApiKey};
use uuid::Uuid;

use crate::{
    error::Result,
    http::{Body, Created, Path},
    idempotency::Attempt,
    identity::keys,
    routes::{app::App, callers::Owner, idempotency::Unrecorded},
};

/// Make an API key
#[utoipa::path(post, path = "/v1/me/keys", tag = "API keys", request_body = NewApiKey,
    responses((status = 201, description = "The key, with its token", body = IssuedApiKey)))]
pub async fn create_key(
    app: App,
    owner: Owner,
    attempt: Attempt,
    Body(key): Body<NewApiKey>,
) -> Result<(Extension<Unrecorded>, Created<IssuedApiKey>)> {
    Ok((Extension(Unrecorded), Created(keys::issue(&app.pool, &owner, attempt, key).await?)))
}

/// List my API keys
#[utoipa::path(get, path = "/v1/me/keys", tag = "API keys",
    responses((status = 200, description = "The keys, newest first", body = ApiKeys)))]
pub async fn list_keys(app: App, owner: Owner) -> Result<Json<ApiKeys>> {
    keys::list(&app.pool, owner.id).await.map(Json)
}

/// Revoke an API key
///
/// It stops working on every gateway within five seconds, and its streams end.
#[utoipa::path(delete, path = "/v1/me/keys/{id}", tag = "API keys", params(("id" = Uuid, Path)),
    responses((status = 204, description = "Revoked")))]
pub async fn revoke_key(app: App, owner: Owner, attempt: Attempt, Path(id): Path<Uuid>) -> Result<NoContent> {
    keys::revoke(&app.pool, &app.sessions, attempt, owner.id, id).await.and(Ok(NoContent))
}
