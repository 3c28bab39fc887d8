//! `/v1/clubs`.

use axum::{
    Extension, Json,
    response::{IntoResponse, NoContent},
};
use http::HeaderMap;
use mansfield_api::{
    clubs::{
        Club, ClubChange, ClubInviteQuery, ClubMembers, ClubRooms, ClubRoomsQuery, ClubStandings,
        ClubStandingsQuery, Clubs, ClubsQuery, Joining, MemberChange, NewClub,
    },
    rooms::Invitation,
};
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use crate::{
    error::Result,
    http::{Body, Created, Path, Query},
    idempotency::Attempt,
    identity::Caller,
    routes::{app::App, callers::Playing, idempotency::Unrecorded},
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_club, list_clubs))
        .routes(routes!(get_club, change_club, close_club))
        .routes(routes!(get_club_invitation, change_club_invitation))
        .routes(routes!(list_club_members))
        .routes(routes!(join_club, leave_club))
        .routes(routes!(set_club_role))
        .routes(routes!(get_club_standings))
        .routes(routes!(list_club_rooms))
}

/// Found a club
///
/// The caller is its first organiser.
#[utoipa::path(post, path = "/v1/clubs", tag = "Clubs", request_body = NewClub,
    responses((status = 201, description = "The club", body = Club)))]
async fn create_club(
    app: App,
    caller: Playing,
    attempt: Attempt,
    Body(new): Body<NewClub>,
) -> Result<impl IntoResponse> {
    Ok((Extension(Unrecorded), Created(app.clubs.create(attempt.id, &caller, new).await?)))
}

/// List clubs
///
/// Newest first.
#[utoipa::path(get, path = "/v1/clubs", tag = "Clubs", params(ClubsQuery),
    responses((status = 200, description = "A page of clubs", body = Clubs)))]
async fn list_clubs(app: App, caller: Caller, Query(query): Query<ClubsQuery>) -> Result<Json<Clubs>> {
    app.clubs.list(&caller, &query).await.map(Json)
}

/// Look at a club
#[utoipa::path(get, path = "/v1/clubs/{id}", tag = "Clubs", params(("id" = Uuid, Path), ClubInviteQuery),
    responses((status = 200, description = "The club", body = Club)))]
async fn get_club(
    app: App,
    caller: Caller,
    Path(id): Path<Uuid>,
    Query(query): Query<ClubInviteQuery>,
) -> Result<Json<Club>> {
    app.clubs.look(id, &caller, query.invite.as_deref()).await.map(Json)
}

/// Rename a club, or make it open or not
///
/// For an organiser.
#[utoipa::path(patch, path = "/v1/clubs/{id}", tag = "Clubs", params(("id" = Uuid, Path)), request_body = ClubChange,
    responses((status = 204, description = "Changed")))]
async fn change_club(
    app: App,
    caller: Playing,
    Path(id): Path<Uuid>,
    Body(change): Body<ClubChange>,
) -> Result<NoContent> {
    app.clubs.change(id, Some(&caller), change).await.and(Ok(NoContent))
}

/// Close a club
///
/// For an organiser, once its tournaments are over. They and its standings go with it.
#[utoipa::path(delete, path = "/v1/clubs/{id}", tag = "Clubs", params(("id" = Uuid, Path)),
    responses((status = 204, description = "Closed")))]
async fn close_club(app: App, caller: Playing, Path(id): Path<Uuid>) -> Result<NoContent> {
    app.clubs.close(id, Some(&caller)).await.and(Ok(NoContent))
}

/// Get a link to a club
///
/// For an organiser, unless the club is open.
#[utoipa::path(get, path = "/v1/clubs/{id}/invitation", tag = "Clubs", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The link", body = Invitation)))]
async fn get_club_invitation(
    app: App,
    caller: Caller,
    Path(id): Path<Uuid>,
    headers: HeaderMap,
) -> Result<Json<Invitation>> {
    app.clubs.invitation(id, &caller, &app.address_of_site(&headers)).await.map(Json)
}

