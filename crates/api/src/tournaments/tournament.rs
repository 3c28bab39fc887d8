//! A tournament, whole and in a list.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::standings::{Participant, TieBreak, TournamentStanding};
use crate::{Time, rooms::Settlement};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Tournament {
    #[serde(flatten)]
    pub summary: TournamentSummary,
    /// Rises with each change.
    pub version: i64,
    /// Null unless it is between rounds.
    #[schema(required)]
    pub next_round_at: Option<Time>,
    /// Of the present round, those that have not finished.
    pub tables_playing: u32,
    /// The fees of all who have entered.
    pub prize_fund: i64,
    /// What each of a standing's `tie_breaks` is, in the order that they count.
    pub tie_breaks: Vec<TieBreak>,
    /// Every round's so far, once their rooms are open.
    pub tables: Vec<TournamentTable>,
    /// Best first. Until the start, those who have entered, in the order that they came.
    pub standings: Vec<TournamentStanding>,
    /// Of a knock-out: each round so far, from the top of the draw down.
    pub bracket: Vec<Vec<Tie>>,
    /// Those who are mentioned here but are not in `standings`.
    pub others: Vec<Participant>,
    /// Of a club's tournament: the `invite` with which to watch its rooms.
    #[schema(required)]
    pub room_invite: Option<String>,
    /// `settled` once it is over, and its fish are in the wallets.
    pub settlement: Settlement,
    #[schema(required)]
    pub cancel_reason: Option<String>,
    /// Of one that repeats, the next date's. It is made when this one starts.
    #[schema(required)]
    pub next: Option<Uuid>,
    /// Whether the caller made it, or is an organiser of its club.
    pub organising: bool,
    /// Whether the caller may cancel it, or remove an entrant.
    pub may_cancel: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TournamentSummary {
    pub id: Uuid,
    pub name: String,
    pub game: String,
    pub format: Format,
    pub status: TournamentStatus,
    pub seats: u8,
    /// Of a drive, the first round's.
    #[schema(value_type = crate::GameOptions)]
    pub options: Value,
    /// Whether players enter as pairs.
    pub pairs: bool,
    /// The last that has begun, or 0.
    pub round: u32,
    /// In a knock-out or a round robin it follows the entries, until the start.
    pub rounds: u32,
    /// People, and not pairs.
    pub entrants: u32,
    /// Whether anyone new may enter.
    pub entry_open: bool,
    pub entry_fee: i64,
    pub turn_seconds: u32,
    pub break_seconds: u32,
    #[schema(required)]
    pub starts_at: Option<Time>,
    #[schema(required)]
    pub repeats: Option<Repeats>,
    #[schema(required)]
    pub time_zone: Option<String>,
    pub organiser: Participant,
    #[schema(required)]
    pub club: Option<Uuid>,
    #[schema(required)]
    pub club_name: Option<String>,
    pub created_at: Time,
    #[schema(required)]
    pub ended_at: Option<Time>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Tournaments {
    pub items: Vec<TournamentSummary>,
    #[schema(required)]
    pub next: Option<Uuid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentFormat)]
pub enum Format {
    Swiss,
    Knockout,
    RoundRobin,
    WhistDrive,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentStatus {
    #[default]
    Open,
    Playing,
    Finished,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Repeats {
    Weekly,
    /// On the same date, or the last day of a month that is too short.
    Monthly,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TournamentTable {
    pub round: u32,
    /// From 1, in each round.
    pub number: u32,
    /// The last, if the table has had to play again.
    pub room: Uuid,
    /// By seat. A house player is null.
    pub players: Vec<Option<Uuid>>,
    pub finished: bool,
}

/// Two sides of a knock-out, the higher seed first. One that is empty has given the other a bye.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = KnockoutTie)]
pub struct Tie {
    pub sides: Vec<Vec<Uuid>>,
    /// Which of the `sides` goes on.
    #[schema(required)]
    pub winner: Option<u8>,
    #[schema(required)]
    pub room: Option<Uuid>,
}

/// A room's place in its tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Fixture {
    pub id: Uuid,
    pub round: u32,
    pub table: u32,
}
