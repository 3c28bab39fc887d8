//! How the cards rank, and what makes a flush.

use crate::trick::Ranking;
use crate::{Card, Cards, Suit};

/// The highest trump, whatever the suit.
pub const PAM: Card = Card::new(Card::KNAVE, Suit::Clubs);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trumps(pub Suit);

impl Ranking for Trumps {
    #[inline]
    fn trumps(self) -> Cards {
        Cards::of_suit(self.0).with(PAM)
    }

    #[inline]
    fn strength(self, card: Card) -> u8 {
        if card == PAM { Card::HIGH_ACE + 1 } else { card.high_rank() }
    }
}

impl Trumps {
    #[inline]
    pub const fn ace(self) -> Card {
        Card::new(Card::ACE, self.0)
    }

    /// Every card that would head a trick which `best` is winning.
    #[inline]
    pub fn above(self, best: Card) -> Cards {
        let higher = match best.rank() {
            _ if best == PAM => return Cards::NONE,
            Card::ACE => Cards::NONE,
            rank => Cards::ALL - Cards::of_ranks(2, rank),
        };
        let trumps = if best.suit() == self.0 { Cards::of(PAM) } else { self.trumps() };
        higher.in_suit(best.suit()) | trumps
    }

    /// If five cards are a flush, a measure of it by which the higher is the better.
    #[inline]
    pub fn flush(self, hand: Cards) -> Option<u32> {
        let plain = hand.without(PAM);
        let suit = plain.first()?.suit();
        let ranks = || hand.iter().fold(0, |ranks, card| ranks | 1 << self.strength(card));
        (plain.in_suit(suit) == plain).then(|| u32::from(suit == self.0) << 16 | ranks())
    }
}
