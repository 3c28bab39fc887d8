//! A room, whole and in a list.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::result::MatchResult;
use crate::{BotLevel, GameOptions, LastDeal, Move, Time, View, daily::RoomDaily, tournaments::Fixture};

/// A room, as the caller may see it.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Room {
    pub id: Uuid,
    pub game: String,
    pub status: RoomStatus,
    /// The number of the room's last update.
    pub seq: u32,
    pub seats: u8,
    pub stake: i64,
    pub buy_in: i64,
    pub options: GameOptions,
    pub turn_seconds: u32,
    pub private: bool,
    pub practice: bool,
    pub talk: bool,
    /// Only in a try at the daily deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub daily: Option<RoomDaily>,
    /// The SHA-256 of the shuffle's secret.
    pub commitment: String,
    pub settlement: Settlement,
    /// Null in a room that matchmaking made. A host need not be among the `players`.
    #[schema(required)]
    pub host: Option<Uuid>,
    /// Of a private room, for its host and those seated.
    #[schema(required)]
    pub invite: Option<String>,
    /// A tournament's room is played for points: `practice` is true, but there is no advice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub tournament: Option<Fixture>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub club: Option<Uuid>,
    pub players: Vec<RoomPlayer>,
    /// Those for whom a seat is still kept.
    #[serde(default)]
    pub invited: Vec<Invitee>,
    /// Null for a spectator. A seat that was not chosen is cut for at the start, and may change then.
    #[schema(required)]
    pub seat: Option<u8>,
    /// How many moves the caller's seat has made. A move quotes it.
    #[schema(required)]
    pub turn: Option<u32>,
    /// In a slow room, the `seq` of the caller's own last move, or 0. Resume the stream from it for what happened meanwhile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub moved_seq: Option<u32>,
    pub to_act: Vec<u8>,
    /// When the house will play the turn.
    #[schema(required)]
    pub deadline: Option<Time>,
    #[schema(required)]
    pub paused_until: Option<Time>,
    pub server_time: Time,
    /// The caller's moves, each ready to post.
    pub legal: Vec<Move>,
    /// Deals completed.
    pub deals: u32,
    pub scores: Vec<i32>,
    /// Fish received less fish paid, by seat.
    pub net: Vec<i64>,
    pub pot: i64,
    /// Null before the start, and in a void room.
    #[schema(required)]
    pub view: Option<View>,
    #[schema(required)]
    pub last_deal: Option<LastDeal>,
    pub created_at: Time,
    /// When a waiting room gives up, and returns its buy-ins.
    #[schema(required)]
    pub expires_at: Option<Time>,
    #[schema(required)]
    pub ended_at: Option<Time>,
    /// Null unless the match is finished.
    #[schema(required)]
    pub result: Option<MatchResult>,
    #[schema(required)]
    pub void_reason: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct RoomPlayer {
    pub seat: u8,
    pub id: Uuid,
    pub name: String,
    /// As they were on sitting down. A person who sat down under release 0.1.0 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub kind: Option<SitterKind>,
    /// One of the house's players.
    pub bot: bool,
    #[schema(required)]
    pub level: Option<BotLevel>,
    /// An account that a program plays.
    pub bot_account: bool,
    pub chose_seat: bool,
    pub seeded: bool,
    pub played_by_house: bool,
    /// In a tournament: the house made the seat's first move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_show: bool,
    /// Only in the room itself; on a stream, `presence` keeps it up to date.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub connected: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Invitee {
    pub id: Uuid,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub kind: Option<SitterKind>,
}

/// Only an account's name is its own: a guest or a partner's user may take any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SitterKind {
    Guest,
    Account,
    Partner,
    House,
}

impl SitterKind {
    /// From a player's `kind`.
    pub fn of_person(word: &str) -> Option<Self> {
        match word {
            "guest" => Some(Self::Guest),
            "account" => Some(Self::Account),
            "partner" => Some(Self::Partner),
            _ => None,
        }
    }
}

/// A room in a list. `scores` and `net` are filled in when it ends.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct RoomSummary {
    pub id: Uuid,
    pub game: String,
    pub status: RoomStatus,
    pub seats: u8,
    pub stake: i64,
    pub buy_in: i64,
    pub options: GameOptions,
    pub turn_seconds: u32,
    pub private: bool,
    pub practice: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub tournament: Option<Fixture>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub club: Option<Uuid>,
    /// Only in a try at the daily deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub daily: Option<RoomDaily>,
    pub players: Vec<RoomPlayer>,
    pub scores: Vec<i32>,
    pub net: Vec<i64>,
    pub created_at: Time,
    #[schema(required)]
    pub ended_at: Option<Time>,
    /// Null unless the match is finished. A match that release 0.1.0 finished has it only in the room itself.
    pub result: Option<MatchResult>,
    /// Of a private room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub host: Option<Uuid>,
    /// Those for whom a seat is still kept.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub invited: Vec<Invitee>,
    /// In a slow room, the seats whose players are awaited.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub to_act: Vec<u8>,
    /// In a slow room. Time that an outage gives back shows once the room has been looked at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub deadline: Option<Time>,
    /// When a waiting room gives up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub expires_at: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoomStatus {
    Waiting,
    Playing,
    Finished,
    /// It expired, was deserted, or was stopped. Finished deals stand.
    Void,
}

impl RoomStatus {
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Finished => "finished",
            Self::Void => "void",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Settlement {
    Pending,
    /// The room is over, and its fish are in the wallets.
    Settled,
}
