//! `/v1/me` itself, `/v1/me/account`, `/v1/me/export` and `/v1/me/password`.

use axum::{
    Json,
    response::{IntoResponse, NoContent},
};
use http::header::CONTENT_DISPOSITION;
use mansfield_api::{
    export::Export,
    me::{Deletion, Me, PasswordChange, PlayerChange},
    players::Player,
    sessions::NameAndPassword,
};

use crate::{
    error::Result,
    http::Body,
    idempotency::Attempt,
    identity::{Caller, Subject},
    limits::{Address, Policy},
    privacy::Exporter,
    routes::{app::App, callers::Owner},
};

/// Who am I
///
/// The caller, their fish, and what they have not finished.
#[utoipa::path(get, path = "/v1/me", tag = "Me", responses((status = 200, description = "The caller", body = Me)))]
pub async fn get_me(app: App, caller: Caller) -> Result<Json<Me>> {
    let blocked = caller.blocked();
    let (me, standing) = tokio::join!(app.accounts.of(&caller), app.standings.of(caller.id, &blocked));
    let (me, standing) = (me?, standing?);
    let (can_top_up, next_top_up_at) = app.top_ups.outlook(standing.balance + standing.held, me.topped_up_at);
    Ok(Json(Me {
        created_at: me.created_at.into(),
        player: me.into(),
        standing,
        role: caller.role(),
        silence: caller.silence(),
        can_top_up,
        next_top_up_at,
    }))
}

/// Change my name, or say that I am a bot
#[utoipa::path(patch, path = "/v1/me", tag = "Me", request_body = PlayerChange,
    responses((status = 200, description = "The player, changed", body = Player)))]
pub async fn change_me(
    app: App,
    owner: Owner,
    attempt: Attempt,
    Body(change): Body<PlayerChange>,
) -> Result<Json<Player>> {
    app.accounts.change(&owner, attempt, change).await.map(Json)
}

/// Erase me
///
/// Removes the account at once, and the name and words from all that is kept for others soon after. Rooms then show
/// "Former player". The ledger keeps its entries, under an id that no longer names anyone. A banned player's session may ask too.
#[utoipa::path(delete, path = "/v1/me", tag = "Me", request_body = Deletion,
    responses((status = 204, description = "Erased")))]
pub async fn delete_me(
    app: App,
    me: Subject,
    address: Address,
    Body(deletion): Body<Deletion>,
) -> Result<NoContent> {
    app.accounts.confirm(me.id, address, deletion.password).await?;
    if !me.is_banned {
        app.standings.require_idle(me.id).await?;
    }
    app.admin.erasures.erase(Attempt::without_key(), me.id).await.and(Ok(NoContent))
}

/// Export my data
///
/// All that is kept about the caller. It takes a session, which may be a banned player's.
#[utoipa::path(get, path = "/v1/me/export", tag = "Me",
    responses((status = 200, description = "A file to save", body = Export)))]
pub async fn export_me(app: App, me: Subject) -> Result<impl IntoResponse> {
    app.limits.charge(Policy::Exports, me.id).await?;
    let exporter = Exporter {
        pool: &app.pool,
        standings: &app.standings,
        emails: &app.emails,
        recoveries: &app.recoveries,
        friends: &app.friends,
        notices: &app.notices,
    };
    Ok(([(CONTENT_DISPOSITION, r#"attachment; filename="export.json""#)], Json(exporter.export(&me).await?)))
}

/// Turn a guest into an account
///
/// The id, the fish, the ratings and the token stay as they are.
#[utoipa::path(post, path = "/v1/me/account", tag = "Me", request_body = NameAndPassword,
    responses((status = 200, description = "The account", body = Player)))]
pub async fn become_account(
    app: App,
    owner: Owner,
    attempt: Attempt,
    address: Address,
    Body(given): Body<NameAndPassword>,
) -> Result<Json<Player>> {
    app.accounts.make_of_guest(&owner, attempt, address, given).await.map(Json)
}

/// Change my password
///
/// Every other session ends. API keys stay, unless a recovery's session leaves out `current_password`:
/// then they end too, and so does any recovery code.
#[utoipa::path(put, path = "/v1/me/password", tag = "Me", request_body = PasswordChange,
    responses((status = 204, description = "Changed")))]
pub async fn change_password(
    app: App,
    owner: Owner,
    attempt: Attempt,
    address: Address,
    Body(change): Body<PasswordChange>,
) -> Result<NoContent> {
    app.accounts.change_password(&owner, attempt, address, change).await.and(Ok(NoContent))
}
