//! What a room's stream carries.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    result::MatchResult,
    room::{Invitee, Room, RoomPlayer, RoomStatus, SitterKind},
};
use crate::{GameEvent, LastDeal, Move, Time, View, daily::RoomDaily};

/// The `data` of a `snapshot`, `update`, `presence`, `deadline` or `talk` event.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum RoomFrame {
    Snapshot(Box<Room>),
    Update(Box<RoomUpdate>),
    Presence(Presence),
    Deadline(Deadline),
    Talk(Talk),
}

/// What one `seq` changed. Copying its members over the room, but for `events`, gives the new room.
/// The fish are paid after the last, so `settlement` is not among them.
#[derive(Serialize, ToSchema)]
pub struct RoomUpdate {
    pub seq: u32,
    pub events: Vec<AnyEvent>,
    pub status: RoomStatus,
    #[schema(required)]
    pub seat: Option<u8>,
    #[schema(required)]
    pub turn: Option<u32>,
    pub to_act: Vec<u8>,
    #[schema(required)]
    pub deadline: Option<Time>,
    #[schema(required)]
    pub paused_until: Option<Time>,
    pub legal: Vec<Move>,
    pub deals: u32,
    pub scores: Vec<i32>,
    pub net: Vec<i64>,
    pub pot: i64,
    #[schema(required)]
    pub view: Option<View>,
    /// This and the rest come only when they may have changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Vec<RoomPlayer>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invited: Option<Vec<Invitee>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moved_seq: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub buy_in: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Uuid>)]
    pub host: Option<Option<Uuid>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invite: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<LastDeal>)]
    pub last_deal: Option<Option<LastDeal>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Time>)]
    pub expires_at: Option<Option<Time>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<MatchResult>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub daily: Option<RoomDaily>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub void_reason: Option<String>,
}

/// The people who are at the table now.
#[derive(Serialize, ToSchema)]
#[schema(as = RoomPresence)]
pub struct Presence {
    pub connected: Vec<Uuid>,
}

/// The turn's clock, which is put back after an outage of the server.
#[derive(Serialize, ToSchema)]
#[schema(as = RoomDeadline)]
pub struct Deadline {
    #[schema(required)]
    pub deadline: Option<Time>,
    pub server_time: Time,
}

/// A line of table talk.
#[derive(Serialize, ToSchema)]
#[schema(as = RoomTalk)]
pub struct Talk {
    pub seat: u8,
    pub player: Uuid,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub kind: Option<SitterKind>,
    pub text: String,
    pub at: Time,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum AnyEvent {
    Room(RoomEvent),
    Game(GameEvent),
}

/// Something that happened to the room, apart from its game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomEvent {
    RoomOpened,
    PlayerSat { player: Uuid, name: String },
    PlayerLeft { player: Uuid, name: String },
    PlayerRemoved { player: Uuid, name: String },
    PlayerSeeded { player: Uuid, name: String },
    PlayerInvited { player: Uuid, name: String },
    InvitationDeclined { player: Uuid, name: String },
    InvitationWithdrawn { player: Uuid, name: String },
    InviteChanged,
    RoomStarted { dealer: u8 },
    TurnTimedOut { seat: u8 },
    HouseTookSeat { seat: u8 },
    PlayerResumed { seat: u8 },
    RoomPaused { until: Time },
    RoomUnpaused,
    RoomFinished,
    RoomVoided { reason: String },
}
