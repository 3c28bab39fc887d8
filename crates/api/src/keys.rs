//! API keys: tokens for programs, which can play but cannot touch the account.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::Time;

/// `read` may look and watch. `play` may also sit, queue, move and talk, and includes `read`. `admin` may use
/// its account's role under `/v1/admin`, and includes `read` too.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Read,
    Play,
    Admin,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "my whist bot", "scopes": ["read", "play"]})))]
pub struct NewApiKey {
    /// To tell it from the others.
    #[schema(min_length = 1, max_length = 40)]
    pub name: String,
    #[schema(min_items = 1)]
    pub scopes: Vec<Scope>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ApiKey {
    pub id: Uuid,
    pub name: String,
    pub scopes: Vec<Scope>,
    pub created_at: Time,
    /// `last_used_at`, or `created_at` while that is null.
    pub used_at: Time,
    /// To within about an hour. Null if it has never been used.
    #[schema(required)]
    pub last_used_at: Option<Time>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct IssuedApiKey {
    #[serde(flatten)]
    pub key: ApiKey,
    /// Shown only this once.
    pub token: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ApiKeys {
    pub items: Vec<ApiKey>,
}
