//! A room's event stream.

use axum::{
    extract::State,
    response::{IntoResponse, Response},
};
use http::{HeaderMap, StatusCode};
use mansfield_proto::engine::{self, Frame, FrameKind};
use uuid::Uuid;

use super::{Invited, schema::RoomFrame, sse};
use crate::{
    app::App,
    http::{Path, Query},
    identity::Caller,
    link::Watch,
    problem::Problem,
};

/// Follow a room
///
/// Server-sent events. It opens with `snapshot`, or resumes after `Last-Event-ID`, on any gateway. Then
/// comes one `update` for each `seq`, with no gaps, until the room is over. `presence`, `deadline` and
/// `talk` have no id. If it ends while the room goes on, connect again.
#[utoipa::path(get, path = "/v1/rooms/{id}/events", tag = "Rooms",
    params(("id" = Uuid, Path), Invited, ("Last-Event-ID" = Option<String>, Header, description = "The last `id` read")),
    responses(
        (status = 200, description = "The stream; each `data` is one of these", body = RoomFrame, content_type = "text/event-stream"),
        (status = 204, description = "The room is over, and its last update has been read")))]
pub async fn follow_room(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Uuid>,
    Query(invited): Query<Invited>,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let permit = app.streams.open(caller.id)?;
    let after = headers.get("last-event-id").and_then(|id| id.to_str().ok()?.trim().parse().ok());
    let request = engine::Watch { after, brief: false, present: true };
    let mut watch = Watch::new(&app.links, id, caller.player(), invited.invite.unwrap_or_default(), request);
    let first = Box::pin(watch.attach()).await?;
    if first.is_empty() && watch.is_over() {
        // The standard's way to tell an EventSource to stop reconnecting.
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    let first = written(first, &caller);
    let rest = futures_util::stream::unfold((watch, caller.clone()), async |(mut watch, caller)| {
        loop {
            let chunk = written(watch.next().await?, &caller);
            if !chunk.is_empty() {
                return Some((chunk, (watch, caller)));
            }
        }
    });
    Ok(sse::respond(caller, permit, first, rest))
}

fn written(frames: Vec<Frame>, caller: &Caller) -> Vec<u8> {
    let mut out = Vec::new();
    for frame in frames {
        let (id, event) = match frame.kind() {
            FrameKind::Snapshot => (Some(frame.seq), "snapshot"),
            FrameKind::Update => (Some(frame.seq), "update"),
            FrameKind::Presence => (None, "presence"),
            FrameKind::Deadline => (None, "deadline"),
            FrameKind::Talk if !frame.speaker.parse().is_ok_and(|speaker| caller.has_muted(speaker)) => {
                (None, "talk")
            }
            FrameKind::Talk | FrameKind::Brief | FrameKind::Unspecified => continue,
        };
        sse::write(&mut out, id, event, &frame.json);
    }
    out
}
