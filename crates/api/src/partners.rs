//! What a site with users of its own asks for.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{BotLevel, GameOptions, Time};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Fanny", "external_id": "user-1814"})))]
pub struct NewPlayer {
    /// It is not read when the player exists already.
    #[schema(min_length = 1, max_length = 40)]
    pub name: String,
    /// What the caller's own site calls them.
    #[schema(min_length = 1, max_length = 200)]
    pub external_id: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"next": "#/leaders"})))]
pub struct NewLink {
    /// Where in the card room the link leads, such as `#/rooms/ID`.
    #[schema(max_length = 200)]
    pub next: Option<String>,
    /// An operator's, for an account: its session may set a password without the old one.
    pub recovery: Option<bool>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct SignInLink {
    /// It works once.
    pub url: String,
    /// For `POST /v1/sessions/link`.
    pub code: String,
    pub expires_at: Time,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"game": "cassino", "seats": 2, "stake": 10, "bots": 1,
    "players": ["8d1f3c52-7e0a-4b6d-a1c4-52e9d07b3f18"], "reference": "league-7"})))]
pub struct NewSeatedRoom {
    pub game: String,
    pub seats: u32,
    pub stake: i64,
    /// They are seated in this order, from seat 0, and their buy-ins are held.
    #[schema(min_items = 1)]
    pub players: Vec<Uuid>,
    /// Comes back in the room's webhooks.
    #[schema(min_length = 1, max_length = 200)]
    pub reference: Option<String>,
    pub options: Option<GameOptions>,
    /// Seats to give to the house.
    pub bots: Option<u32>,
    pub bot_level: Option<BotLevel>,
    /// True by default. False lists the room, so that anyone may watch or take an empty seat.
    pub private: Option<bool>,
    /// For counters, not fish, and with advice.
    pub practice: Option<bool>,
    /// From 5 to 604,800; 60 by default. A full room starts at once.
    pub turn_seconds: Option<u32>,
    /// False turns table talk off.
    pub talk: Option<bool>,
    /// How long a room with empty seats waits to fill.
    pub wait_seconds: Option<u32>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"url": "https://example.org/results"})))]
pub struct NewWebhook {
    #[schema(max_length = 2000)]
    pub url: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct WebhookSecret {
    /// It signs from now on, and is shown only this once.
    pub secret: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct PartnerWebhook {
    pub url: String,
    /// What went wrong with the newest that has not arrived.
    #[schema(required)]
    pub error: Option<String>,
}

/// The fish that a partner's welcomes and grants may come to in a day, by UTC.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Allowance {
    pub daily: i64,
    pub left_today: i64,
}
