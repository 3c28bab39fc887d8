//! What a webhook's receiver is sent. It holds no card, seed or invite.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    Time,
    rooms::MatchResult,
    tournaments::{Fixture, Format, Participant, TournamentStatus},
};

/// A webhook's body.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(examples(json!({
    "type": "room.finished", "timestamp": "2026-12-25T20:14:03Z",
    "data": {"room": "019b56f2-4c1e-7a30-9d52-6f0b8c1e77a4", "game": "cassino", "status": "finished", "stake": 10,
        "private": false, "practice": false, "result": {"winners": [0], "places": [1, 2]}, "players": [
            {"seat": 0, "id": "8d1f3c52-7e0a-4b6d-a1c4-52e9d07b3f18", "name": "Fanny", "bot": false, "bot_account": false, "side": 0, "score": 11, "net": 10},
            {"seat": 1, "id": null, "name": "Mrs Norris", "bot": true, "bot_account": false, "side": 1, "score": 7, "net": -10}]}
})))]
pub struct WebhookMessage {
    /// `room.started`, `room.turn`, `room.finished` or `room.settled`. Later releases may add types.
    pub r#type: String,
    /// When it happened.
    pub timestamp: Time,
    pub data: WebhookRoom,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct WebhookRoom {
    pub room: String,
    pub game: String,
    /// `playing`, `finished` or `void`.
    pub status: String,
    pub stake: i64,
    pub private: bool,
    pub practice: bool,
    pub players: Vec<WebhookPlayer>,
    /// Null unless the match is finished.
    #[schema(required)]
    pub result: Option<MatchResult>,
    /// In `room.turn`, the seats whose players are awaited.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub to_act: Vec<u32>,
    /// In `room.turn`, when the house will play for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub deadline: Option<Time>,
    /// What a partner gave when it opened the room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reference: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub tournament: Option<Fixture>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub club: Option<Uuid>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct WebhookPlayer {
    pub seat: u32,
    /// Null for a house bot.
    #[schema(required)]
    pub id: Option<String>,
    /// In a partner's room, what that partner calls the player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub external_id: Option<String>,
    pub name: String,
    pub bot: bool,
    pub bot_account: bool,
    /// Partners share a side.
    pub side: u32,
    pub score: i32,
    /// Fish won or lost.
    pub net: i64,
}

/// The body of a webhook about a tournament.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TournamentMessage {
    /// `tournament.started`, `tournament.round`, `tournament.finished` or `tournament.cancelled`. The last two come
    /// once the fish are in the wallets.
    pub r#type: String,
    /// When it happened.
    pub timestamp: Time,
    pub data: WebhookTournament,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct WebhookTournament {
    pub tournament: Uuid,
    #[schema(required)]
    pub club: Option<Uuid>,
    pub game: String,
    pub format: Format,
    pub status: TournamentStatus,
    /// The last that has begun.
    pub round: u32,
    pub rounds: u32,
    pub entry_fee: i64,
    /// Only in `tournament.finished`.
    pub standings: Vec<WebhookStanding>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct WebhookStanding {
    pub place: u32,
    pub player: Participant,
    pub points: i64,
    pub prize: i64,
}
