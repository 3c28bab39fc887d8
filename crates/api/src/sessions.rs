//! Joining and signing in.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::players::Player;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct SignedIn {
    /// Send it as `Authorization: Bearer TOKEN`. It is shown only this once.
    pub token: String,
    pub player: Player,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Fanny"})))]
pub struct NewGuest {
    /// Without one, a name is invented.
    #[schema(min_length = 1, max_length = 40)]
    pub name: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Fanny", "password": "the east room"})))]
pub struct NewAccount {
    #[schema(min_length = 1, max_length = 40)]
    pub name: String,
    #[schema(min_length = 8, max_length = 256)]
    pub password: String,
    /// Say so if a program will play this account. It cannot be unsaid.
    #[serde(default)]
    pub bot: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Fanny", "password": "the east room"})))]
pub struct NameAndPassword {
    #[schema(min_length = 1, max_length = 40)]
    pub name: String,
    #[schema(min_length = 8, max_length = 256)]
    pub password: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct IdTokenSignIn {
    /// A signed JWT from one of the `oidc_issuers` in `GET /v1/settings`.
    pub id_token: String,
    /// For a first visit. Without it, the token's `nickname`, `preferred_username` or `name` is used.
    #[schema(min_length = 1, max_length = 40)]
    pub name: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ProviderAuthorization {
    /// Send the browser here. It comes back to `/sign-in/{provider}` with `code` and `state`, or with `error`.
    pub url: String,
    /// Keep it in that browser until then, and put it in no URL.
    pub verifier: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ProviderSignIn {
    pub code: String,
    pub state: String,
    /// The one that came with the authorization's `url`.
    pub verifier: String,
}
