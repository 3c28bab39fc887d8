//! `/v1/tournaments`.

use std::time::Duration;

use axum::{
    Extension, Json,
    response::{IntoResponse, NoContent, Response},
};
use http::{HeaderMap, header};
use mansfield_api::{
    clubs::ClubInviteQuery,
    rooms::Invitation,
    tournaments::{
        Cancellation, NewEntry, NewTournament, Tournament, TournamentQuery, Tournaments, TournamentsQuery,
    },
};
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use crate::{
    error::Result,
    http::{Body, Created, Path, Query, headers::prefers_csv},
    idempotency::Attempt,
    identity::Caller,
    limits::{Address, check_wait},
    routes::{app::App, callers::Playing, idempotency::Unrecorded},
    tournaments::standings_as_csv,
};

const USUAL_WAIT_SECONDS: u32 = 25;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_tournament, list_tournaments))
        .routes(routes!(get_tournament))
        .routes(routes!(get_tournament_invitation))
        .routes(routes!(enter_tournament, withdraw_from_tournament))
        .routes(routes!(remove_entrant))
        .routes(routes!(start_tournament))
        .routes(routes!(cancel_tournament))
}

/// Make a tournament
///
/// The caller is its organiser, and need not enter. Terms that could not be played are refused, with the reason.
#[utoipa::path(post, path = "/v1/tournaments", tag = "Tournaments", request_body = NewTournament,
    responses((status = 201, description = "The tournament", body = Tournament)))]
async fn create_tournament(
    app: App,
    caller: Playing,
    attempt: Attempt,
    Body(new): Body<NewTournament>,
) -> Result<impl IntoResponse> {
    Ok((Extension(Unrecorded), Created(app.tournaments.create(attempt.id, &caller, new).await?)))
}

/// List tournaments
///
/// Newest first.
#[utoipa::path(get, path = "/v1/tournaments", tag = "Tournaments", params(TournamentsQuery),
    responses((status = 200, description = "A page of tournaments", body = Tournaments)))]
async fn list_tournaments(
    app: App,
    caller: Caller,
    Query(query): Query<TournamentsQuery>,
) -> Result<Json<Tournaments>> {
    app.tournaments.list(&caller, &query).await.map(Json)
}

/// Look at a tournament
///
/// To follow it, ask again with its `version` as `after`. With `Accept: text/csv`, the answer is its standings.
#[utoipa::path(get, path = "/v1/tournaments/{id}", tag = "Tournaments", params(("id" = Uuid, Path), TournamentQuery),
    responses((status = 200, description = "The tournament", content((Tournament = "application/json"), (String = "text/csv")))))]
async fn get_tournament(
    app: App,
    caller: Caller,
    address: Address,
    Path(id): Path<Uuid>,
    Query(query): Query<TournamentQuery>,
    headers: HeaderMap,
) -> Result<Response> {
    let patience = check_wait(query.wait.unwrap_or(USUAL_WAIT_SECONDS))?;
    let waits = query.after.is_some() && patience > Duration::ZERO;
    let _permit = waits.then(|| app.streams.open(caller.id, address)).transpose()?;
    let (tournament, vary) =
        (app.tournaments.read(id, &caller, &query, patience).await?, [(header::VARY, "Accept")]);
    if !prefers_csv(&headers) {
        return Ok((vary, Json(tournament)).into_response());
    }
    let file = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, r#"attachment; filename="standings.csv""#),
    ];
    Ok((vary, file, standings_as_csv(&tournament)?).into_response())
}

/// Get a link to a tournament
///
/// If its club is not open, an organiser's link also lets people into the club.
#[utoipa::path(get, path = "/v1/tournaments/{id}/invitation", tag = "Tournaments", params(("id" = Uuid, Path), ClubInviteQuery),
    responses((status = 200, description = "The link", body = Invitation)))]
async fn get_tournament_invitation(
    app: App,
    caller: Caller,
    Path(id): Path<Uuid>,
    Query(query): Query<ClubInviteQuery>,
    headers: HeaderMap,
) -> Result<Json<Invitation>> {
    app.tournaments
        .invitation(id, &caller, query.invite.as_deref(), &app.address_of_site(&headers))
        .await
        .map(Json)
}

/// Enter a tournament
///
/// Holds the fee, and joins its club. It also brings back a no-show, or someone who has withdrawn. Each round's room
/// comes as a `tournament_round` notice, with the caller already seated.
#[utoipa::path(put, path = "/v1/tournaments/{id}/entries/me", tag = "Tournaments", params(("id" = Uuid, Path)),
    request_body = NewEntry, responses((status = 204, description = "Entered")))]
async fn enter_tournament(
    app: App,
    caller: Playing,
    Path(id): Path<Uuid>,
    Body(entry): Body<NewEntry>,
) -> Result<NoContent> {
    app.tournaments.enter(id, &caller, entry).await.and(Ok(NoContent))
}

/// Withdraw from a tournament
///
/// Before the caller's first round, it returns the fee. After that they keep their points, and are left out of later rounds.
#[utoipa::path(delete, path = "/v1/tournaments/{id}/entries/me", tag = "Tournaments", params(("id" = Uuid, Path)),
    responses((status = 204, description = "Withdrawn")))]
async fn withdraw_from_tournament(app: App, caller: Playing, Path(id): Path<Uuid>) -> Result<NoContent> {
    app.tournaments.withdraw(id, &caller).await.and(Ok(NoContent))
}

/// Remove an entrant
///
/// For an organiser. The player is repaid, loses their place and cannot enter again.
#[utoipa::path(delete, path = "/v1/tournaments/{id}/entries/{player}", tag = "Tournaments",
    params(("id" = Uuid, Path), ("player" = Uuid, Path)), responses((status = 204, description = "Removed")))]
async fn remove_entrant(
    app: App,
    caller: Playing,
    Path((id, player)): Path<(Uuid, Uuid)>,
) -> Result<NoContent> {
    app.tournaments.remove(id, &caller, player).await.and(Ok(NoContent))
}

/// Start a tournament
///
/// For an organiser, whether or not it has a `starts_at`.
#[utoipa::path(post, path = "/v1/tournaments/{id}/start", tag = "Tournaments", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The tournament", body = Tournament)))]
async fn start_tournament(app: App, caller: Playing, Path(id): Path<Uuid>) -> Result<impl IntoResponse> {
    Ok((Extension(Unrecorded), Json(app.tournaments.start(id, &caller).await?)))
}

/// Cancel a tournament
///
/// For an organiser. It voids the rooms, and returns every fee. Cancelling one that repeats before its start ends the series.
#[utoipa::path(post, path = "/v1/tournaments/{id}/cancel", tag = "Tournaments", params(("id" = Uuid, Path)),
    request_body = Cancellation, responses((status = 200, description = "The tournament", body = Tournament)))]
async fn cancel_tournament(
    app: App,
    caller: Playing,
    Path(id): Path<Uuid>,
    Body(how): Body<Cancellation>,
) -> Result<impl IntoResponse> {
    Ok((Extension(Unrecorded), Json(app.tournaments.cancel(id, &caller, how).await?)))
}
