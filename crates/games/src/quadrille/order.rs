//! Quadrille's order of the cards, which changes with trumps and with colour.

use crate::trick::Ranking;
use crate::{Card, Cards, Suit};

pub const SPADILLE: Card = Card::new(Card::ACE, Suit::Spades);
pub const BASTO: Card = Card::new(Card::ACE, Suit::Clubs);
pub(super) const PACK: Cards = Cards::ALL.less(Cards::of_ranks(8, 10));

/// The order of the cards when this suit is trumps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trumps(pub Suit);

impl Ranking for Trumps {
    #[inline]
    fn trumps(self) -> Cards {
        PACK.in_suit(self.0).with(SPADILLE).with(BASTO)
    }

    #[inline]
    fn strength(self, card: Card) -> u8 {
        match card {
            SPADILLE => 17,
            _ if card == self.manille() => 16,
            BASTO => 15,
            _ if card == self.fourth() => 14,
            _ if card.suit().is_red() && !card.is_court() => 8 - card.rank(),
            _ => card.rank(),
        }
    }
}

impl Trumps {
    /// The second trump: what would be the suit's lowest card.
    #[inline]
    pub fn manille(self) -> Card {
        Card::new(if self.0.is_red() { 7 } else { 2 }, self.0)
    }

    /// The trump just under the matadors.
    #[inline]
    pub fn fourth(self) -> Card {
        Card::new(if self.0.is_red() { Card::ACE } else { Card::KING }, self.0)
    }

    #[inline]
    pub fn matadors(self) -> Cards {
        Cards::of(SPADILLE).with(self.manille()).with(BASTO)
    }

    /// The three plain cards of a rank.
    pub fn plain(self, rank: u8) -> Cards {
        Cards::of_rank(rank) - self.trumps()
    }

    /// Every trump, highest first.
    pub fn in_order(self) -> Vec<Card> {
        let mut trumps = self.trumps().to_vec();
        trumps.sort_by_key(|&card| std::cmp::Reverse(self.strength(card)));
        trumps
    }

    /// The matadors that a lead cannot force out.
    #[inline]
    pub(super) fn exempt(self, led: Option<Card>) -> Cards {
        let Some(led) = led.filter(|&led| self.trumps().contains(led)) else { return Cards::NONE };
        self.matadors().iter().filter(|&matador| self.beats(matador, led)).collect()
    }
}
