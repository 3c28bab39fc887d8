//! The daily deal: its days, its standings, and a player's tries.

use serde::{Deserialize, Serialize};
use time::Date;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::{Time, players::Player};

/// How long a day's secret and its standings are kept.
pub const KEPT_DAYS: u16 = 400;

/// One day in UTC, which has one secret for all the games.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct DailyDay {
    #[schema(format = Date)]
    pub day: String,
    /// The day that is being played. An earlier one is over.
    #[schema(format = Date)]
    pub today: String,
    /// The last day before this one that had a deal.
    #[schema(required, format = Date)]
    pub previous_day: Option<String>,
    /// This and the commitment are null if no deal has been drawn for the day.
    #[schema(required)]
    pub ends_at: Option<Time>,
    /// The SHA-256 of the secret. It can be read from the day before.
    #[schema(required)]
    pub commitment: Option<String>,
    /// Null until the day is over.
    #[schema(required)]
    pub secret: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct DailyDeals {
    #[serde(flatten)]
    pub day: DailyDay,
    /// One for each game that offers a daily deal.
    pub items: Vec<DailyDeal>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct DailyDeal {
    pub game: String,
    /// How many have finished it.
    pub finishers: u32,
    /// The first to have reached the best result.
    #[schema(required)]
    pub leader: Option<DailyPlace>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct DailyStandings {
    #[serde(flatten)]
    pub day: DailyDay,
    pub game: String,
    /// On all the pages.
    pub finishers: u32,
    /// The best first; of equals, whoever finished first.
    pub items: Vec<DailyPlace>,
    #[schema(required)]
    pub next: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct DailyPlace {
    /// From 1. Equal results share a place.
    pub place: u32,
    pub player: Player,
    /// As the game's `daily.ranked_by` has it.
    pub result: i32,
    pub finished_at: Time,
    /// For its record. Null until the day is over.
    #[schema(required)]
    pub room: Option<Uuid>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct DailyTries {
    pub items: Vec<DailyTry>,
}

/// A player's one try at a day's deal of a game.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct DailyTry {
    #[schema(format = Date)]
    pub day: String,
    pub game: String,
    pub room: Uuid,
    #[schema(required)]
    pub ended_at: Option<Time>,
    /// Null unless the match was finished.
    #[schema(required)]
    pub result: Option<i32>,
    /// Null with no result, and in an export.
    #[schema(required)]
    pub place: Option<u32>,
}

/// What makes a room a try at a daily deal.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct RoomDaily {
    #[schema(format = Date)]
    pub day: String,
    /// Until then it can be played, and its record is withheld.
    pub ends_at: Time,
    /// Null unless the match is finished.
    #[schema(required)]
    pub result: Option<i32>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct DayQuery {
    /// Today by default.
    #[param(value_type = Option<String>, format = Date)]
    pub day: Option<Day>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct DailyStandingsQuery {
    /// Today by default.
    #[param(value_type = Option<String>, format = Date)]
    pub day: Option<Day>,
    /// The `next` of the page before.
    pub after: Option<String>,
    /// 50 by default, and at most 200.
    pub limit: Option<u32>,
}

/// A date as a caller gave it. It is written YYYY-MM-DD, so days sort as text.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Day(pub Date);

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let date = Date::parse(text.trim(), time::macros::format_description!("[year]-[month]-[day]"));
        date.ok().filter(|date| date.year() >= 0).map(Self).ok_or("a day is a date, written as 2026-05-09")
    }
}
