//! Trade the odd card out, and stand on a hand that is good for the size of the table and the hour.

use mansfield_games::commerce::{Commerce, Kind, Move, Phase, Sight, Worth, value};
use mansfield_games::{Card, Cards};

use super::{Purse, RuleOfThumb};

impl RuleOfThumb for Commerce {
    fn rule_of_thumb(sight: &Sight, legal: &[Move], _: Purse) -> Option<Move> {
        legal.first()?;
        let card = odd_card(sight.hand)?;
        Some(match sight.phase {
            Phase::Give => Move::Give { card },
            _ if is_good_enough(sight) => Move::Stand,
            // Barter is free, and so is buying for the banker alone.
            Phase::Trade if sight.banking => Move::Buy { card },
            Phase::Trade => Move::Barter { card },
            Phase::Decide | Phase::Over => Move::Pass,
        })
    }
}

/// The card that a hand can best spare.
pub fn odd_card(hand: Cards) -> Option<Card> {
    hand.iter().max_by_key(|&card| promise(hand.without(card)))
}

pub fn is_good_enough(sight: &Sight) -> bool {
    let point = (17 + sight.seats / 2 + 2 * (sight.round - 1)).min(29);
    Worth::of(sight.hand) >= Worth { kind: Kind::Point, value: point }
}

/// How hopeful two cards are: a suit is a point already, and a pair may become a tricon.
fn promise(kept: Cards) -> u8 {
    let all = |same: fn(Card, Card) -> bool| {
        kept.iter().zip(kept.iter().skip(1)).all(|(one, other)| same(one, other))
    };
    let bonus = if all(|one, other| one.suit() == other.suit()) {
        14
    } else if all(|one, other| one.rank() == other.rank()) {
        6
    } else {
        0
    };
    kept.iter().map(value).sum::<u8>() + bonus
}
