//! `/v1/rooms` itself, and a room's `/invitation` and `/rematch`.

use axum::Json;
use http::{HeaderMap, StatusCode};
use mansfield_api::rooms::{Invitation, InviteQuery, NewRoom, Room, RoomList, RoomsQuery};
use uuid::Uuid;

use crate::{
    error::Result,
    http::{Body, Path, Query, RawJson},
    idempotency::Attempt,
    identity::Caller,
    rooms,
    routes::{app::App, callers::Playing},
};

/// Open a room
///
/// Seats its creator and holds the buy-in, unless `sit` is false. The match starts when the room is full.
#[utoipa::path(post, path = "/v1/rooms", tag = "Rooms", request_body = NewRoom,
    responses((status = 201, description = "The room", body = Room)))]
pub async fn create_room(
    app: App,
    caller: Playing,
    attempt: Attempt,
    Body(room): Body<NewRoom>,
) -> Result<(StatusCode, RawJson)> {
    Ok((StatusCode::CREATED, RawJson(app.rooms.open(attempt.id, &caller, None, room).await?)))
}

/// List public rooms
///
/// Newest first.
#[utoipa::path(get, path = "/v1/rooms", tag = "Rooms", params(RoomsQuery),
    responses((status = 200, description = "A page of rooms", body = RoomList)))]
pub async fn list_rooms(app: App, _: Caller, Query(query): Query<RoomsQuery>) -> Result<Json<RoomList>> {
    rooms::lists::public(&app.engines, query).await.map(Json)
}

/// Get a link to a room
#[utoipa::path(get, path = "/v1/rooms/{id}/invitation", tag = "Rooms", params(("id" = Uuid, Path), InviteQuery),
    responses((status = 200, description = "The link", body = Invitation)))]
pub async fn get_invitation(
    app: App,
    caller: Caller,
    Path(id): Path<Uuid>,
    Query(query): Query<InviteQuery>,
    headers: HeaderMap,
) -> Result<Json<Invitation>> {
    rooms::invitation(&app.rooms, id, &caller, query.invite, &app.address_of_site(&headers)).await.map(Json)
}

/// Change a private room's invite
///
/// For its host, before the start. The old one stops working, and those who are seated stay.
#[utoipa::path(post, path = "/v1/rooms/{id}/invitation", tag = "Rooms", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The new link", body = Invitation)))]
pub async fn change_invitation(
    app: App,
    caller: Playing,
    attempt: Attempt,
    Path(id): Path<Uuid>,
    headers: HeaderMap,
) -> Result<Json<Invitation>> {
    rooms::change_invite(&app.rooms, &app.signer, id, &caller, attempt.id).await?;
    rooms::invitation(&app.rooms, id, &caller, None, &app.address_of_site(&headers)).await.map(Json)
}

/// Play again
///
/// The first of a room's players to ask opens a private room on the same terms, and the others who ask
/// join it, each in the same seat. They are sent a `rematch` notice.
#[utoipa::path(post, path = "/v1/rooms/{id}/rematch", tag = "Rooms", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The new room, with the caller seated", body = Room)))]
pub async fn rematch(app: App, caller: Playing, Path(id): Path<Uuid>) -> Result<RawJson> {
    rooms::rematch(&app.rooms, &app.notices, &app.signer, id, &caller).await.map(RawJson)
}
