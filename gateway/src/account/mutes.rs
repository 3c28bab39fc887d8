//! Whose table talk a player would rather not hear.

use axum::{Json, extract::State};
use http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::store;
use crate::{
    app::App,
    http::Path,
    identity::{Caller, Playing},
    players::{self, Players},
    problem::{Code, Problem},
};

const MOST_MUTES: i64 = 200;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_mutes)).routes(routes!(mute_player, unmute_player))
}

/// List those I have muted
#[utoipa::path(get, path = "/v1/me/mutes", tag = "Me",
    responses((status = 200, description = "The muted players", body = Players)))]
async fn list_mutes(State(app): State<App>, caller: Caller) -> Result<Json<Players>, Problem> {
    Ok(Json(Players { items: store::muted(&app.pool, caller.id).await? }))
}

/// Mute a player
///
/// Their table talk is left out of the caller's streams, open ones included. They are not told.
#[utoipa::path(put, path = "/v1/me/mutes/{player}", tag = "Me", params(("player" = Uuid, Path)),
    responses((status = 204, description = "Muted")))]
async fn mute_player(
    State(app): State<App>,
    caller: Playing,
    Path(player): Path<Uuid>,
) -> Result<StatusCode, Problem> {
    players::find(&app, player).await?;
    if !store::mute(&app.pool, caller.id, player, MOST_MUTES).await? {
        return Err(
            Code::TooManyMutes.because(format!("A player may mute {MOST_MUTES} others. Unmute one first."))
        );
    }
    app.sessions.refresh(caller.id).await;
    Ok(StatusCode::NO_CONTENT)
}

/// Unmute a player
#[utoipa::path(delete, path = "/v1/me/mutes/{player}", tag = "Me", params(("player" = Uuid, Path)),
    responses((status = 204, description = "Not muted")))]
async fn unmute_player(
    State(app): State<App>,
    caller: Playing,
    Path(player): Path<Uuid>,
) -> Result<StatusCode, Problem> {
    store::unmute(&app.pool, caller.id, player).await?;
    app.sessions.refresh(caller.id).await;
    Ok(StatusCode::NO_CONTENT)
}
