//! All that is kept about one player.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    Time,
    admin::AdminPlayer,
    clubs::ClubRole,
    daily::DailyTry,
    friends::Friend,
    keys::ApiKey,
    mail::Email,
    me::Standing,
    moderation::KeptTalk,
    notices::Notice,
    players::{Player, Rating},
    recovery::Recovery,
    rooms::RoomList,
    wallet::Statement,
};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Export {
    pub exported_at: Time,
    pub player: AdminPlayer,
    pub standing: Standing,
    pub email: Email,
    pub recovery: Recovery,
    pub sessions: Vec<ExportedSession>,
    pub keys: Vec<ApiKey>,
    pub friends: Vec<Friend>,
    pub blocks: Vec<Player>,
    pub mutes: Vec<Player>,
    pub ratings: Vec<Rating>,
    pub daily: Vec<DailyTry>,
    pub notices: Vec<Notice>,
    /// The player's own lines: the last day's, and those that are attached to reports.
    pub talk: Vec<KeptTalk>,
    /// Those that the player made.
    pub reports: Vec<ExportedReport>,
    /// Those about the player, without what could name the reporter.
    pub reported: Vec<ExportedReport>,
    /// What staff have done about the player.
    pub acts: Vec<ExportedAct>,
    /// Past 50,000 lines, `next` goes on at `/v1/me/statement?holds=true`.
    pub statement: Statement,
    /// Past 10,000, `next` goes on at `/v1/players/{id}/matches`. Each room's `/record` has its moves and seeds.
    pub matches: RoomList,
    pub events: ExportedEvents,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ExportedEvents {
    pub clubs: Vec<ExportedClub>,
    /// The newest 10,000 that the player has entered or made. Each has its results at `/v1/tournaments/{id}`.
    pub tournaments: Vec<ExportedTournament>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ExportedClub {
    pub id: Uuid,
    pub name: String,
    /// Null for one that the player has left.
    #[schema(required)]
    pub role: Option<ClubRole>,
    #[schema(required)]
    pub joined_at: Option<Time>,
    /// These two are from its standings.
    pub matches: i64,
    pub points: i64,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ExportedTournament {
    pub id: Uuid,
    pub name: String,
    pub organiser: bool,
    /// As it is stored: the fee, the partner named, the rating at entry and the place in the draw.
    #[schema(required, value_type = Option<Object>)]
    pub entry: Option<serde_json::Value>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ExportedSession {
    pub created_at: Time,
    pub used_at: Time,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ExportedReport {
    /// Whom it is about.
    pub player: Uuid,
    #[schema(required)]
    pub reason: Option<String>,
    pub status: String,
    #[schema(required)]
    pub created_at: Option<Time>,
    #[schema(required)]
    pub closed_at: Option<Time>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ExportedAct {
    pub at: Time,
    pub act: String,
    #[schema(required)]
    pub amount: Option<i64>,
    pub reason: String,
}
