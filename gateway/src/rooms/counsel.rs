//! The adviser: hints during practice, and a review afterwards.

use axum::extract::State;
use mansfield_bots::{Advice, Review};
use mansfield_proto::engine::{self, Advise, command::Kind};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::ask;
use crate::{
    app::App,
    http::{Path, Query, RawJson},
    identity::Caller,
    limits::Policy,
    problem::Problem,
};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Reviewed {
    /// Whose play to review; the caller's own by default.
    seat: Option<u32>,
    /// A private room's invite, for a caller who had no seat in it.
    invite: Option<String>,
}

/// Ask for advice
///
/// In a practice room, on the caller's turn: the best few moves, judged only on what the caller has seen.
#[utoipa::path(get, path = "/v1/rooms/{id}/advice", tag = "Rooms", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The advice", body = Advice)))]
pub async fn get_advice(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Uuid>,
) -> Result<RawJson, Problem> {
    app.limits.charge(Policy::Advice, caller.id).await?;
    ask(&app, id, &caller, None, Kind::Advise(Advise {})).await
}

/// Review a match
///
/// Once the room is over: the few decisions that cost a seat most, judged on what it could see. The first
/// request may take some seconds.
#[utoipa::path(get, path = "/v1/rooms/{id}/review", tag = "Rooms", params(("id" = Uuid, Path), Reviewed),
    responses((status = 200, description = "The review", body = Review)))]
pub async fn get_review(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Uuid>,
    Query(asked): Query<Reviewed>,
) -> Result<RawJson, Problem> {
    app.limits.charge(Policy::Advice, caller.id).await?;
    ask(&app, id, &caller, asked.invite, Kind::Review(engine::Review { seat: asked.seat })).await
}
