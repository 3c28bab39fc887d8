//! What one match is worth to each of its sides.

use std::cmp::Ordering;

use mansfield_api::tournaments::{RoundOutcome, RoundResult};
use serde::{Deserialize, Serialize};

pub const WIN: i64 = 2;
pub const DRAW: i64 = 1;
const SKUNK: i64 = 3;

/// It is stored with its table, so members are only ever added, with defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatResult {
    pub net: i64,
    pub score: i32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_show: bool,
    /// The house had the seat at the end, so a no-show had not come back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub away: bool,
}

/// Each seat's result, with 0 for its round. Sides rank by their net. With two sides, one with a no-show loses.
pub fn by_seat(sides: &[u8], seats: &[SeatResult], skunk: Option<i32>) -> Vec<RoundResult> {
    let totals = totals(sides, seats);
    let result = |side: &u8| {
        let own = totals[usize::from(*side)];
        let others = || totals.iter().enumerate().filter(|(other, _)| *other != usize::from(*side));
        if totals.len() == 2 && totals.iter().any(|side| side.no_show) {
            return match own.no_show {
                true => unplayed(RoundOutcome::NoShow, 0),
                false => unplayed(RoundOutcome::Walkover, WIN),
            };
        }
        let beside = || others().map(|(_, other)| own.net.cmp(&other.net));
        let outcome = match beside().min() {
            Some(Ordering::Less) => RoundOutcome::Lost,
            Some(Ordering::Equal) => RoundOutcome::Drawn,
            _ => RoundOutcome::Won,
        };
        let against = others().map(|(_, other)| other.score).max().unwrap_or(0);
        let is_skunk = outcome == RoundOutcome::Won && skunk.is_some_and(|by| own.score - against >= by);
        let points = if is_skunk { SKUNK } else { beside().map(|order| order as i64 + DRAW).sum() };
        RoundResult { score: Some(own.score), against: Some(against), ..unplayed(outcome, points) }
    };
    sides.iter().map(result).collect()
}

pub(crate) fn unplayed(outcome: RoundOutcome, points: i64) -> RoundResult {
    RoundResult { round: 0, outcome, points, score: None, against: None, opponents_points: None }
}

pub(crate) fn count_sides(sides: &[u8]) -> usize {
    sides.iter().max().map_or(0, |last| usize::from(*last) + 1)
}

/// By side. Partners have one score, and a net each.
pub(crate) fn totals(sides: &[u8], seats: &[SeatResult]) -> Vec<SeatResult> {
    let mut totals = vec![SeatResult::default(); count_sides(sides)];
    for (side, seat) in sides.iter().zip(seats) {
        let total = &mut totals[usize::from(*side)];
        *total = SeatResult { net: total.net + seat.net, no_show: total.no_show || seat.no_show, ..*seat };
    }
    totals
}
