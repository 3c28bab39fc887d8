//! Opening rooms, finding them, and inviting to them.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::room::{RoomStatus, RoomSummary};
use crate::{BotLevel, GameOptions};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"game": "cassino", "seats": 2, "stake": 10, "bots": 1})))]
pub struct NewRoom {
    pub game: String,
    pub seats: u32,
    pub stake: i64,
    pub options: Option<GameOptions>,
    /// Seats to give to the house.
    pub bots: Option<u32>,
    pub bot_level: Option<BotLevel>,
    /// Unlisted, unrated, and open only to those with its invite.
    pub private: Option<bool>,
    /// For counters, not fish; unrated, and with advice.
    pub practice: Option<bool>,
    /// From 5 to 604,800; 60 by default. From 3,600 the room is slow, and is played over many visits.
    pub turn_seconds: Option<u32>,
    /// The creator's seat. Without it, it is cut for.
    pub seat: Option<u32>,
    /// The creator's addition to the shuffle.
    pub seed: Option<String>,
    /// False turns table talk off.
    pub talk: Option<bool>,
    /// Players for whom seats are kept. It makes the room private.
    pub invited: Option<Vec<Uuid>>,
    /// False hosts without playing. It makes the room private.
    pub sit: Option<bool>,
    /// How long the room waits to fill: from 1 to 1,209,600. By default 30 minutes, or 7 days for a slow room with `invited`.
    pub wait_seconds: Option<u32>,
    /// One that the caller is a member of. The room is private, the members are shown it, and it counts in the club's standings.
    pub club: Option<Uuid>,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct RoomsQuery {
    pub game: Option<String>,
    /// Without it, rooms that are waiting or playing.
    pub status: Option<RoomStatus>,
    /// The `next` of the page before.
    pub after: Option<String>,
    /// Rooms on a page: 50 by default, and at most 200.
    pub limit: Option<u32>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct RoomList {
    // As an engine stored them, so that a later release's members pass through.
    #[schema(value_type = Vec<RoomSummary>)]
    pub items: Vec<Box<RawValue>>,
    #[schema(required)]
    pub next: Option<String>,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct InviteQuery {
    /// A private room's invite, for a caller who has no seat in it.
    pub invite: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Invitation {
    /// Opens the room in the card room.
    pub url: String,
    /// The same as a QR code.
    pub qr_svg: String,
}
