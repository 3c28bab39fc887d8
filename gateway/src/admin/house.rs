//! The operator's view of the whole house.

use axum::{Json, extract::State};
use http::StatusCode;
use mansfield_proto::engine::{
    Command, GetShardMapRequest, ListRoomsRequest, RoomStatus, Void, command::Kind,
};
use mansfield_runtime::{
    audit::{self, Report, Services},
    engines,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::{
    OperatorReason, check_reason,
    log::{Act, logged},
};
use crate::{
    app::App,
    http::{Body, Path, Query, RequestId},
    identity::Operator,
    problem::Problem,
    rooms::{self, RoomList},
    tickets::{self, Queues},
    wire::page_size,
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(admin_audit))
        .routes(routes!(admin_list_rooms))
        .routes(routes!(admin_void_room))
        .routes(routes!(admin_list_queues))
        .routes(routes!(admin_list_engines))
}

#[derive(Serialize, ToSchema)]
struct Audit {
    ok: bool,
    /// When the books are right, `in_wallets` plus `held`.
    minted: i64,
    /// The house's included.
    in_wallets: i64,
    /// Pots included.
    held: i64,
    /// Settlements that the engines have still to deliver.
    pending_settlements: u32,
    problems: Vec<String>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct RoomsQuery {
    game: Option<String>,
    /// Only this player's rooms.
    player: Option<Uuid>,
    /// List finished and void rooms, in place of live ones.
    ended: Option<bool>,
    /// The `next` of the page before.
    after: Option<String>,
    /// 50 by default, and at most 200.
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct Engines {
    items: Vec<Engine>,
    /// Shards that no engine has just now, whose rooms are waiting.
    unowned_shards: usize,
}

#[derive(Serialize, ToSchema)]
struct Engine {
    id: String,
    url: String,
    shards: u32,
    live_rooms: u32,
}

/// Audit the books
///
/// Checks every balance against its entries, and every purse against the live rooms and tickets. It is
/// safe during play, and takes as long as reading the whole ledger.
#[utoipa::path(get, path = "/v1/admin/audit", tag = "Admin",
    responses((status = 200, description = "The findings", body = Audit)))]
async fn admin_audit(State(app): State<App>, _: Operator) -> Result<Json<Audit>, Problem> {
    let services = Services { ledger: &app.ledger, matchmaking: &app.matchmaking, engine: &app.engines.any };
    let Report { ok, minted, in_wallets, held, pending_settlements, problems } =
        audit::audit(&services).await?;
    Ok(Json(Audit { ok, minted, in_wallets, held, pending_settlements, problems }))
}

/// List rooms, private ones too
#[utoipa::path(get, path = "/v1/admin/rooms", tag = "Admin", params(RoomsQuery),
    responses((status = 200, description = "A page of rooms, newest first", body = RoomList)))]
async fn admin_list_rooms(
    State(app): State<App>,
    _: Operator,
    Query(query): Query<RoomsQuery>,
) -> Result<Json<RoomList>, Problem> {
    let ended = [RoomStatus::Finished.into(), RoomStatus::Void.into()];
    let request = ListRoomsRequest {
        game: query.game.unwrap_or_default(),
        statuses: if query.ended == Some(true) { ended.into() } else { Vec::new() },
        player: query.player.map(String::from).unwrap_or_default(),
        hidden: true,
        ended_since: None,
        after: query.after.unwrap_or_default(),
        limit: page_size(query.limit),
    };
    rooms::list(&app, request).await.map(Json)
}

/// Void a room
///
/// Finished deals stand, the unfinished one never happened, a carried pot is shared equally, and the
/// buy-ins go home.
#[utoipa::path(post, path = "/v1/admin/rooms/{id}/void", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = OperatorReason, responses((status = 204, description = "The room is void")))]
async fn admin_void_room(
    State(app): State<App>,
    Operator(by): Operator,
    RequestId(id): RequestId,
    Path(room): Path<Uuid>,
    Body(OperatorReason { reason }): Body<OperatorReason>,
) -> Result<StatusCode, Problem> {
    let reason = check_reason(&reason)?;
    let command = Command { kind: Some(Kind::Void(Void { reason: reason.into() })), ..Default::default() };
    let voiding = async { Ok(app.engines.act(room, command).await?) };
    logged(&app, Act { id, by, name: "void_room", target: room, amount: None, reason }, voiding).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List the queues
#[utoipa::path(get, path = "/v1/admin/queues", tag = "Admin",
    responses((status = 200, description = "The queues that have a waiting ticket", body = Queues)))]
async fn admin_list_queues(State(app): State<App>, _: Operator) -> Result<Json<Queues>, Problem> {
    tickets::queues(&app).await.map(Json)
}

/// List the engines
#[utoipa::path(get, path = "/v1/admin/engines", tag = "Admin",
    responses((status = 200, description = "The living engines and their shares", body = Engines)))]
async fn admin_list_engines(State(app): State<App>, _: Operator) -> Result<Json<Engines>, Problem> {
    let map = app
        .engines
        .any
        .call(|wire| async { engines::client(wire).get_shard_map(GetShardMapRequest {}).await });
    let map = map.await?;
    let items = map.engines.into_iter().map(|it| Engine {
        id: it.id,
        url: it.url,
        shards: it.shards,
        live_rooms: it.live_rooms,
    });
    let unowned_shards = map.shards.iter().filter(|shard| shard.owner_url.is_empty()).count();
    Ok(Json(Engines { items: items.collect(), unowned_shards }))
}
