//! What a player should hear of, even if they were away.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::Time;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Notice {
    pub id: Uuid,
    /// `room_voided`, `play_began`, `rematch`, `grant`, `partner_named`, `ticket_cancelled`, `friend_request`,
    /// `friend_accepted`, `invited`, `invitation_declined`, `your_turn`, `match_finished`, `report_closed`,
    /// `report_dismissed`, `silenced`, `unsilenced`, `banned`, `renamed`, `role_changed`, `club_tournament`,
    /// `tournament_round`, `tournament_bye`, `tournament_missed`, `tournament_removed`, `tournament_finished`,
    /// `tournament_cancelled` or `event_moderated`. Later releases add more.
    pub r#type: String,
    pub at: Time,
    pub read: bool,
    #[serde(flatten)]
    pub about: NoticeAbout,
}

/// Each type of notice has those that bear on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct NoticeAbout {
    /// The room that it tells of. Of a rematch, the one that is on offer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<Uuid>,
    /// Of a rematch: the room that has ended. Posting to its `/rematch` accepts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous_room: Option<Uuid>,
    /// The operator's words, or why a room was voided.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Fish granted or taken; or won or lost in a room; or a prize.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<i64>,
    /// Who asks, invites or answers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Sender>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// With `game`, `stake` and `options`, the queue in which a partner waits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stake: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<crate::GameOptions>)]
    pub options: Option<Value>,
    /// When the house will play the turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deadline: Option<Time>,
    /// When a ban or a silence ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Time>,
    /// Of `report_closed`, the report's `status`; of `renamed`, the new name; of `role_changed`, the new role; of
    /// `event_moderated`, `renamed` or `closed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<String>,
    /// Of `report_closed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub club: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
    /// Of `tournament_round`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<u32>,
    /// In a drive, the table that the player was at in the round before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from_table: Option<u32>,
    /// Of `tournament_round`, unless there is none or it is a house player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partner: Option<Uuid>,
    /// Of `tournament_finished`, to an entrant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = NoticeSender)]
pub struct Sender {
    pub id: Uuid,
    pub name: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Notices {
    pub items: Vec<Notice>,
    #[schema(required)]
    pub next: Option<Uuid>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NoticesRead {
    /// A notice's `id`. It and all that are older are marked as read.
    pub through: Uuid,
}
