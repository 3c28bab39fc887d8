//! Joining, signing in and signing out.

use axum::{Json, extract::State};
use http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::{
    Kind, Owner, Passwords, Player, Visitor, credentials,
    player::{check_name, invent_name, login},
    sessions::banned,
    store::{self, Newcomer, Particulars},
    token::Token,
};
use crate::{
    app::App,
    http::{Address, Body},
    limits::Policy,
    problem::{Code, Problem},
    settings::Registration,
    wallet::grants::{self, Grant},
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_guest))
        .routes(routes!(create_account))
        .routes(routes!(sign_in, sign_out_everywhere))
        .routes(routes!(sign_out))
}

#[derive(Serialize, ToSchema)]
pub struct SignedIn {
    /// Send it as `Authorization: Bearer TOKEN`. It is shown only this once.
    token: String,
    player: Player,
}

pub(super) type Admitted = (StatusCode, Json<SignedIn>);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Fanny"})))]
struct NewGuest {
    /// Without one, the house invents a name.
    #[schema(min_length = 1, max_length = 40)]
    name: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Fanny", "password": "the east room"})))]
struct NewAccount {
    #[schema(min_length = 1, max_length = 40)]
    name: String,
    #[schema(min_length = 8, max_length = 256)]
    password: String,
    /// Say so if a program will play this account. It cannot be unsaid.
    #[serde(default)]
    bot: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Fanny", "password": "the east room"})))]
pub struct NameAndPassword {
    #[schema(min_length = 1, max_length = 40)]
    pub name: String,
    #[schema(min_length = 8, max_length = 256)]
    pub password: String,
}

/// Join as a guest
///
/// The guest is given a welcome of fish. The token is its only key, until it becomes an account.
#[utoipa::path(post, path = "/v1/guests", tag = "Signing in", security(()), request_body = NewGuest,
    responses((status = 201, description = "The guest, signed in", body = SignedIn)))]
async fn create_guest(
    State(app): State<App>,
    Visitor(address): Visitor,
    Body(guest): Body<NewGuest>,
) -> Result<Admitted, Problem> {
    if app.settings.registration != Registration::Open {
        return Err(Code::RegistrationClosed.because("The operator takes no guests. Sign in to an account."));
    }
    let name = guest.name.map_or_else(|| Ok(invent_name()), |name| check_name(&name))?;
    app.limits.charge(Policy::SignUps, address).await?;
    let player = Player { id: Uuid::new_v4(), name, kind: Kind::Guest, bot_account: false };
    Ok(enrol(&app, Newcomer { player, password_hash: None, vouched: None }).await?.ok_or(Code::NameTaken)?)
}

/// Register an account
///
/// The account is given a welcome of fish. Its name is unique, whatever the case.
#[utoipa::path(post, path = "/v1/accounts", tag = "Signing in", security(()), request_body = NewAccount,
    responses((status = 201, description = "The account, signed in", body = SignedIn)))]
async fn create_account(
    State(app): State<App>,
    Visitor(address): Visitor,
    Body(account): Body<NewAccount>,
) -> Result<Admitted, Problem> {
    if app.settings.registration == Registration::Closed {
        return Err(Code::RegistrationClosed.because("The operator takes no new accounts."));
    }
    let name = check_name(&account.name)?;
    Passwords::check(&account.password)?;
    app.limits.charge(Policy::SignUps, address).await?;
    let password_hash = Some(app.passwords.hash(account.password).await?);
    let player = Player { id: Uuid::new_v4(), name, kind: Kind::Account, bot_account: account.bot };
    Ok(enrol(&app, Newcomer { player, password_hash, vouched: None }).await?.ok_or(Code::NameTaken)?)
}

/// `None` when someone else has the name or the subject.
pub(super) async fn enrol(app: &App, newcomer: Newcomer<'_>) -> Result<Option<Admitted>, Problem> {
    let (token, amount) = (Token::random(), app.settings.welcome);
    if !store::add(&app.pool, &newcomer, &token.hash, amount).await? {
        return Ok(None);
    }
    let player = newcomer.player;
    if amount > 0 {
        // It is written down, so if the ledger is away the fish follow when it is back.
        let _ = grants::deliver(app, Grant::welcome(player.id, amount)).await;
    }
    Ok(Some((StatusCode::CREATED, Json(SignedIn { token: token.text, player }))))
}

/// Sign in
#[utoipa::path(post, path = "/v1/sessions", tag = "Signing in", security(()), request_body = NameAndPassword,
    responses((status = 201, description = "A new session", body = SignedIn)))]
async fn sign_in(
    State(app): State<App>,
    Visitor(address): Visitor,
    Body(given): Body<NameAndPassword>,
) -> Result<Admitted, Problem> {
    let account = store::find_account(&app.pool, &given.name).await?;
    let hash = account.as_ref().and_then(|account| account.password_hash.clone());
    let is_right = try_password(&app, address, &given.name, given.password, hash).await?;
    open_session(&app, account.filter(|_| is_right).ok_or(Code::WrongPassword)?).await
}

pub(super) async fn open_session(app: &App, account: Particulars) -> Result<Admitted, Problem> {
    let Particulars { player, password_hash, ban_reason, .. } = account;
    if let Some(reason) = ban_reason {
        return Err(banned(&reason));
    }
    let token = Token::random();
    if !credentials::add_session(&app.pool, player.id, password_hash.as_deref(), &token.hash).await? {
        return Err(Code::WrongPassword.into());
    }
    Ok((StatusCode::CREATED, Json(SignedIn { token: token.text, player })))
}

/// Every check of a password comes here, so that no route is a quicker way to guess.
pub async fn try_password(
    app: &App,
    address: Address,
    name: &str,
    password: String,
    hash: Option<String>,
) -> Result<bool, Problem> {
    let account = hex::encode(&app.digest("login", &[login(name).as_bytes()])[..16]);
    let budgets = [
        (Policy::Passwords, format!("{account}:{address}")),
        (Policy::SignIns, address.to_string()),
        (Policy::AccountPasswords, account),
    ];
    for (policy, who) in &budgets {
        app.limits.charge(*policy, who).await?;
    }
    let outcome = app.passwords.matches(password, hash).await;
    if !matches!(outcome, Ok(false)) {
        for (policy, who) in &budgets {
            app.limits.refund(*policy, who).await;
        }
    }
    outcome
}

/// Sign out
///
/// The token stops working on every gateway within five seconds, and its streams end.
#[utoipa::path(delete, path = "/v1/sessions/current", tag = "Signing in",
    responses((status = 204, description = "Signed out")))]
async fn sign_out(State(app): State<App>, owner: Owner) -> Result<StatusCode, Problem> {
    credentials::end_sessions(&app.pool, owner.id, Some(owner.credential())).await?;
    app.sessions.refresh(owner.id).await;
    Ok(StatusCode::NO_CONTENT)
}

/// Sign out everywhere
///
/// Ends every session, this one included. API keys are revoked one by one.
#[utoipa::path(delete, path = "/v1/sessions", tag = "Signing in",
    responses((status = 204, description = "Signed out")))]
async fn sign_out_everywhere(State(app): State<App>, owner: Owner) -> Result<StatusCode, Problem> {
    credentials::end_sessions(&app.pool, owner.id, None).await?;
    app.sessions.refresh(owner.id).await;
    Ok(StatusCode::NO_CONTENT)
}
