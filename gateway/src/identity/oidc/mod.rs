//! A partner's own users, who sign in with an OpenID Connect ID token.

use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

pub use self::issuers::Issuers;
use super::{
    Kind, Player, Visitor,
    player::{check_name, invent_name},
    sign_in::{Admitted, SignedIn, enrol, open_session},
    store::{self, Newcomer},
};
use crate::{
    app::App,
    http::Body,
    problem::{Code, Problem},
};

mod issuers;
mod keys;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(sign_in_with_id_token))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct IdTokenSignIn {
    /// A signed JWT from one of the `oidc_issuers` in `GET /v1/settings`.
    id_token: String,
    /// For a first visit. Without it, the token's `nickname`, `preferred_username` or `name` is used.
    #[schema(min_length = 1, max_length = 40)]
    name: Option<String>,
}

/// Sign in with an ID token
///
/// The first visit makes a player, with a welcome of fish. The same issuer and subject always give
/// the same player.
#[utoipa::path(post, path = "/v1/sessions/oidc", tag = "Signing in", security(()), request_body = IdTokenSignIn,
    responses((status = 201, description = "A new session", body = SignedIn)))]
async fn sign_in_with_id_token(
    State(app): State<App>,
    _: Visitor,
    Body(given): Body<IdTokenSignIn>,
) -> Result<Admitted, Problem> {
    let chosen = given.name.as_deref().map(check_name).transpose()?;
    let claims = app.issuers.verify(&given.id_token).await?;
    let find = || store::find_partner(&app.pool, &claims.iss, &claims.sub);
    if let Some(known) = find().await? {
        return open_session(&app, known).await;
    }
    // Some issuers put an e-mail address in these, which is not for the table to see.
    let offered = [&claims.nickname, &claims.preferred_username, &claims.name].into_iter().flatten();
    let offered = offered.filter(|name| !name.contains('@')).find_map(|name| check_name(name).ok());
    let name = chosen.or(offered).unwrap_or_else(invent_name);
    let player = Player { id: Uuid::new_v4(), name, kind: Kind::Partner, bot_account: false };
    match enrol(&app, Newcomer { player, password_hash: None, vouched: Some((&claims.iss, &claims.sub)) })
        .await?
    {
        Some(admitted) => Ok(admitted),
        // Another request of the same user got there first.
        None => open_session(&app, find().await?.ok_or(Code::Unavailable)?).await,
    }
}
