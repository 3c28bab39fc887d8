//! What the engine's JSON looks like, for the OpenAPI document. The tests hold its answers to these.
#![expect(dead_code, reason = "these types are described, never built")]

use mansfield_games::{Card, Proof};
use mansfield_proto::engine;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    games::{GameEvent, GameOptions, LastDeal, Move, View},
    wire::Time,
};

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoomStatus {
    Waiting,
    Playing,
    Finished,
    /// It expired, was deserted, or was stopped. Finished deals stand.
    Void,
}

impl From<RoomStatus> for engine::RoomStatus {
    fn from(status: RoomStatus) -> Self {
        match status {
            RoomStatus::Waiting => Self::Waiting,
            RoomStatus::Playing => Self::Playing,
            RoomStatus::Finished => Self::Finished,
            RoomStatus::Void => Self::Void,
        }
    }
}

/// How well the house plays; `steady` by default.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Novice,
    Steady,
    Sharp,
}

impl BotLevel {
    pub fn word(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Steady => "steady",
            Self::Sharp => "sharp",
        }
    }
}

#[derive(ToSchema)]
#[schema(rename_all = "snake_case")]
enum Settlement {
    Pending,
    /// The room is over, and its fish are in the wallets.
    Settled,
}

/// A room, as the caller may see it.
#[derive(ToSchema)]
pub struct Room {
    id: Uuid,
    game: String,
    status: RoomStatus,
    /// The number of the room's last update.
    seq: u32,
    seats: u32,
    stake: i64,
    buy_in: i64,
    options: GameOptions,
    turn_seconds: u32,
    private: bool,
    practice: bool,
    talk: bool,
    /// The SHA-256 of the shuffle's secret.
    commitment: String,
    settlement: Settlement,
    /// Null in a room that matchmaking made.
    #[schema(required)]
    host: Option<Uuid>,
    /// Of a private room, for those seated.
    #[schema(required)]
    invite: Option<String>,
    players: Vec<RoomPlayer>,
    /// Null for a spectator. A seat that was not chosen is cut for at the start, and may change then.
    #[schema(required)]
    seat: Option<u32>,
    /// How many moves the caller's seat has made. A move quotes it.
    #[schema(required)]
    turn: Option<u32>,
    to_act: Vec<u32>,
    /// When the house will play the turn.
    #[schema(required)]
    deadline: Option<Time>,
    #[schema(required)]
    paused_until: Option<Time>,
    server_time: Time,
    /// The caller's moves, each ready to post.
    legal: Vec<Move>,
    /// Deals completed.
    deals: u32,
    scores: Vec<i32>,
    /// Fish received less fish paid, by seat.
    net: Vec<i64>,
    pot: i64,
    /// Null before the start, and in a void room.
    #[schema(required)]
    view: Option<View>,
    #[schema(required)]
    last_deal: Option<LastDeal>,
    created_at: Time,
    /// When a waiting room gives up, and returns its buy-ins.
    #[schema(required)]
    expires_at: Option<Time>,
    #[schema(required)]
    ended_at: Option<Time>,
    #[schema(required)]
    void_reason: Option<String>,
}

#[derive(ToSchema)]
struct RoomPlayer {
    seat: u32,
    id: Uuid,
    name: String,
    /// One of the house's players.
    bot: bool,
    #[schema(required)]
    level: Option<BotLevel>,
    /// An account that a program plays.
    bot_account: bool,
    chose_seat: bool,
    seeded: bool,
    played_by_house: bool,
    /// Only in the room itself; on a stream, `presence` keeps it up to date.
    #[schema(nullable = false)]
    connected: Option<bool>,
}

/// A room in a list. `scores` and `net` are filled in when it ends.
#[derive(ToSchema)]
pub struct RoomSummary {
    id: Uuid,
    game: String,
    status: RoomStatus,
    seats: u32,
    stake: i64,
    buy_in: i64,
    options: GameOptions,
    turn_seconds: u32,
    private: bool,
    practice: bool,
    players: Vec<RoomPlayer>,
    scores: Vec<i32>,
    net: Vec<i64>,
    created_at: Time,
    #[schema(required)]
    ended_at: Option<Time>,
}

