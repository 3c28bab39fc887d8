//! Keep the longest suit, the aces and the sets, and change all that may be changed. Then cash winners.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use mansfield_games::piquet::{Move, Piquet, Sight};
use mansfield_games::{Card, Cards, Suit};

use super::{Purse, RuleOfThumb};

/// A card of this worth is better than one from the stock.
const WORTH_KEEPING: u8 = 12;

impl RuleOfThumb for Piquet {
    fn rule_of_thumb(sight: &Sight, legal: &[Move], _: Purse) -> Option<Move> {
        if let Move::Discard { .. } = legal.first()? {
            return Some(Move::Discard { cards: discards(sight) });
        }
        let card = match sight.led {
            None => lead(sight),
            Some(led) => follow(sight, led),
        };
        card.map(|card| Move::Play { card })
    }
}

pub fn discards(sight: &Sight) -> Cards {
    let suit = best_suit(sight.hand);
    let order = poorest_first(sight.hand, suit);
    let spare = order.iter().filter(|&&card| worth(sight.hand, suit, card) < WORTH_KEEPING).count();
    order.into_iter().take(spare.min(sight.most_discards.into()).max(1)).collect()
}

fn best_suit(hand: Cards) -> Suit {
    let strength = |&suit: &Suit| {
        hand.in_suit(suit).iter().map(|card| 20 + card.high_rank()).map(u32::from).sum::<u32>()
    };
    Suit::ALL.into_iter().max_by_key(strength).unwrap_or_default()
}

/// A hand in the order that it would be thrown away by one who hopes for the point in `suit`.
pub fn poorest_first(hand: Cards, suit: Suit) -> ArrayVec<Card, 12> {
    let mut order: ArrayVec<_, 12> = hand.iter().take(12).collect();
    order.sort_by_key(|&card| (worth(hand, suit, card), hand.in_suit(card.suit()).len()));
    order
}

fn worth(hand: Cards, suit: Suit, card: Card) -> u8 {
    let for_rank = [0, 1, 2, 3, 4, 6, 8, 13][usize::from(card.high_rank().saturating_sub(7))];
    let for_set = match hand.in_rank(card.rank()).len() {
        _ if card.high_rank() < 10 => 0,
        4 => 20,
        3 => 5,
        _ => 0,
    };
    for_rank + for_set + if card.suit() == suit { WORTH_KEEPING } else { 0 }
}

/// The highest card that the rival may hold in this one's suit, if it is the higher.
pub fn best_above(sight: &Sight, card: Card) -> Option<Card> {
    let highest = sight.unseen.in_suit(card.suit()).iter().max_by_key(|other| other.high_rank());
    highest.filter(|other| other.high_rank() > card.high_rank())
}

/// The top of the longest suit that is ready to run, or else of the longest, to drive out what stops it.
fn lead(sight: &Sight) -> Option<Card> {
    let length = |card: Card| sight.hand.in_suit(card.suit()).len();
    sight.hand.iter().max_by_key(|&card| (best_above(sight, card).is_none(), length(card), card.high_rank()))
}

fn follow(sight: &Sight, led: Card) -> Option<Card> {
    let suit = sight.hand.in_suit(led.suit());
    if !suit.is_empty() {
        return suit.iter().min_by_key(|card| (card.high_rank() < led.high_rank(), card.high_rank()));
    }
    sight.hand.iter().min_by_key(|&card| {
        let spare = sight.hand.in_suit(card.suit()).len();
        (best_above(sight, card).is_none(), is_guard(sight, card), card.high_rank(), Reverse(spare))
    })
}

/// Whether its suit has just enough cards for the best of them to outlast the rival's higher ones.
pub fn is_guard(sight: &Sight, card: Card) -> bool {
    let suit = sight.hand.in_suit(card.suit());
    let top = suit.iter().map(Card::high_rank).max().unwrap_or(0);
    let higher = sight.unseen.in_suit(card.suit()).iter().filter(|other| other.high_rank() > top).count();
    higher > 0 && usize::from(suit.len()) == higher + 1
}
