//! A player's `/ban`, `/silence`, `/name` and `/history`, under `/v1/admin/players`.

use axum::{Json, response::NoContent};
use mansfield_api::{
    admin::History,
    moderation::{Renaming, Sanction},
    players::Player,
};
use uuid::Uuid;

use crate::{
    admin::SanctionKind::{Ban, Silence},
    error::Result,
    http::{Body, Path},
    idempotency::Attempt,
    players::news,
    routes::{app::App, callers::Moderator},
};

/// Ban a player
///
/// For moderators. Their tokens and streams stop within five seconds, and they leave the leaderboards, the queues and
/// their seats. The house plays out their matches. Like a silence or a new name, it closes the open reports of them.
#[utoipa::path(put, path = "/v1/admin/players/{id}/ban", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = Sanction, responses((status = 204, description = "Banned")))]
pub async fn admin_ban_player(
    app: App,
    Moderator(by): Moderator,
    attempt: Attempt,
    Path(player): Path<Uuid>,
    Body(ban): Body<Sanction>,
) -> Result<NoContent> {
    app.moderation.impose(attempt, by, player, Ban, &ban).await?;
    // A repeat may come after the ban was lifted.
    if attempt.done != Some(true) {
        news::withdraw_now(player, &ban.reason, &app.notices, &app.matchmaking, &app.engines).await;
    }
    Ok(NoContent)
}

/// Lift a ban
///
/// For moderators. The player's tokens work again.
#[utoipa::path(delete, path = "/v1/admin/players/{id}/ban", tag = "Admin", params(("id" = Uuid, Path)),
    responses((status = 204, description = "Not banned")))]
pub async fn admin_unban_player(
    app: App,
    Moderator(by): Moderator,
    attempt: Attempt,
    Path(player): Path<Uuid>,
) -> Result<NoContent> {
    app.moderation.lift(attempt, by, player, Ban).await.and(Ok(NoContent))
}

/// Silence a player
///
/// For moderators. They can play, but not talk.
#[utoipa::path(put, path = "/v1/admin/players/{id}/silence", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = Sanction, responses((status = 204, description = "Silenced")))]
pub async fn admin_silence_player(
    app: App,
    Moderator(by): Moderator,
    attempt: Attempt,
    Path(player): Path<Uuid>,
    Body(silence): Body<Sanction>,
) -> Result<NoContent> {
    app.moderation.impose(attempt, by, player, Silence, &silence).await.and(Ok(NoContent))
}

/// Lift a silence
///
/// For moderators.
#[utoipa::path(delete, path = "/v1/admin/players/{id}/silence", tag = "Admin", params(("id" = Uuid, Path)),
    responses((status = 204, description = "Not silenced")))]
pub async fn admin_unsilence_player(
    app: App,
    Moderator(by): Moderator,
    attempt: Attempt,
    Path(player): Path<Uuid>,
) -> Result<NoContent> {
    app.moderation.lift(attempt, by, player, Silence).await.and(Ok(NoContent))
}

/// Rename a player
///
/// For moderators. The old name goes from their rooms too, and they cannot take it again. An account can sign in by either.
#[utoipa::path(put, path = "/v1/admin/players/{id}/name", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = Renaming, responses((status = 200, description = "The player, renamed", body = Player)))]
pub async fn admin_rename_player(
    app: App,
    Moderator(by): Moderator,
    attempt: Attempt,
    Path(player): Path<Uuid>,
    Body(renaming): Body<Renaming>,
) -> Result<Json<Player>> {
    app.moderation.rename(attempt, by, player, renaming).await.map(Json)
}

/// Read a player's history
///
/// For moderators.
#[utoipa::path(get, path = "/v1/admin/players/{id}/history", tag = "Admin", params(("id" = Uuid, Path)),
    responses((status = 200, description = "Their reports, counted, and what was done", body = History)))]
pub async fn admin_get_history(
    app: App,
    Moderator(by): Moderator,
    Path(player): Path<Uuid>,
) -> Result<Json<History>> {
    app.moderation.history(by, player).await.map(Json)
}
