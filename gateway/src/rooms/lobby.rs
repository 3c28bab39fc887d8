//! Making rooms, finding them, and inviting to them.

use axum::{Json, extract::State};
use http::{HeaderMap, StatusCode, header};
use mansfield_proto::engine::{self, ListRoomsRequest, Look, Open, command::Kind};
use mansfield_runtime::engines;
use qrcode::{EcLevel, QrCode, render::svg};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{
    Invited, ask, read,
    schema::{BotLevel, Room, RoomStatus, RoomSummary},
};
use crate::{
    app::App,
    games::GameOptions,
    http::{Body, Path, Query, RawJson, RequestId},
    identity::{Caller, Playing},
    problem::{Code, Problem},
    wire::{present, raw},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"game": "cassino", "seats": 2, "stake": 10, "bots": 1})))]
pub struct NewRoom {
    game: String,
    seats: u32,
    stake: i64,
    #[schema(value_type = Option<GameOptions>)]
    options: Option<Box<RawValue>>,
    /// Seats to give to the house.
    bots: Option<u32>,
    bot_level: Option<BotLevel>,
    /// Unlisted, unrated, and open only to those with its invite.
    private: Option<bool>,
    /// For counters, not fish; unrated, and with advice.
    practice: Option<bool>,
    /// From 5 to 86,400; 60 by default.
    turn_seconds: Option<u32>,
    /// The creator's seat. Without it, it is cut for.
    seat: Option<u32>,
    /// The creator's addition to the shuffle.
    seed: Option<String>,
    /// False turns table talk off.
    talk: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Search {
    game: Option<String>,
    /// Without it, rooms that are waiting or playing.
    status: Option<RoomStatus>,
    /// The `next` of the page before.
    after: Option<String>,
    /// Rooms on a page: 50 by default, and at most 200.
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct RoomList {
    #[schema(value_type = Vec<RoomSummary>)]
    items: Vec<Box<RawValue>>,
    #[schema(required)]
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Invitation {
    /// Opens the room in the card room.
    url: String,
    /// The same as a QR code.
    qr_svg: String,
}

/// Open a room
///
/// Seats its creator and holds the buy-in. The match starts when the room is full.
#[utoipa::path(post, path = "/v1/rooms", tag = "Rooms", request_body = NewRoom,
    responses((status = 201, description = "The room", body = Room)))]
pub async fn create_room(
    State(app): State<App>,
    caller: Playing,
    RequestId(id): RequestId,
    Body(room): Body<NewRoom>,
) -> Result<(StatusCode, RawJson), Problem> {
    let open = Open {
        game: room.game,
        seats: room.seats,
        stake: room.stake,
        options_json: room.options.map(|options| options.get().to_owned()),
        bots: room.bots.unwrap_or(0),
        bot_level: room.bot_level.map(BotLevel::word).unwrap_or_default().to_owned(),
        private: room.private.unwrap_or(false),
        practice: room.practice.unwrap_or(false),
        turn_seconds: room.turn_seconds,
        seat: room.seat,
        seed: room.seed.unwrap_or_default(),
        no_talk: room.talk == Some(false),
        ..Open::default()
    };
    Ok((StatusCode::CREATED, open_room(&app, id, &caller, open).await?))
}

pub(super) async fn open_room(
    app: &App,
    id: Uuid,
    caller: &Caller,
    mut open: Open,
) -> Result<RawJson, Problem> {
    app.check_stake(open.stake)?;
    open.no_talk |= !app.settings.table_talk.is_on();
    let room = ask(app, id, caller, None, Kind::Open(open)).await?;
    app.wake(caller.id);
    Ok(room)
}

/// List public rooms
///
/// Newest first.
#[utoipa::path(get, path = "/v1/rooms", tag = "Rooms", params(Search),
    responses((status = 200, description = "A page of rooms", body = RoomList)))]
pub async fn list_rooms(
    State(app): State<App>,
    _: Caller,
    Query(search): Query<Search>,
) -> Result<Json<RoomList>, Problem> {
    let request = ListRoomsRequest {
        game: search.game.unwrap_or_default(),
        statuses: search.status.into_iter().map(|status| engine::RoomStatus::from(status).into()).collect(),
        after: search.after.unwrap_or_default(),
        limit: search.limit.unwrap_or(0),
        ..ListRoomsRequest::default()
    };
    list(&app, request).await.map(Json)
}

pub async fn list(app: &App, request: ListRoomsRequest) -> Result<RoomList, Problem> {
    let listed = find(app, request).await?;
    Ok(RoomList {
        items: listed.rooms.into_iter().map(|room| raw(room.json)).collect(),
        next: present(listed.next),
    })
}

pub(super) async fn find(app: &App, request: ListRoomsRequest) -> Result<engine::ListRoomsResponse, Problem> {
    let request = &request;
    let mut listed = app
        .engines
        .any
        .call(|wire| async { engines::client(wire).list_rooms(request.clone()).await })
        .await?;
    Problem::unless(listed.refusal.take())?;
    Ok(listed)
}

/// Get a link to a room
#[utoipa::path(get, path = "/v1/rooms/{id}/invitation", tag = "Rooms", params(("id" = Uuid, Path), Invited),
    responses((status = 200, description = "The link", body = Invitation)))]
pub async fn get_invitation(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Uuid>,
    Query(invited): Query<Invited>,
    headers: HeaderMap,
) -> Result<Json<Invitation>, Problem> {
    #[derive(Deserialize)]
    struct Door {
        private: bool,
        invite: Option<String>,
    }
    let door: Door = read(&ask(&app, id, &caller, invited.invite.clone(), Kind::Look(Look {})).await?)?;
    let invite = door.invite.or(invited.invite).filter(|_| door.private);
    let query = invite.map(|invite| format!("?invite={invite}")).unwrap_or_default();
    let host =
        headers.get(header::HOST).and_then(|host| http::uri::Authority::try_from(host.as_bytes()).ok());
    let origin =
        app.settings.public_url.clone().or(host.map(|host| format!("http://{host}"))).unwrap_or_default();
    let url = format!("{}/#/rooms/{id}{query}", origin.trim_end_matches('/'));
    let code = QrCode::with_error_correction_level(&url, EcLevel::M)
        .map_err(|_| Code::InvalidQuery.because("The Host header is too long for a link."))?;
    Ok(Json(Invitation { qr_svg: code.render::<svg::Color<'_>>().build(), url }))
}
