//! `/v1/admin/tournaments` and `/v1/admin/clubs`.

use axum::response::NoContent;
use mansfield_api::moderation::{Closure, Retitling};
use uuid::Uuid;

use crate::{
    error::Result,
    http::{Body, Path},
    idempotency::Attempt,
    reports::Event,
    routes::{app::App, callers::Moderator},
};

/// Rename a tournament
///
/// For moderators. Its organiser's others of the same name are renamed too, and the open reports of it are closed.
#[utoipa::path(put, path = "/v1/admin/tournaments/{id}/name", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = Retitling, responses((status = 204, description = "Renamed")))]
pub async fn admin_rename_tournament(
    app: App,
    Moderator(by): Moderator,
    attempt: Attempt,
    Path(id): Path<Uuid>,
    Body(given): Body<Retitling>,
) -> Result<NoContent> {
    app.event_moderation.rename(attempt, by, Event::Tournament(id), given).await.and(Ok(NoContent))
}

/// Cancel a tournament
///
/// For moderators, at any time before its finish. Every fee is returned.
#[utoipa::path(post, path = "/v1/admin/tournaments/{id}/cancel", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = Closure, responses((status = 204, description = "Cancelled")))]
pub async fn admin_cancel_tournament(
    app: App,
    Moderator(by): Moderator,
    attempt: Attempt,
    Path(id): Path<Uuid>,
    Body(given): Body<Closure>,
) -> Result<NoContent> {
    app.event_moderation.close(attempt, by, Event::Tournament(id), &given.reason).await.and(Ok(NoContent))
}

/// Rename a club
///
/// For moderators. Its organisers can rename it again, unless they are silenced.
#[utoipa::path(put, path = "/v1/admin/clubs/{id}/name", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = Retitling, responses((status = 204, description = "Renamed")))]
pub async fn admin_rename_club(
    app: App,
    Moderator(by): Moderator,
    attempt: Attempt,
    Path(id): Path<Uuid>,
    Body(given): Body<Retitling>,
) -> Result<NoContent> {
    app.event_moderation.rename(attempt, by, Event::Club(id), given).await.and(Ok(NoContent))
}

/// Close a club
///
/// For moderators. Its tournaments are cancelled first; while their fees are on the way back, it is `club_busy`.
#[utoipa::path(post, path = "/v1/admin/clubs/{id}/close", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = Closure, responses((status = 204, description = "Closed")))]
pub async fn admin_close_club(
    app: App,
    Moderator(by): Moderator,
    attempt: Attempt,
    Path(id): Path<Uuid>,
    Body(given): Body<Closure>,
) -> Result<NoContent> {
    app.event_moderation.close(attempt, by, Event::Club(id), &given.reason).await.and(Ok(NoContent))
}
