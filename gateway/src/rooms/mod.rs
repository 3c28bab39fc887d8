//! The routes of rooms. What an engine answers is passed on unparsed; `schema` describes it.

mod afterwards;
mod codes;
mod counsel;
mod hosting;
mod lobby;
mod my_events;
mod playing;
pub mod schema;
mod seats;
mod sse;
mod stream;

use mansfield_proto::engine::{Command, command::Kind};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

pub use self::{
    codes::CODES,
    lobby::{RoomList, list},
};
use crate::{app::App, http::RawJson, identity::Caller, problem::Problem};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(lobby::create_room, lobby::list_rooms))
        .routes(routes!(lobby::get_invitation))
        .routes(routes!(seats::take_seat))
        .routes(routes!(seats::set_seed))
        .routes(routes!(seats::leave_seat))
        .routes(routes!(seats::resume_seat))
        .routes(routes!(hosting::start_room))
        .routes(routes!(hosting::remove_player))
        .routes(routes!(hosting::pause_room, hosting::unpause_room))
        .routes(routes!(playing::get_room))
        .routes(routes!(playing::make_move))
        .routes(routes!(playing::talk))
        .routes(routes!(stream::follow_room))
        .routes(routes!(afterwards::get_record))
        .routes(routes!(afterwards::get_steps))
        .routes(routes!(afterwards::rematch))
        .routes(routes!(counsel::get_advice))
        .routes(routes!(counsel::get_review))
        .routes(routes!(my_events::follow_me))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Invited {
    /// A private room's invite, for a caller who has no seat in it.
    invite: Option<String>,
}

async fn ask(
    app: &App,
    room: Uuid,
    caller: &Caller,
    invite: Option<String>,
    kind: Kind,
) -> Result<RawJson, Problem> {
    let (caller, invite) = (Some(caller.player()), invite.unwrap_or_default());
    Ok(RawJson(
        app.links.ask(room, Command { caller, invite, kind: Some(kind), ..Command::default() }).await?,
    ))
}

/// For the few routes that need to read what the engine answered.
fn read<'a, Part: Deserialize<'a>>(answer: &'a RawJson) -> Result<Part, Problem> {
    serde_json::from_slice(&answer.0)
        .map_err(|error| Problem::internal(format_args!("{:?}", error.classify())))
}
