//! The bounds on one tournament.

use std::ops::RangeInclusive;

/// People. Their fees and prizes must fit one settlement of 4,096 payments.
pub const MOST_ENTRANTS: usize = 2_000;
/// Entrants and the removed together.
pub const MOST_ENTRIES: usize = 2 * MOST_ENTRANTS;
pub const ROUNDS: RangeInclusive<u32> = 1..=50;
/// Entrants or pairs, who then play 49 rounds.
pub const MOST_IN_A_ROUND_ROBIN: usize = 50;
pub const USUAL_SWISS_ROUNDS: u32 = 4;
pub const USUAL_DRIVE_ROUNDS: u32 = 12;
pub const LARGEST_FEE: i64 = mansfield_games::MAX_STAKE;
pub const LONGEST_BREAK_SECONDS: u32 = 604_800;
pub const USUAL_BREAK_SECONDS: u32 = 20;
/// Then the higher seed of a knock-out's tie goes on.
pub const MOST_ROOMS_FOR_A_TIE: usize = 5;
/// A series ends when so many dates running have had too few entrants.
pub const MOST_EMPTY_DATES: u32 = 4;

const HOUR_MS: i64 = 3_600_000;
const DAY_MS: i64 = 24 * HOUR_MS;
pub const FURTHEST_START_MS: i64 = 366 * DAY_MS;
/// A form takes a moment to send, and clocks differ.
pub const START_JUST_PAST_MS: i64 = 60_000;
pub const WAIT_FOR_ORGANISER_MS: i64 = 30 * DAY_MS;
/// After so long an outage, or a whole turn if that is longer, the entrants have gone home.
pub const LATEST_START_MS: i64 = HOUR_MS;
/// A room that has not reported for this long, or for a whole turn if that is longer, is asked how it stands.
pub const SILENCE_MS: i64 = 600_000;