/// Change a club's invite
///
/// For an organiser. The old one stops working, in links to the club's tournaments too, and the members stay.
#[utoipa::path(post, path = "/v1/clubs/{id}/invitation", tag = "Clubs", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The new link", body = Invitation)))]
async fn change_club_invitation(
    app: App,
    caller: Playing,
    attempt: Attempt,
    Path(id): Path<Uuid>,
    headers: HeaderMap,
) -> Result<Json<Invitation>> {
    app.clubs.change_invite(id, &caller, attempt.id).await?;
    app.clubs.invitation(id, &caller, &app.address_of_site(&headers)).await.map(Json)
}

/// List a club's members
#[utoipa::path(get, path = "/v1/clubs/{id}/members", tag = "Clubs", params(("id" = Uuid, Path)),
    responses((status = 200, description = "All of them", body = ClubMembers)))]
async fn list_club_members(app: App, caller: Caller, Path(id): Path<Uuid>) -> Result<Json<ClubMembers>> {
    app.clubs.members(id, &caller).await.map(Json)
}

/// Join a club
#[utoipa::path(put, path = "/v1/clubs/{id}/members/me", tag = "Clubs", params(("id" = Uuid, Path)), request_body = Joining,
    responses((status = 204, description = "A member")))]
async fn join_club(
    app: App,
    caller: Playing,
    Path(id): Path<Uuid>,
    Body(joining): Body<Joining>,
) -> Result<NoContent> {
    app.clubs.join(id, &caller, joining.invite.as_deref()).await.and(Ok(NoContent))
}

/// Leave a club
///
/// Its last organiser must name another first, or close it.
#[utoipa::path(delete, path = "/v1/clubs/{id}/members/me", tag = "Clubs", params(("id" = Uuid, Path)),
    responses((status = 204, description = "Not a member")))]
async fn leave_club(app: App, caller: Playing, Path(id): Path<Uuid>) -> Result<NoContent> {
    app.clubs.leave(id, &caller).await.and(Ok(NoContent))
}

/// Make a member an organiser, or remove them
///
/// For an organiser.
#[utoipa::path(put, path = "/v1/clubs/{id}/members/{player}", tag = "Clubs",
    params(("id" = Uuid, Path), ("player" = Uuid, Path)), request_body = MemberChange,
    responses((status = 204, description = "Changed")))]
async fn set_club_role(
    app: App,
    caller: Playing,
    Path((id, player)): Path<(Uuid, Uuid)>,
    Body(change): Body<MemberChange>,
) -> Result<NoContent> {
    app.clubs.set_role(id, &caller, player, change.role).await.and(Ok(NoContent))
}

/// Read a club's standings
///
/// They count each match that a member played against people, at the club's tables and in its tournaments.
#[utoipa::path(get, path = "/v1/clubs/{id}/standings", tag = "Clubs", params(("id" = Uuid, Path), ClubStandingsQuery),
    responses((status = 200, description = "The standings", body = ClubStandings)))]
async fn get_club_standings(
    app: App,
    caller: Caller,
    Path(id): Path<Uuid>,
    Query(query): Query<ClubStandingsQuery>,
) -> Result<Json<ClubStandings>> {
    app.clubs.standings(id, &caller, &query).await.map(Json)
}

/// List a club's rooms
///
/// For its members. `POST /v1/rooms` with `club` opens one.
#[utoipa::path(get, path = "/v1/clubs/{id}/rooms", tag = "Clubs", params(("id" = Uuid, Path), ClubRoomsQuery),
    responses((status = 200, description = "A page of rooms", body = ClubRooms)))]
async fn list_club_rooms(
    app: App,
    caller: Caller,
    Path(id): Path<Uuid>,
    Query(query): Query<ClubRoomsQuery>,
) -> Result<Json<ClubRooms>> {
    app.clubs.rooms(id, &caller, &query).await.map(Json)
}
