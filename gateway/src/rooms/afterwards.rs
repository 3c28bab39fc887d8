//! When a room is over: its record, and another match.

use axum::extract::State;
use mansfield_proto::{
    common::Refusal,
    engine::{GetRecord, Look, Open, Sit, command::Kind},
};
use mansfield_runtime::clock;
use serde::Deserialize;
use serde_json::value::RawValue;
use time::OffsetDateTime;
use uuid::{Builder, Uuid};

use super::{
    Invited, ask,
    lobby::open_room,
    read,
    schema::{Record, Room, RoomStatus, Step},
};
use crate::{
    app::App,
    http::{Path, Query, RawJson},
    identity::{Caller, Playing},
    limits::Policy,
    problem::Problem,
};

/// A rematch that was deserted gives way to another, this many times.
const MOST_REMATCHES: u8 = 8;

/// Get the record
///
/// Every pack and move, with the shuffle's proof, once the room is over. `mansfield replay` reads it.
#[utoipa::path(get, path = "/v1/rooms/{id}/record", tag = "Rooms", params(("id" = Uuid, Path), Invited),
    responses((status = 200, description = "The record", body = Record)))]
pub async fn get_record(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Uuid>,
    Query(invited): Query<Invited>,
) -> Result<RawJson, Problem> {
    ask(&app, id, &caller, invited.invite, Kind::GetRecord(GetRecord { steps: false })).await
}

/// Get the record step by step
///
/// For a replay viewer: the opening and then each move, with all cards up.
#[utoipa::path(get, path = "/v1/rooms/{id}/record/steps", tag = "Rooms", params(("id" = Uuid, Path), Invited),
    responses((status = 200, description = "The steps", body = Vec<Step>)))]
pub async fn get_steps(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Uuid>,
    Query(invited): Query<Invited>,
) -> Result<RawJson, Problem> {
    app.limits.charge(Policy::Advice, caller.id).await?;
    ask(&app, id, &caller, invited.invite, Kind::GetRecord(GetRecord { steps: true })).await
}

#[derive(Deserialize)]
struct Played {
    game: String,
    status: RoomStatus,
    seats: u32,
    stake: i64,
    options: Box<RawValue>,
    turn_seconds: u32,
    practice: bool,
    talk: bool,
    seat: Option<u32>,
    players: Vec<Sitter>,
    #[serde(with = "time::serde::rfc3339::option")]
    ended_at: Option<OffsetDateTime>,
}

#[derive(Deserialize)]
struct Sitter {
    level: Option<String>,
}

/// Play again
///
/// The first of a room's players to ask opens a private room on the same terms, and the others who ask
/// join it, each in the same seat.
#[utoipa::path(post, path = "/v1/rooms/{id}/rematch", tag = "Rooms", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The new room, with the caller seated", body = Room)))]
pub async fn rematch(
    State(app): State<App>,
    caller: Playing,
    Path(id): Path<Uuid>,
) -> Result<RawJson, Problem> {
    let old: Played = read(&ask(&app, id, &caller, None, Kind::Look(Look {})).await?)?;
    let seat = old.seat.ok_or_else(|| Refusal::forbidden("not_seated", "You had no seat in this room."))?;
    let ended_at =
        old.ended_at.ok_or_else(|| Refusal::conflict("room_not_over", "Finish this match first."))?;
    let levels: Vec<_> = old.players.into_iter().filter_map(|player| player.level).collect();
    for attempt in 0..MOST_REMATCHES {
        // Every gateway derives the same id and invite, so the players meet with nothing stored.
        let derived = app.digest("rematch", &[id.as_bytes(), &[attempt]]);
        let (random, invite) = derived.split_first_chunk().unwrap_or((&[0; 10], &[]));
        let next = Builder::from_unix_timestamp_millis(clock::to_ms(ended_at) as u64, random).into_uuid();
        let invite = hex::encode(&invite[..12]);
        let open = Open {
            game: old.game.clone(),
            seats: old.seats,
            stake: old.stake,
            options_json: Some(old.options.get().to_owned()),
            bots: levels.len() as u32,
            bot_level: levels.first().cloned().unwrap_or_default(),
            private: true,
            practice: old.practice,
            turn_seconds: Some(old.turn_seconds),
            seat: Some(seat),
            invite: invite.clone(),
            no_talk: !old.talk,
            ..Open::default()
        };
        match open_room(&app, next, &caller, open).await {
            Err(problem) if problem.code != "room_exists" => return Err(problem),
            _ => {}
        }
        let sit = |seat| {
            ask(&app, next, &caller, Some(invite.clone()), Kind::Sit(Sit { seat, seed: String::new() }))
        };
        let seated = match sit(Some(seat)).await {
            Err(problem) if problem.code == "seat_taken" => sit(None).await,
            seated => seated,
        };
        match seated {
            Ok(room)
                if matches!(read::<Played>(&room)?.status, RoomStatus::Waiting | RoomStatus::Playing) =>
            {
                app.wake(caller.id);
                return Ok(room);
            }
            Err(problem) if problem.code != "room_over" => return Err(problem),
            _ => {}
        }
    }
    Err(Refusal::conflict("room_over", "This room has had all its rematches. Open a new one.").into())
}
