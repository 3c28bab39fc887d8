//! The record of a room that is over. `docs/records.md` describes the format.

use mansfield_games::{Card, Proof, json::SeatedMove};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::room::{RoomPlayer, RoomStatus};
use crate::{GameOptions, Time};

/// The whole of a match.
#[derive(Serialize, ToSchema)]
pub struct Record {
    pub format: u32,
    pub room: Uuid,
    pub status: RoomStatus,
    pub ended_at: Time,
    pub game: String,
    pub rules_version: u32,
    pub seats: u8,
    pub stake: i64,
    pub practice: bool,
    pub options: GameOptions,
    pub players: Vec<RoomPlayer>,
    pub net: Vec<i64>,
    pub dealer: u8,
    pub shuffle: Proof,
    /// One for each deal, top card first.
    pub packs: Vec<Vec<Card>>,
    pub moves: Vec<SeatedMove>,
    /// Who made each move.
    pub made_by: Vec<Mover>,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct RecordsQuery {
    /// Without it, every game.
    pub game: Option<String>,
    /// Only matches that ended then or later: an RFC 3339 time, or a date in UTC.
    pub since: Option<String>,
    /// The `room` of the last whole line that was read.
    pub after: Option<String>,
}

// Rooms' logs store these words too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mover {
    Player,
    /// The stand-in, because the turn ran out.
    Clock,
    /// A house bot, or the stand-in keeping a seat.
    House,
}
