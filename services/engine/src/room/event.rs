//! What happens to a room, apart from its game. Every viewer is told these alike.

use mansfield_games::Seat;
use serde::Serialize;
use uuid::Uuid;

use super::json::Time;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    RoomOpened,
    PlayerSat { player: Uuid, name: String },
    PlayerLeft { player: Uuid, name: String },
    PlayerRemoved { player: Uuid, name: String },
    PlayerSeeded { player: Uuid, name: String },
    RoomStarted { dealer: Seat },
    TurnTimedOut { seat: Seat },
    HouseTookSeat { seat: Seat },
    PlayerResumed { seat: Seat },
    RoomPaused { until: Time },
    RoomUnpaused,
    RoomFinished,
    RoomVoided { reason: String },
}
