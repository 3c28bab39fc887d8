//! A player's care of their own account.

use axum::{Json, extract::State};
use http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    app::App,
    http::{Address, Body},
    identity::{
        self, Kind, Owner, Passwords, Player,
        player::check_name,
        sign_in::{NameAndPassword, try_password},
        store::Particulars,
    },
    limits::Policy,
    problem::{Code, Problem},
    settings::Registration,
    wallet,
};

mod keys;
mod mutes;
mod store;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(change_me, delete_me))
        .routes(routes!(become_account))
        .routes(routes!(change_password))
        .merge(keys::routes())
        .merge(mutes::routes())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Fanny Price"})))]
struct PlayerChange {
    /// An account signs in with its new name from then on. Rooms keep the name that they were joined under.
    #[schema(min_length = 1, max_length = 40)]
    name: Option<String>,
    /// Marks an account as played by a program, for good.
    bot: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"current_password": "the east room", "password": "the white attic"})))]
struct PasswordChange {
    current_password: String,
    #[schema(min_length = 8, max_length = 256)]
    password: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"password": "the east room"})))]
struct Farewell {
    /// Required of an account.
    password: Option<String>,
}

async fn particulars(app: &App, owner: &Owner) -> Result<Particulars, Problem> {
    Ok(identity::store::find(&app.pool, owner.id).await?.ok_or(Code::InvalidToken)?)
}

async fn confirm(app: &App, address: Address, me: &Particulars, password: String) -> Result<(), Problem> {
    match try_password(app, address, &me.player.name, password, me.password_hash.clone()).await? {
        true => Ok(()),
        false => Err(Code::PasswordMismatch.into()),
    }
}

fn name_taken(error: sqlx::Error) -> Problem {
    match error.as_database_error() {
        Some(error) if error.is_unique_violation() => Code::NameTaken.into(),
        _ => error.into(),
    }
}

/// Change my name, or say that I am a bot
#[utoipa::path(patch, path = "/v1/me", tag = "Me", request_body = PlayerChange,
    responses((status = 200, description = "The player, changed", body = Player)))]
async fn change_me(
    State(app): State<App>,
    owner: Owner,
    Body(change): Body<PlayerChange>,
) -> Result<Json<Player>, Problem> {
    let name = change.name.as_deref().map(check_name).transpose()?;
    let me = particulars(&app, &owner).await?.player;
    match change.bot {
        Some(true) if me.kind == Kind::Guest => return Err(Code::AccountRequired.into()),
        Some(false) if me.bot_account => return Err(Code::BotForGood.into()),
        _ => {}
    }
    let changed = store::change(&app.pool, owner.id, name.as_deref(), change.bot.unwrap_or_default());
    let changed = changed.await.map_err(name_taken)?.ok_or(Code::InvalidToken)?;
    app.sessions.refresh(owner.id).await;
    Ok(Json(changed))
}

/// Turn a guest into an account
///
/// The id, the fish, the ratings and the token stay as they are.
#[utoipa::path(post, path = "/v1/me/account", tag = "Me", request_body = NameAndPassword,
    responses((status = 200, description = "The account", body = Player)))]
async fn become_account(
    State(app): State<App>,
    owner: Owner,
    address: Address,
    Body(account): Body<NameAndPassword>,
) -> Result<Json<Player>, Problem> {
    if app.settings.registration == Registration::Closed {
        return Err(Code::RegistrationClosed.because("The operator takes no new accounts."));
    }
    let name = check_name(&account.name)?;
    Passwords::check(&account.password)?;
    app.limits.charge(Policy::SignUps, address).await?;
    let hash = app.passwords.hash(account.password).await?;
    let made = store::make_account(&app.pool, owner.id, &name, &hash).await.map_err(name_taken)?;
    app.sessions.refresh(owner.id).await;
    Ok(Json(made.ok_or(Code::NotAGuest)?))
}

/// Change my password
///
/// Every other session ends. API keys stay.
#[utoipa::path(put, path = "/v1/me/password", tag = "Me", request_body = PasswordChange,
    responses((status = 204, description = "Changed")))]
async fn change_password(
    State(app): State<App>,
    owner: Owner,
    address: Address,
    Body(change): Body<PasswordChange>,
) -> Result<StatusCode, Problem> {
    let me = particulars(&app, &owner).await?;
    let old = me.password_hash.as_deref().ok_or(Code::AccountRequired)?;
    Passwords::check(&change.password)?;
    confirm(&app, address, &me, change.current_password).await?;
    let new = app.passwords.hash(change.password).await?;
    if !store::change_password(&app.pool, owner.id, old, &new, owner.credential()).await? {
        return Err(Code::PasswordMismatch.into());
    }
    app.sessions.refresh(owner.id).await;
    Ok(StatusCode::NO_CONTENT)
}

/// Delete me
///
/// Removes the name, password, tokens and mutes, and frees the name. The ledger keeps its entries,
/// under an id that no longer names anyone; finished rooms keep the name until they are cleared.
#[utoipa::path(delete, path = "/v1/me", tag = "Me", request_body = Farewell,
    responses((status = 204, description = "Deleted")))]
async fn delete_me(
    State(app): State<App>,
    owner: Owner,
    address: Address,
    Body(farewell): Body<Farewell>,
) -> Result<StatusCode, Problem> {
    let me = particulars(&app, &owner).await?;
    if me.password_hash.is_some() {
        let password =
            farewell.password.ok_or(Code::InvalidMember.because("The member `password` is required."))?;
        confirm(&app, address, &me, password).await?;
    }
    let standing = wallet::standing(&app, owner.id).await?;
    if standing.held > 0 || !standing.rooms.is_empty() {
        return Err(Code::StillPlaying.into());
    }
    store::delete(&app.pool, owner.id).await?;
    app.sessions.refresh(owner.id).await;
    Ok(StatusCode::NO_CONTENT)
}
