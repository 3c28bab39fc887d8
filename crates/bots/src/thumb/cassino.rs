//! Take the most valuable capture; failing one, trail the card that gives least away.

use mansfield_games::cassino::{Cassino, Move, Sight, card_points};
use mansfield_games::{Cards, Suit};

use super::{Purse, RuleOfThumb};

/// Worths are in hundredths of a round point.
pub const POINT: i32 = 100;
/// Three points for most cards, and one for most spades, spread over the cards that win them.
const CARD: i32 = 14;
const SPADE: i32 = 16;

impl RuleOfThumb for Cassino {
    fn rule_of_thumb(sight: &Sight, legal: &[Move], _: Purse) -> Option<Move> {
        legal.iter().copied().max_by_key(|action| match *action {
            Move::Capture { card, take } => {
                let sweep = if take == sight.table { POINT } else { 0 };
                worth(take.with(card)) + sweep - sweep_risk(sight.table - take)
            }
            Move::Trail { card } => {
                // A second card of the rank may take this one back.
                let backed = if sight.hand.in_rank(card.rank()).len() > 1 { CARD / 2 } else { 0 };
                backed - worth(Cards::of(card)) - sweep_risk(sight.table.with(card))
            }
        })
    }
}

/// The arena's plainer baseline: the most valuable capture, whatever it leaves, or else the cheapest trail.
pub fn greedy(sight: &Sight, legal: &[Move]) -> Option<Move> {
    legal.iter().copied().max_by_key(|action| match *action {
        Move::Capture { card, take } => worth(take.with(card)) + if take == sight.table { POINT } else { 0 },
        Move::Trail { card } => -worth(Cards::of(card)),
    })
}

#[inline]
pub fn worth(cards: Cards) -> i32 {
    POINT * i32::from(card_points(cards))
        + CARD * i32::from(cards.len())
        + SPADE * i32::from(cards.in_suit(Suit::Spades).len())
}

/// The cost of leaving a table that one card could clear.
fn sweep_risk(table: Cards) -> i32 {
    let total: u32 = table.iter().map(|card| u32::from(card.rank())).sum();
    if table.len() == 1 || (1..=10).contains(&total) { POINT / 4 } else { 0 }
}
