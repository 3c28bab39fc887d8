//! API keys: tokens for programs, which can play but cannot touch the account.

use axum::{Extension, Json, extract::State};
use http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::store::{self, KeyRow, NewKey};
use crate::{
    app::App,
    http::{Body, Path, RequestId, RequestSecret, Unrecorded},
    identity::{Owner, credentials::Access, player::check_name, token::Token},
    problem::{Code, Problem},
    wire::Time,
};

const MOST_KEYS: i64 = 25;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(create_key, list_keys)).routes(routes!(revoke_key))
}

/// `read` may look and watch. `play` may also sit, queue, move and talk, and includes `read`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Scope {
    Read,
    Play,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "my whist bot", "scopes": ["read", "play"]})))]
struct NewApiKey {
    /// To tell it from the others.
    #[schema(min_length = 1, max_length = 40)]
    name: String,
    #[schema(min_items = 1)]
    scopes: Vec<Scope>,
}

#[derive(Serialize, ToSchema)]
struct ApiKey {
    id: Uuid,
    name: String,
    scopes: &'static [Scope],
    created_at: Time,
    /// To within about an hour.
    used_at: Time,
}

#[derive(Serialize, ToSchema)]
struct IssuedApiKey {
    #[serde(flatten)]
    key: ApiKey,
    /// Shown only this once.
    token: String,
}

#[derive(Serialize, ToSchema)]
struct ApiKeys {
    items: Vec<ApiKey>,
}

impl From<KeyRow> for ApiKey {
    fn from((id, name, access, created_at, used_at): KeyRow) -> Self {
        let scopes: &[Scope] = match Access::named(&access) {
            Access::Read => &[Scope::Read],
            _ => &[Scope::Read, Scope::Play],
        };
        Self { id, name, scopes, created_at: Time(created_at), used_at: Time(used_at) }
    }
}

/// Make an API key
#[utoipa::path(post, path = "/v1/me/keys", tag = "API keys", request_body = NewApiKey,
    responses((status = 201, description = "The key, with its token", body = IssuedApiKey)))]
async fn create_key(
    State(app): State<App>,
    owner: Owner,
    RequestId(id): RequestId,
    RequestSecret(secret): RequestSecret,
    Body(key): Body<NewApiKey>,
) -> Result<(StatusCode, Extension<Unrecorded>, Json<IssuedApiKey>), Problem> {
    if key.scopes.is_empty() {
        return Err(Code::InvalidMember.because("Put `read`, `play` or both in `scopes`."));
    }
    let access = if key.scopes.contains(&Scope::Play) { Access::Play } else { Access::Read };
    let token = Token::from_secret(secret);
    let key = NewKey { id, hash: &token.hash, name: &check_name(&key.name)?, access };
    let key = store::add_key(&app.pool, owner.id, key, MOST_KEYS).await?.ok_or_else(|| {
        Code::TooManyKeys.because(format!("A player may have {MOST_KEYS} API keys. Revoke one first."))
    })?;
    Ok((
        StatusCode::CREATED,
        Extension(Unrecorded),
        Json(IssuedApiKey { key: key.into(), token: token.text }),
    ))
}

/// List my API keys
#[utoipa::path(get, path = "/v1/me/keys", tag = "API keys",
    responses((status = 200, description = "The keys, newest first", body = ApiKeys)))]
async fn list_keys(State(app): State<App>, owner: Owner) -> Result<Json<ApiKeys>, Problem> {
    Ok(Json(ApiKeys {
        items: store::keys(&app.pool, owner.id).await?.into_iter().map(ApiKey::from).collect(),
    }))
}

/// Revoke an API key
///
/// It stops working on every gateway within five seconds, and its streams end.
#[utoipa::path(delete, path = "/v1/me/keys/{id}", tag = "API keys", params(("id" = Uuid, Path)),
    responses((status = 204, description = "Revoked")))]
async fn revoke_key(
    State(app): State<App>,
    owner: Owner,
    Path(id): Path<Uuid>,
) -> Result<StatusCode, Problem> {
    if !store::revoke_key(&app.pool, owner.id, id).await? {
        return Err(Code::KeyNotFound.into());
    }
    app.sessions.refresh(owner.id).await;
    Ok(StatusCode::NO_CONTENT)
}
