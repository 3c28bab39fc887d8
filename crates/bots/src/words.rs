//! Figures and cards in a beginner's words.

use serde::Serialize;
use utoipa::ToSchema;

/// What a worth or a cost is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = WorthUnit)]
pub enum Unit {
    Fish,
    Points,
    Tricks,
}

impl Unit {
    /// Such as `25 fish` or `0.4 tricks`.
    pub(crate) fn amount(self, amount: f64) -> String {
        let figure = figure(amount);
        let noun = match (self, figure == "1") {
            (Self::Fish, _) => "fish",
            (Self::Points, true) => "point",
            (Self::Points, false) => "points",
            (Self::Tricks, true) => "trick",
            (Self::Tricks, false) => "tricks",
        };
        format!("{figure} {noun}")
    }
}

/// To one decimal place, and whole from twenty up.
pub fn figure(amount: f64) -> String {
    let scale = if amount.abs() < 20.0 { 10.0 } else { 1.0 };
    // Adding zero turns -0 into 0.
    ((amount * scale).round() / scale + 0.0).to_string()
}

/// For the wire, where more places would only be noise.
pub fn rounded(amount: f64) -> f64 {
    (amount * 100.0).round() / 100.0 + 0.0
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}
