//! `/v1/rooms/{id}` itself, and its `/moves` and `/talk`.

use axum::response::{IntoResponse, NoContent, Response};
use mansfield_api::rooms::{NewMove, NewTalk, Room, RoomQuery};
use tokio::time::timeout;
use uuid::Uuid;

use crate::{
    error::Result,
    http::{Body, Path, Query, RawJson, headers::Minimal},
    identity::Caller,
    limits::{Address, check_wait},
    link::Backlog,
    rooms::follow::Follower,
    routes::{
        app::App,
        callers::{Moving, Playing},
    },
};

/// Look at a room
#[utoipa::path(get, path = "/v1/rooms/{id}", tag = "Rooms", params(("id" = Uuid, Path), RoomQuery),
    responses((status = 200, description = "The room, as the caller may see it", body = Room)))]
pub async fn get_room(
    app: App,
    caller: Caller,
    address: Address,
    Path(id): Path<Uuid>,
    Query(RoomQuery { wait, invite }): Query<RoomQuery>,
) -> Result<RawJson> {
    if let Some(seconds @ 1..) = wait {
        let patience = check_wait(seconds)?;
        let _permit = app.streams.open(caller.id, address)?;
        let waiting =
            Box::pin(Follower::new(&app.links, Backlog::new(), id, &caller, invite.clone()).wait_for_turn());
        timeout(patience, waiting).await.unwrap_or(Ok(()))?;
    }
    app.rooms.look(id, &caller, invite).await.map(RawJson)
}

/// Make a move
///
/// Answered once the move is committed. The same move at the same `turn` is safe to send again, and is applied once.
#[utoipa::path(post, path = "/v1/rooms/{id}/moves", tag = "Rooms", request_body = NewMove,
    params(("id" = Uuid, Path), ("Prefer" = Option<String>, Header, description = "`return=minimal` asks for a 204")),
    responses(
        (status = 200, description = "The room after the move", body = Room),
        (status = 204, description = "The move is made, and the caller reads the result on a stream")))]
pub async fn make_move(
    app: App,
    caller: Moving,
    Path(id): Path<Uuid>,
    Minimal(quiet): Minimal,
    Body(made): Body<NewMove>,
) -> Result<Response> {
    let room = app.rooms.play(id, &caller, made, quiet).await?;
    Ok(if quiet { NoContent.into_response() } else { RawJson(room).into_response() })
}

/// Say something to the table
///
/// The seated hear it on the room's stream. It is kept for a day, so that they can report it.
#[utoipa::path(post, path = "/v1/rooms/{id}/talk", tag = "Rooms", params(("id" = Uuid, Path)), request_body = NewTalk,
    responses((status = 204, description = "Said")))]
pub async fn talk(
    app: App,
    caller: Playing,
    Path(id): Path<Uuid>,
    Body(talk): Body<NewTalk>,
) -> Result<NoContent> {
    app.rooms.say(id, &caller, talk.text).await.and(Ok(NoContent))
}
