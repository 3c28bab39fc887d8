//! A tournament's standings, with their arithmetic.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::rooms::SitterKind;

/// Someone in a tournament or a club, by their present name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Participant {
    pub id: Uuid,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub kind: Option<SitterKind>,
}

/// One person's. The two of a pair have the same place, points and results.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TournamentStanding {
    /// Those who are level share the higher.
    pub place: u32,
    pub player: Participant,
    /// The sum of those in `results`. In a drive, tricks.
    pub points: i64,
    /// In fish, once it has finished.
    pub prize: i64,
    pub status: EntrantStatus,
    /// The other of a pair. Until pairs are drawn, whoever this player has named.
    #[schema(required)]
    pub partner: Option<Uuid>,
    /// As the tournament's `tie_breaks` names them.
    pub tie_breaks: Vec<i64>,
    /// One for each round so far.
    pub results: Vec<RoundResult>,
    /// In a drive: where the player sits now or, between rounds, will sit next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub seat: Option<DriveSeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EntrantStatus {
    Present,
    /// A no-show, who is left out until they enter again.
    Absent,
    /// Left out likewise, by their own choice.
    Withdrawn,
    KnockedOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    Wins,
    NetSpread,
    WinningSpreads,
    OpponentsPoints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct RoundResult {
    pub round: u32,
    pub outcome: RoundOutcome,
    pub points: i64,
    /// The side's score in the match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub score: Option<i32>,
    /// The best of the other sides' scores. The spread is `score` less this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub against: Option<i32>,
    /// Where it is a tie-break: all that this round's opponents have scored so far.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub opponents_points: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoundOutcome {
    Playing,
    /// Ahead of every other side.
    Won,
    /// Level with the best of them.
    Drawn,
    Lost,
    Bye,
    /// The opponent did not come.
    Walkover,
    NoShow,
    /// Its room was void twice, which scores as a draw.
    Void,
    /// The entrant was left out, or had been knocked out.
    Missed,
    /// It was over, or had begun, before the entrant came.
    Late,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct DriveSeat {
    pub round: u32,
    pub table: u32,
    /// Null for a house player.
    #[schema(required)]
    pub partner: Option<Uuid>,
    /// The table at which they played the round before, if they did.
    #[schema(required)]
    pub from_table: Option<u32>,
    /// Whether they go to the next table on losing, and not to the one before.
    pub moves_up: bool,
}
