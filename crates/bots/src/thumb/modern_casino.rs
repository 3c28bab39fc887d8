//! Take the most valuable capture, build where that promises more, and else trail what gives least away.

use mansfield_games::Cards;
use mansfield_games::modern_casino::{ModernCasino, Move, Sight};

use super::cassino::{POINT, worth};
use super::{Purse, RuleOfThumb};

impl RuleOfThumb for ModernCasino {
    fn rule_of_thumb(sight: &Sight, legal: &[Move], _: Purse) -> Option<Move> {
        let table = sight.loose | sight.builds.cards();
        legal.iter().copied().max_by_key(|action| match *action {
            Move::Capture { card, take } => {
                worth(take.with(card)) + if take == table && sight.options.sweeps { POINT } else { 0 }
            }
            // A rival may take it first.
            Move::Build { card, with, .. } => worth(with.with(card)) / 2,
            Move::Trail { card } => -worth(Cards::of(card)),
        })
    }
}
