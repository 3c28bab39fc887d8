//! What is asked of a tournament.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::tournament::{Format, Repeats};
use crate::{GameOptions, Time};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Friday's drive", "game": "whist", "format": "whist_drive", "entry_fee": 10})))]
pub struct NewTournament {
    #[schema(min_length = 1, max_length = 60)]
    pub name: String,
    pub game: String,
    pub format: Format,
    /// At each table. By default the game's usual number, or else the fewest that suit the format.
    pub seats: Option<u32>,
    pub options: Option<GameOptions>,
    /// From 1 to 50: 4 by default in a Swiss, and 12 in a drive. In the other formats the entrants decide it.
    pub rounds: Option<u32>,
    /// Fish, from each player. 0 by default.
    pub entry_fee: Option<i64>,
    /// From 5 to 604,800; 60 by default.
    pub turn_seconds: Option<u32>,
    /// Between rounds: from 0 to 604,800, and 20 by default.
    pub break_seconds: Option<u32>,
    /// Within a year. Without it, the organiser starts the tournament, within 30 days.
    pub starts_at: Option<Time>,
    /// One that the caller is an organiser of.
    pub club: Option<Uuid>,
    /// It needs `starts_at`.
    pub repeats: Option<Repeats>,
    /// Such as `Europe/London`: repeats keep to its clocks. `UTC` by default.
    pub time_zone: Option<String>,
    /// Shown to everyone in the lobby. Those of an open club always are, and those of any other club never.
    pub listed: Option<bool>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntry {
    /// At a table of partnerships, two who name each other are a pair.
    pub partner: Option<Uuid>,
    /// The club's, for someone who is not yet a member.
    pub invite: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Cancellation {
    /// Of one that repeats and has not started: true calls off this date only.
    pub keep_repeating: Option<bool>,
}

#[derive(Default, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct TournamentQuery {
    /// The club's, for someone who is not yet a member.
    pub invite: Option<String>,
    /// With more entrants than this, gives only so many and the caller, with their present tables and the end of the bracket.
    pub top: Option<u32>,
    /// A `version`. The answer is held while that is the latest, for up to `wait` seconds.
    pub after: Option<i64>,
    /// 25 by default.
    #[param(maximum = 300)]
    pub wait: Option<u32>,
}

#[derive(Default, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct TournamentsQuery {
    /// Only this club's.
    pub club: Option<Uuid>,
    /// True for those that the caller has entered or organises. With neither this nor `club`, the listed ones.
    pub mine: Option<bool>,
    /// True for the finished and cancelled. Otherwise, the open and playing.
    pub ended: Option<bool>,
    /// The `next` of the page before.
    pub after: Option<Uuid>,
    /// 50 by default, and at most 200.
    pub limit: Option<u32>,
}
