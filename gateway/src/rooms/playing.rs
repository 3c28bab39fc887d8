//! At the table: looking, waiting, moving and talking.

use std::time::Duration;

use axum::{
    extract::State,
    response::{IntoResponse, Response},
};
use http::StatusCode;
use mansfield_proto::{
    common::Refusal,
    engine::{self, Frame, Look, Play, RoomStatus, Say, command::Kind},
};
use serde::Deserialize;
use serde_json::value::RawValue;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{ask, schema::Room};
use crate::{
    app::App,
    games::Move,
    http::{Body, Minimal, Path, Query, RawJson},
    identity::{Caller, Moving, Playing},
    limits::Policy,
    link::Watch,
    problem::{Code, Problem},
};

const LONGEST_WAIT_SECONDS: u32 = 300;
/// Far above the longest real move, a capture of 39 cards.
const LARGEST_MOVE_BYTES: usize = 4096;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Looking {
    /// Holds the answer, for up to this many seconds, until it is the caller's turn or the room is over.
    #[param(maximum = 300)]
    wait: Option<u32>,
    /// A private room's invite, for a caller who has no seat in it.
    invite: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"turn": 0, "move": {"type": "trail", "card": "9C"}})))]
pub struct NewMove {
    /// The room's `turn`: how many moves the seat has made.
    turn: u32,
    #[serde(rename = "move")]
    #[schema(value_type = Move)]
    made: Box<RawValue>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"text": "Well played."})))]
pub struct NewTalk {
    /// One line, of up to 280 characters.
    text: String,
}

/// Look at a room
#[utoipa::path(get, path = "/v1/rooms/{id}", tag = "Rooms", params(("id" = Uuid, Path), Looking),
    responses((status = 200, description = "The room, as the caller may see it", body = Room)))]
pub async fn get_room(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Uuid>,
    Query(looking): Query<Looking>,
) -> Result<RawJson, Problem> {
    match looking.wait.unwrap_or(0) {
        0 => {}
        seconds @ ..=LONGEST_WAIT_SECONDS => {
            Box::pin(wait_for_turn(&app, id, &caller, looking.invite.clone(), seconds)).await?
        }
        _ => {
            return Err(
                Code::InvalidQuery.because(format!("`wait` may be at most {LONGEST_WAIT_SECONDS} seconds."))
            );
        }
    }
    ask(&app, id, &caller, looking.invite, Kind::Look(Look {})).await
}

async fn wait_for_turn(
    app: &App,
    room: Uuid,
    caller: &Caller,
    invite: Option<String>,
    seconds: u32,
) -> Result<(), Problem> {
    let _permit = app.streams.open(caller.id)?;
    let request = engine::Watch { after: None, brief: true, present: true };
    let mut watch = Watch::new(&app.links, room, caller.player(), invite.unwrap_or_default(), request);
    let is_time = |frames: &[Frame]| {
        let mut briefs = frames.iter().filter_map(|frame| frame.brief);
        briefs.any(|brief| brief.my_turn || matches!(brief.status(), RoomStatus::Finished | RoomStatus::Void))
    };
    let waiting = async {
        let mut frames = Some(watch.attach().await?);
        while frames.is_some_and(|frames| !is_time(&frames)) {
            frames = watch.next().await;
        }
        Ok::<_, Refusal>(())
    };
    let ended = caller.ended();
    match ended.run_until_cancelled(tokio::time::timeout(Duration::from_secs(seconds.into()), waiting)).await
    {
        None if !app.closing.is_cancelled() => Err(Code::InvalidToken.into()),
        Some(Ok(Err(refusal))) => Err(refusal.into()),
        _ => Ok(()),
    }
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
    State(app): State<App>,
    caller: Moving,
    Path(id): Path<Uuid>,
    Minimal(quiet): Minimal,
    Body(NewMove { turn, made }): Body<NewMove>,
) -> Result<Response, Problem> {
    if made.get().len() > LARGEST_MOVE_BYTES {
        return Err(Code::InvalidMember.because(format!("`move` may be at most {LARGEST_MOVE_BYTES} bytes.")));
    }
    let play = Play { turn, move_json: Box::<str>::from(made).into(), quiet };
    let room = ask(&app, id, &caller, None, Kind::Play(play)).await?;
    Ok(if quiet { StatusCode::NO_CONTENT.into_response() } else { room.into_response() })
}

/// Say something to the table
///
/// The seated hear it on the room's stream. It is not stored.
#[utoipa::path(post, path = "/v1/rooms/{id}/talk", tag = "Rooms", params(("id" = Uuid, Path)), request_body = NewTalk,
    responses((status = 204, description = "Said")))]
pub async fn talk(
    State(app): State<App>,
    caller: Playing,
    Path(id): Path<Uuid>,
    Body(NewTalk { text }): Body<NewTalk>,
) -> Result<StatusCode, Problem> {
    if !app.settings.table_talk.is_on() {
        return Err(Refusal::forbidden("talk_off", "The operator has turned table talk off.").into());
    }
    app.limits.charge(Policy::Talk, caller.id).await?;
    ask(&app, id, &caller, None, Kind::Say(Say { text })).await?;
    Ok(StatusCode::NO_CONTENT)
}
