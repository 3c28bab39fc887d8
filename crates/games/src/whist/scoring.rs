//! Points, games and the rubber.

use super::{GameWon, Options, SideResult, Variant};

impl Variant {
    /// The points that make game.
    pub const fn target(self) -> i16 {
        match self {
            Self::Long => 10,
            Self::Short => 5,
            Self::Tricks { deals, .. } => deals as i16 * super::TRICKS as i16 / 2 + 1,
        }
    }

    pub const fn game_worth(self, losers_score: i16) -> u8 {
        match (self, losers_score) {
            (Self::Short, 0) => 3,
            (Self::Short, 1..=2) | (Self::Long, 0..=4) => 2,
            _ => 1,
        }
    }
}

impl Options {
    pub(super) const fn is_rubber(self) -> bool {
        self.rubber && self.variant.deals().is_none()
    }
}

/// What each loser pays, in stakes, once these games have decided the match.
pub fn match_worth(options: Options, games: &[GameWon]) -> Option<u8> {
    let last = games.last()?;
    if !options.is_rubber() {
        return Some(last.worth);
    }
    let of = |winners: bool| {
        games.iter().filter(move |game| (game.side == last.side) == winners).map(|game| game.worth)
    };
    let bonus = if options.variant == Variant::Long { 1 } else { 2 };
    (of(true).count() == 2).then(|| of(true).sum::<u8>() + bonus - of(false).sum::<u8>())
}

/// Adds the points for tricks and then for honours, and gives the side that made game.
pub(super) fn score(sides: &mut [SideResult; 2], target: i16) -> Option<usize> {
    let began = sides.map(|side| side.score);
    let winner = |sides: &[SideResult; 2]| sides.iter().position(|side| side.score >= target);
    for side in sides.iter_mut() {
        side.trick_points = side.tricks.saturating_sub(6);
        side.score += i16::from(side.trick_points);
    }
    if winner(sides).is_none() {
        for (side, _) in sides.iter_mut().zip(began).filter(|&(_, began)| began != target - 1) {
            side.honour_points = 2 * side.honours.len().saturating_sub(2);
            side.score += i16::from(side.honour_points);
        }
    }
    winner(sides)
}