/// The `data` of a `snapshot`, `update`, `presence`, `deadline` or `talk` event.
#[derive(ToSchema, Serialize)]
#[serde(untagged)]
pub enum RoomFrame {
    #[schema(value_type = Room)]
    Snapshot(()),
    #[schema(value_type = RoomUpdate)]
    Update(()),
    Presence {
        connected: Vec<Uuid>,
    },
    Deadline {
        #[schema(required)]
        deadline: Option<Time>,
        server_time: Time,
    },
    Talk {
        seat: u32,
        player: Uuid,
        name: String,
        text: String,
        at: Time,
    },
}

/// What one `seq` changed. Copying its members over the room, but for `events`, gives the new room.
#[derive(ToSchema)]
struct RoomUpdate {
    seq: u32,
    events: Vec<AnyEvent>,
    status: RoomStatus,
    #[schema(required)]
    seat: Option<u32>,
    #[schema(required)]
    turn: Option<u32>,
    to_act: Vec<u32>,
    #[schema(required)]
    deadline: Option<Time>,
    #[schema(required)]
    paused_until: Option<Time>,
    legal: Vec<Move>,
    deals: u32,
    scores: Vec<i32>,
    net: Vec<i64>,
    pot: i64,
    #[schema(required)]
    view: Option<View>,
    /// This and the rest come only when they may have changed.
    players: Option<Vec<RoomPlayer>>,
    seats: Option<u32>,
    buy_in: Option<i64>,
    host: Option<Uuid>,
    last_deal: Option<LastDeal>,
    void_reason: Option<String>,
}

#[derive(ToSchema, Serialize)]
#[serde(untagged)]
enum AnyEvent {
    Room(RoomEvent),
    #[schema(value_type = GameEvent)]
    Game(()),
}

/// Something that happened to the room, apart from its game.
#[derive(ToSchema, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum RoomEvent {
    RoomOpened,
    PlayerSat { player: Uuid, name: String },
    PlayerLeft { player: Uuid, name: String },
    PlayerRemoved { player: Uuid, name: String },
    PlayerSeeded { player: Uuid, name: String },
    RoomStarted { dealer: u32 },
    TurnTimedOut { seat: u32 },
    HouseTookSeat { seat: u32 },
    PlayerResumed { seat: u32 },
    RoomPaused { until: Time },
    RoomUnpaused,
    RoomFinished,
    RoomVoided { reason: String },
}

/// The whole of a match.
#[derive(ToSchema)]
pub struct Record {
    format: u32,
    room: Uuid,
    status: RoomStatus,
    ended_at: Time,
    game: String,
    rules_version: u32,
    seats: u32,
    stake: i64,
    practice: bool,
    options: GameOptions,
    players: Vec<RoomPlayer>,
    net: Vec<i64>,
    dealer: u32,
    shuffle: Proof,
    /// One for each deal, top card first.
    packs: Vec<Vec<Card>>,
    moves: Vec<RecordedMove>,
    /// Who made each move.
    made_by: Vec<Mover>,
}

/// A move, with its `seat` beside its own members.
#[derive(ToSchema)]
struct RecordedMove {
    seat: u32,
    r#type: String,
}

#[derive(ToSchema)]
#[schema(rename_all = "snake_case")]
enum Mover {
    Player,
    Clock,
    House,
}

/// The table after one move of a record. The events and the view are a spectator's, and `open` has the rest.
#[derive(ToSchema)]
pub struct Step {
    /// Null for the opening.
    #[schema(required)]
    r#move: Option<RecordedMove>,
    events: Vec<GameEvent>,
    view: View,
    open: OpenCards,
    #[schema(required)]
    last_deal: Option<LastDeal>,
    /// `playing`, `finished` or `needs_pack`.
    status: String,
    to_act: Vec<u32>,
    scores: Vec<i32>,
    net: Vec<i64>,
    pot: i64,
}

/// The cards that were face down at the time.
#[derive(ToSchema)]
struct OpenCards {
    /// By seat.
    hands: Vec<Vec<Card>>,
    crib: Option<Vec<Card>>,
    stock: Option<Vec<Card>>,
}
