//! The caller: how they stand, what happens to them, and their care of their account.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{Time, moderation::Sanction, notices::Notice, players::Player, rooms::RoomStatus, staff::Role};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Me {
    #[serde(flatten)]
    pub player: Player,
    #[serde(flatten)]
    pub standing: Standing,
    #[schema(required)]
    pub role: Option<Role>,
    /// While there is one, the caller cannot talk at tables.
    #[schema(required)]
    pub silence: Option<Sanction>,
    pub can_top_up: bool,
    /// Null unless there was a top-up in the last 24 hours.
    #[schema(required)]
    pub next_top_up_at: Option<Time>,
    pub created_at: Time,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Standing {
    /// Fish to spend.
    pub balance: i64,
    /// Fish at tables or in queues.
    pub held: i64,
    /// Unfinished rooms.
    pub rooms: Vec<String>,
    /// Waiting tickets.
    pub tickets: Vec<String>,
    /// Rooms that keep a seat for the player.
    pub invitations: Vec<Uuid>,
    /// Unfinished rooms that the player hosts without playing.
    pub hosting: Vec<Uuid>,
}

/// The unfinished rooms that concern a player who has no seat in them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Unseated {
    pub invitations: Vec<Uuid>,
    pub hosting: Vec<Uuid>,
}

/// The `data` of the event of the same name.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum MyEvent {
    /// Always first.
    Standing(Standing),
    Matched {
        ticket: String,
        room: String,
    },
    /// The player has given up a seat before the start, or was removed from it.
    RoomLeft {
        room: Uuid,
    },
    RoomStarted {
        room: Uuid,
    },
    YourTurn {
        room: Uuid,
        turn: u32,
        #[schema(required)]
        deadline: Option<Time>,
    },
    /// A slow room no longer waits for the player.
    TurnTaken {
        room: Uuid,
    },
    /// One of the two lists has changed.
    Unseated(Unseated),
    RoomFinished {
        room: Uuid,
        status: RoomStatus,
        net: i64,
    },
    Settled {
        room: Uuid,
        net: i64,
        balance: i64,
    },
}

/// What a player's own stream carries.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum MyFrame {
    Event(MyEvent),
    Notice(Box<Notice>),
}

impl MyFrame {
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Event(event) => event.name(),
            Self::Notice(_) => "notice",
        }
    }
}

impl MyEvent {
    /// Its `type`, which also names the event on a stream.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Standing(_) => "standing",
            Self::Matched { .. } => "matched",
            Self::RoomLeft { .. } => "room_left",
            Self::RoomStarted { .. } => "room_started",
            Self::YourTurn { .. } => "your_turn",
            Self::TurnTaken { .. } => "turn_taken",
            Self::Unseated(_) => "unseated",
            Self::RoomFinished { .. } => "room_finished",
            Self::Settled { .. } => "settled",
        }
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Fanny Price"})))]
pub struct PlayerChange {
    /// An account signs in with its new name from then on. Rooms keep the name that they were joined under.
    #[schema(min_length = 1, max_length = 40)]
    pub name: Option<String>,
    /// Marks an account as played by a program, for good.
    pub bot: Option<bool>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"current_password": "the east room", "password": "the white attic"})))]
pub struct PasswordChange {
    /// Required, except of a session that a sign-in link or a recovery code has opened.
    pub current_password: Option<String>,
    #[schema(min_length = 8, max_length = 256)]
    pub password: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Farewell, examples(json!({"password": "the east room"})))]
pub struct Deletion {
    /// Required of an account.
    pub password: Option<String>,
}
