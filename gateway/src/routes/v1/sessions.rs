//! `/v1/guests`, `/v1/accounts` and `/v1/sessions`: the ways to a session, and out of one.

use axum::response::NoContent;
use mansfield_api::{
    recovery::{LinkCode, LinkFollowed, NameAndCode},
    sessions::{IdTokenSignIn, NameAndPassword, NewAccount, NewGuest, SignedIn},
};

use crate::{
    error::Result,
    http::{Body, Created},
    idempotency::Attempt,
    routes::{
        app::App,
        callers::{Owner, Visitor},
    },
};

/// Join as a guest
///
/// The guest is given a welcome of fish. The token is its only key, until it becomes an account.
#[utoipa::path(post, path = "/v1/guests", tag = "Signing in", security(()), request_body = NewGuest,
    responses((status = 201, description = "The guest, signed in", body = SignedIn)))]
pub async fn create_guest(
    app: App,
    Visitor(address): Visitor,
    Body(guest): Body<NewGuest>,
) -> Result<Created<SignedIn>> {
    app.sign_in.as_new_guest(address, guest).await.map(Created)
}

/// Register an account
///
/// The account is given a welcome of fish. No other account has its name, or one that looks like it.
#[utoipa::path(post, path = "/v1/accounts", tag = "Signing in", security(()), request_body = NewAccount,
    responses((status = 201, description = "The account, signed in", body = SignedIn)))]
pub async fn create_account(
    app: App,
    Visitor(address): Visitor,
    Body(account): Body<NewAccount>,
) -> Result<Created<SignedIn>> {
    app.sign_in.as_new_account(address, account).await.map(Created)
}

/// Sign in
#[utoipa::path(post, path = "/v1/sessions", tag = "Signing in", security(()), request_body = NameAndPassword,
    responses((status = 201, description = "A new session", body = SignedIn)))]
pub async fn sign_in(
    app: App,
    Visitor(address): Visitor,
    Body(given): Body<NameAndPassword>,
) -> Result<Created<SignedIn>> {
    app.sign_in.with_password(address, given).await.map(Created)
}

/// Sign in with an ID token
///
/// The first visit makes a player, with a welcome of fish. The same issuer and subject always give
/// the same player.
#[utoipa::path(post, path = "/v1/sessions/oidc", tag = "Signing in", security(()), request_body = IdTokenSignIn,
    responses((status = 201, description = "A new session", body = SignedIn)))]
pub async fn sign_in_with_id_token(
    app: App,
    _: Visitor,
    Body(given): Body<IdTokenSignIn>,
) -> Result<Created<SignedIn>> {
    app.sign_in.with_id_token(given).await.map(Created)
}

/// Sign in with a link
///
/// A link works once. For a day, a recovery link's session may set a password without the old one.
#[utoipa::path(post, path = "/v1/sessions/link", tag = "Signing in", security(()), request_body = LinkCode,
    responses((status = 201, description = "A new session", body = LinkFollowed)))]
pub async fn sign_in_with_link(
    app: App,
    Visitor(address): Visitor,
    Body(link): Body<LinkCode>,
) -> Result<Created<LinkFollowed>> {
    app.recoveries.with_link(address, &link.code).await.map(Created)
}

/// Sign in with a recovery code
///
/// A code works once. For a day, its session may set a password without the old one.
#[utoipa::path(post, path = "/v1/sessions/recovery", tag = "Signing in", security(()), request_body = NameAndCode,
    responses((status = 201, description = "A new session", body = SignedIn)))]
pub async fn sign_in_with_recovery_code(
    app: App,
    Visitor(address): Visitor,
    Body(given): Body<NameAndCode>,
) -> Result<Created<SignedIn>> {
    app.recoveries.with_code(address, given).await.map(Created)
}

/// Sign out
///
/// The token stops working on every gateway within five seconds, and its streams end.
#[utoipa::path(delete, path = "/v1/sessions/current", tag = "Signing in",
    responses((status = 204, description = "Signed out")))]
pub async fn sign_out(app: App, owner: Owner, attempt: Attempt) -> Result<NoContent> {
    app.accounts.sign_out(attempt, owner.id, Some(owner.credential())).await.and(Ok(NoContent))
}

/// Sign out everywhere
///
/// Ends every session, this one included. API keys are revoked one by one.
#[utoipa::path(delete, path = "/v1/sessions", tag = "Signing in",
    responses((status = 204, description = "Signed out")))]
pub async fn sign_out_everywhere(app: App, owner: Owner, attempt: Attempt) -> Result<NoContent> {
    app.accounts.sign_out(attempt, owner.id, None).await.and(Ok(NoContent))
}
