//! What a game names in order to offer a daily deal.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Seat;

/// The short match that everyone plays against the house, and how their results are ranked.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct DailyTerms {
    pub seats: u8,
    /// As JSON.
    #[serde(skip)]
    pub options: &'static str,
    /// The match in a few words.
    pub summary: &'static str,
    pub ranked_by: DailyRanking,
    /// What a result counts, in the singular.
    pub unit: &'static str,
}

/// What a result is. The higher is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DailyRanking {
    /// The player's final score, less the best of the other sides'.
    Margin,
    /// The player's final score.
    Score,
}

impl DailyTerms {
    pub(crate) const fn for_two(options: &'static str, summary: &'static str) -> Self {
        Self { seats: 2, options, summary, ranked_by: DailyRanking::Margin, unit: "point" }
    }
}

impl DailyRanking {
    /// `scores` are by seat.
    pub fn result(self, scores: &[i32], seat: Seat, side_of: impl Fn(Seat) -> u8) -> i32 {
        let own = scores.get(seat.index()).copied().unwrap_or_default();
        let others = (0..).map(Seat).zip(scores).filter(|(other, _)| side_of(*other) != side_of(seat));
        match self {
            Self::Margin => own - others.map(|(_, score)| *score).max().unwrap_or_default(),
            Self::Score => own,
        }
    }
}
