//! What three cards are worth.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{Card, Cards, Suit};

/// A better hand compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[schema(as = CommerceWorth)]
pub struct Worth {
    pub kind: Kind,
    /// The top rank of a tricon or a sequence (an ace is 14), the sum of a point, or the value of
    /// the best single card.
    pub value: u8,
}

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CommerceKind)]
pub enum Kind {
    Nothing,
    Point,
    Sequence,
    Tricon,
}

impl Worth {
    /// Of three cards.
    pub fn of(hand: Cards) -> Self {
        let top = hand.iter().map(Card::high_rank).max().unwrap_or(0);
        let bottom = hand.iter().map(Card::high_rank).min().unwrap_or(0);
        let suited = Suit::ALL.into_iter().map(|suit| hand.in_suit(suit)).find(|cards| cards.len() >= 2);
        let (kind, value) = match suited {
            _ if top == bottom => (Kind::Tricon, top),
            Some(cards) if cards == hand && top - bottom == 2 => (Kind::Sequence, top),
            Some(cards) => (Kind::Point, cards.iter().map(value).sum()),
            None => (Kind::Nothing, hand.iter().map(value).max().unwrap_or(0)),
        };
        Self { kind, value }
    }
}

/// An ace counts 11 and a court card 10.
pub fn value(card: Card) -> u8 {
    if card.rank() == Card::ACE { 11 } else { card.pips() }
}
