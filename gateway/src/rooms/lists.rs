//! Lists of rooms, which any engine gives.

use std::cmp::Reverse;

use mansfield_api::{
    admin::AdminRoomsQuery,
    me::Unseated,
    players::MatchesQuery,
    rooms::{self as api, RoomList, RoomSummary, RoomsQuery},
};
use mansfield_proto::engine::{ListRoomsRequest, ListRoomsResponse, RoomStatus, UnseatedRoom};
use mansfield_runtime::{clients::Engines, paging::page_size};
use uuid::Uuid;

use crate::{
    error::{Error, Result},
    identity::Caller,
    wire::{present, raw},
};

const ENDED: [i32; 2] = [RoomStatus::Finished as i32, RoomStatus::Void as i32];

pub async fn public(engines: &Engines, query: RoomsQuery) -> Result<RoomList> {
    let status = query.status.map(|status| match status {
        api::RoomStatus::Waiting => RoomStatus::Waiting,
        api::RoomStatus::Playing => RoomStatus::Playing,
        api::RoomStatus::Finished => RoomStatus::Finished,
        api::RoomStatus::Void => RoomStatus::Void,
    });
    let request = ListRoomsRequest {
        game: query.game.unwrap_or_default(),
        statuses: status.into_iter().map(Into::into).collect(),
        after: query.after.unwrap_or_default(),
        limit: query.limit.unwrap_or(0),
        ..ListRoomsRequest::default()
    };
    page(engines, request).await
}

/// A player's finished and void rooms. Only they are shown the private ones.
pub async fn history(engines: &Engines, player: Uuid, viewer: Uuid, query: MatchesQuery) -> Result<RoomList> {
    let request = ListRoomsRequest {
        game: query.game.unwrap_or_default(),
        statuses: ENDED.into(),
        player: player.to_string(),
        hidden: player == viewer,
        after: query.after.unwrap_or_default(),
        limit: page_size(query.limit),
        ..ListRoomsRequest::default()
    };
    page(engines, request).await
}

pub async fn for_operator(engines: &Engines, query: AdminRoomsQuery) -> Result<RoomList> {
    let request = ListRoomsRequest {
        game: query.game.unwrap_or_default(),
        statuses: if query.ended == Some(true) { ENDED.into() } else { Vec::new() },
        player: query.player.map(String::from).unwrap_or_default(),
        hidden: true,
        after: query.after.unwrap_or_default(),
        limit: page_size(query.limit),
        ..ListRoomsRequest::default()
    };
    page(engines, request).await
}

/// A player's unfinished rooms, with a seat and without.
pub async fn of_player(engines: &Engines, player: Uuid) -> Result<ListRoomsResponse> {
    let player = player.to_string();
    list(engines, ListRoomsRequest { player, hidden: true, unseated: true, limit: 200, ..Default::default() })
        .await
}

/// The slow rooms that wait for the caller, the most pressing first; then invitations; then the rest, newest first.
pub async fn of_caller(engines: &Engines, caller: &Caller) -> Result<RoomList> {
    let (listed, blocked) = (of_player(engines, caller.id).await?, caller.blocked());
    let unseated = listed.unseated.into_iter().filter(|room| is_shown(&blocked, room)).map(|room| room.json);
    let mut items = Vec::from_iter(listed.rooms.into_iter().map(|room| room.json).chain(unseated).map(raw));
    items.sort_by_cached_key(|json| {
        let room = serde_json::from_str::<RoomSummary>(json.get()).ok()?;
        let waits = waits_for(&room, caller.id);
        Some((!waits, room.deadline.filter(|_| waits), !invites(&room, caller.id), Reverse(room.id)))
    });
    Ok(RoomList { items, next: None })
}

/// The room, if it keeps the player a seat or is slow and waits for their move.
pub async fn waiting_for(engines: &Engines, player: Uuid, room: Uuid) -> Result<Option<RoomSummary>> {
    let (listed, id) = (of_player(engines, player).await?, room.to_string());
    let seated = listed.rooms.into_iter().map(|room| (room.id, room.json));
    let mut rooms = seated.chain(listed.unseated.into_iter().map(|room| (room.id, room.json)));
    let found = rooms.find(|room| room.0 == id).map(|room| raw(room.1));
    let room = found.and_then(|json| serde_json::from_str::<RoomSummary>(json.get()).ok());
    Ok(room.filter(|room| invites(room, player) || waits_for(room, player)))
}

fn invites(room: &RoomSummary, player: Uuid) -> bool {
    room.invited.iter().any(|invitee| invitee.id == player)
}

fn waits_for(room: &RoomSummary, player: Uuid) -> bool {
    room.players.iter().any(|it| it.id == player && room.to_act.contains(&it.seat))
}

pub fn unseated(player: Uuid, blocked: &[Uuid], rooms: &[UnseatedRoom]) -> Unseated {
    let mut unseated = Unseated::default();
    for room in rooms.iter().filter(|room| is_shown(blocked, room)) {
        let is_host = room.host.parse() == Ok(player);
        if is_host { &mut unseated.hosting } else { &mut unseated.invitations }
            .extend(room.id.parse::<Uuid>());
    }
    unseated
}

/// To a host who is blocked, their invitation just stays unanswered.
fn is_shown(blocked: &[Uuid], room: &UnseatedRoom) -> bool {
    !room.host.parse().is_ok_and(|host| blocked.contains(&host))
}

pub async fn waiting_of_player(engines: &Engines, player: Uuid) -> Result<Vec<Uuid>> {
    let (player, statuses) = (player.to_string(), vec![RoomStatus::Waiting.into()]);
    let listed =
        list(engines, ListRoomsRequest { player, statuses, hidden: true, ..Default::default() }).await?;
    Ok(listed.rooms.iter().filter_map(|room| room.id.parse().ok()).collect())
}

/// Their unfinished tries at the daily deal.
pub async fn daily_of_player(engines: &Engines, player: Uuid) -> Result<Vec<String>> {
    let is_daily =
        |json: &[u8]| serde_json::from_slice(json).is_ok_and(|room: RoomSummary| room.daily.is_some());
    let rooms = of_player(engines, player).await?.rooms.into_iter();
    Ok(rooms.filter(|room| is_daily(&room.json)).map(|room| room.id).collect())
}

async fn list(engines: &Engines, request: ListRoomsRequest) -> Result<ListRoomsResponse> {
    let mut listed = engines.list_rooms(&request).await?;
    Error::unless(listed.refusal.take()).and(Ok(listed))
}

async fn page(engines: &Engines, request: ListRoomsRequest) -> Result<RoomList> {
    let listed = list(engines, request).await?;
    let items = listed.rooms.into_iter().map(|room| raw(room.json));
    Ok(RoomList { items: items.collect(), next: present(listed.next) })
}
