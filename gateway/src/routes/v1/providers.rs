//! `/v1/providers`: the two halves of a sign-in through an OpenID Connect provider.

use mansfield_api::sessions::{ProviderAuthorization, ProviderSignIn, SignedIn};

use crate::{
    error::{Code, Result},
    http::{Body, Created, Path},
    limits::Policy,
    routes::{
        app::App,
        callers::{Owner, Visitor},
    },
};

/// Begin a sign-in through a provider
///
/// This is the authorization-code flow, with PKCE. `GET /v1/settings` lists the providers.
#[utoipa::path(post, path = "/v1/providers/{provider}/authorizations", tag = "Signing in", security(()),
    params(("provider" = String, Path, description = "The provider's id")),
    responses((status = 201, description = "Where to send the player", body = ProviderAuthorization)))]
pub async fn create_authorization(
    app: App,
    _: Visitor,
    Path(provider): Path<String>,
) -> Result<Created<ProviderAuthorization>> {
    app.providers.find(&provider)?.begin().await.map(Created)
}

/// Finish a sign-in through a provider
///
/// The first visit makes a player, with a welcome of fish. If it is made with a guest's token, that guest
/// becomes the player instead, with its name, fish and tables.
#[utoipa::path(post, path = "/v1/providers/{provider}/sessions", tag = "Signing in", security((), ("player" = [])),
    params(("provider" = String, Path, description = "The provider's id")), request_body = ProviderSignIn,
    responses((status = 201, description = "A new session", body = SignedIn)))]
pub async fn sign_in_with_provider(
    app: App,
    Visitor(address): Visitor,
    caller: Result<Owner>,
    Path(provider): Path<String>,
    Body(given): Body<ProviderSignIn>,
) -> Result<Created<SignedIn>> {
    let provider = app.providers.find(&provider)?;
    let guest = match caller {
        Err(error) if error.is(Code::Unauthenticated) => None,
        caller => Some(caller?.id),
    };
    // Each try costs the provider a request in the operator's name, so failures are counted.
    let tries = format!("provider:{address}");
    app.limits.charge(Policy::SignIns, &tries).await?;
    let claims = provider.finish(given).await?;
    app.limits.refund(Policy::SignIns, &tries).await;
    let signed_in = app.sign_in.through_provider(&claims, guest).await?;
    app.sessions.refresh(signed_in.player.id).await;
    Ok(Created(signed_in))
}
