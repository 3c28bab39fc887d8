//! What the host of a private room may do.

use std::num::NonZeroU32;

use axum::extract::State;
use mansfield_proto::engine::{Pause, Remove, StartNow, command::Kind};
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
pub struct EarlyStart {
    /// True gives the empty seats to the house. Otherwise the match is played with fewer seats.
    bots: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"seconds": 300})))]
pub struct NewPause {
    #[schema(value_type = u32, minimum = 1, maximum = 900)]
    seconds: NonZeroU32,
}

/// Start without the latecomers
#[utoipa::path(post, path = "/v1/rooms/{id}/start", tag = "Rooms", params(("id" = Uuid, Path)), request_body = EarlyStart,
    responses((status = 200, description = "The room", body = Room)))]
pub async fn start_room(
    State(app): State<App>,
    caller: Playing,
    Path(id): Path<Uuid>,
    Body(start): Body<EarlyStart>,
) -> Result<RawJson, Problem> {
    ask(&app, id, &caller, None, Kind::StartNow(StartNow { bots: start.bots.unwrap_or(false) })).await
}

/// Remove a player before the start
///
/// Their buy-in is returned, and the invite no longer admits them.
#[utoipa::path(delete, path = "/v1/rooms/{id}/players/{player}", tag = "Rooms", params(("id" = Uuid, Path), ("player" = Uuid, Path)),
    responses((status = 200, description = "The room", body = Room)))]
pub async fn remove_player(
    State(app): State<App>,
    caller: Playing,
    Path((id, player)): Path<(Uuid, Uuid)>,
) -> Result<RawJson, Problem> {
    ask(&app, id, &caller, None, Kind::Remove(Remove { player: player.to_string() })).await
}

/// Pause the match
///
/// A room may ask for 3,600 seconds in all. The turn has its full time again afterwards.
#[utoipa::path(put, path = "/v1/rooms/{id}/pause", tag = "Rooms", params(("id" = Uuid, Path)), request_body = NewPause,
    responses((status = 200, description = "The room", body = Room)))]
pub async fn pause_room(
    State(app): State<App>,
    caller: Playing,
    Path(id): Path<Uuid>,
    Body(pause): Body<NewPause>,
) -> Result<RawJson, Problem> {
    ask(&app, id, &caller, None, Kind::Pause(Pause { seconds: pause.seconds.get() })).await
}

/// End a pause early
#[utoipa::path(delete, path = "/v1/rooms/{id}/pause", tag = "Rooms", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The room", body = Room)))]
pub async fn unpause_room(
    State(app): State<App>,
    caller: Playing,
    Path(id): Path<Uuid>,
) -> Result<RawJson, Problem> {
    ask(&app, id, &caller, None, Kind::Pause(Pause { seconds: 0 })).await
}
