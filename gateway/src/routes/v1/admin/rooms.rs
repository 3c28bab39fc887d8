//! `/v1/admin/rooms`.

use axum::{Json, response::NoContent};
use http::StatusCode;
use mansfield_api::{
    admin::{AdminRoomsQuery, OperatorReason},
    partners::NewSeatedRoom,
    rooms::{Room, RoomList},
};
use uuid::Uuid;

use crate::{
    error::Result,
    http::{Body, Path, Query, RawJson},
    idempotency::Attempt,
    rooms::lists,
    routes::{
        app::App,
        callers::{Moderator, Partner},
    },
};

/// List rooms, private ones too
///
/// For moderators.
#[utoipa::path(get, path = "/v1/admin/rooms", tag = "Admin", params(AdminRoomsQuery),
    responses((status = 200, description = "A page of rooms, newest first", body = RoomList)))]
pub async fn admin_list_rooms(
    app: App,
    _: Moderator,
    Query(query): Query<AdminRoomsQuery>,
) -> Result<Json<RoomList>> {
    lists::for_operator(&app.engines, query).await.map(Json)
}

/// Open a room, with its players seated
///
/// For partners, of their own players. It is unrated, and starts as soon as it is full.
#[utoipa::path(post, path = "/v1/admin/rooms", tag = "Admin", request_body = NewSeatedRoom,
    responses((status = 201, description = "The room, as a spectator sees it", body = Room)))]
pub async fn admin_open_room(
    app: App,
    Partner(by): Partner,
    attempt: Attempt,
    Body(room): Body<NewSeatedRoom>,
) -> Result<(StatusCode, RawJson)> {
    Ok((StatusCode::CREATED, RawJson(app.partners.open_room(attempt.id, by, room).await?)))
}

/// Void a room
///
/// For moderators, unless they or someone with more power sit in it.
/// Finished deals stand, the unfinished one never happened, a carried pot is shared equally, and the
/// buy-ins go home.
#[utoipa::path(post, path = "/v1/admin/rooms/{id}/void", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = OperatorReason, responses((status = 204, description = "The room is void")))]
pub async fn admin_void_room(
    app: App,
    Moderator(by): Moderator,
    attempt: Attempt,
    Path(room): Path<Uuid>,
    Body(OperatorReason { reason }): Body<OperatorReason>,
) -> Result<NoContent> {
    app.moderation.void_room(attempt.id, by, room, &reason).await.and(Ok(NoContent))
}
