//! A player's own seat.

use axum::extract::State;
use http::StatusCode;
use mansfield_proto::engine::{Leave, Resume, Seed, Sit, command::Kind};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{ask, schema::Room};
use crate::{
    app::App,
    http::{Body, Path, RawJson},
    identity::Playing,
    problem::Problem,
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSeat {
    /// Without it, the seat is cut for at the start.
    seat: Option<u32>,
    /// For a private room.
    invite: Option<String>,
    /// An addition to the shuffle.
    seed: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"seed": "a truth universally acknowledged"})))]
pub struct NewSeed {
    /// Up to 256 characters.
    seed: String,
}

/// Sit down
///
/// Holds the buy-in. A player who is seated already gets the room back, and pays nothing more.
#[utoipa::path(post, path = "/v1/rooms/{id}/seats", tag = "Rooms", params(("id" = Uuid, Path)), request_body = NewSeat,
    responses((status = 200, description = "The room", body = Room)))]
pub async fn take_seat(
    State(app): State<App>,
    caller: Playing,
    Path(id): Path<Uuid>,
    Body(seat): Body<NewSeat>,
) -> Result<RawJson, Problem> {
    let sit = Sit { seat: seat.seat, seed: seat.seed.unwrap_or_default() };
    let room = ask(&app, id, &caller, seat.invite, Kind::Sit(sit)).await?;
    app.wake(caller.id);
    Ok(room)
}

/// Add to the shuffle
///
/// Until the start. A seed given after seeing the room's `commitment` shows that the server did not choose the packs.
#[utoipa::path(put, path = "/v1/rooms/{id}/seats/me/seed", tag = "Rooms", params(("id" = Uuid, Path)), request_body = NewSeed,
    responses((status = 200, description = "The room", body = Room)))]
pub async fn set_seed(
    State(app): State<App>,
    caller: Playing,
    Path(id): Path<Uuid>,
    Body(NewSeed { seed }): Body<NewSeed>,
) -> Result<RawJson, Problem> {
    ask(&app, id, &caller, None, Kind::Seed(Seed { seed })).await
}

/// Leave
///
/// Before the start, returns the buy-in. After it, the house plays on and the buy-in stays held to the end.
#[utoipa::path(delete, path = "/v1/rooms/{id}/seats/me", tag = "Rooms", params(("id" = Uuid, Path)),
    responses((status = 204, description = "Left")))]
pub async fn leave_seat(
    State(app): State<App>,
    caller: Playing,
    Path(id): Path<Uuid>,
) -> Result<StatusCode, Problem> {
    ask(&app, id, &caller, None, Kind::Leave(Leave {})).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Take the seat back from the house
///
/// With a full clock, if it is the seat's turn. Making a move takes the seat back too.
#[utoipa::path(post, path = "/v1/rooms/{id}/seats/me/resume", tag = "Rooms", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The room", body = Room)))]
pub async fn resume_seat(
    State(app): State<App>,
    caller: Playing,
    Path(id): Path<Uuid>,
) -> Result<RawJson, Problem> {
    ask(&app, id, &caller, None, Kind::Resume(Resume {})).await
}
