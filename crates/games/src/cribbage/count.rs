//! One count to 31.

use super::show::is_run;
use super::{Item, Kind};
use crate::{Card, Cards};

const LIMIT: u8 = 31;

/// The cards of the present count, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// The thirteen lowest cards make 28, and no fourteenth fits.
    cards: [Card; 13],
    length: u8,
    total: u8,
}

impl Count {
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.length.into()]
    }

    #[inline]
    pub fn total(&self) -> u8 {
        self.total
    }

    pub fn is_full(&self) -> bool {
        self.total == LIMIT
    }

    /// Every card that would not pass 31.
    #[inline]
    pub fn room(&self) -> Cards {
        match LIMIT - self.total {
            10.. => Cards::ALL,
            room => Cards::of_ranks(1, room),
        }
    }

    #[inline]
    pub fn with(mut self, card: Card) -> Self {
        self.cards[usize::from(self.length)] = card;
        self.length += 1;
        self.total += card.pips();
        self
    }

    /// What the latest card scores.
    pub fn points(&self) -> u8 {
        self.items().into_iter().flatten().map(|item| item.points).sum()
    }

    /// What the latest card scores for the total, and for a pair or a run, which exclude each other.
    #[inline]
    pub(super) fn items(&self) -> [Option<Item>; 2] {
        let for_total = match self.total {
            15 => Some(Kind::Fifteen),
            LIMIT => Some(Kind::ThirtyOne),
            _ => None,
        };
        let mut combination = None;
        let mut cards = Cards::NONE;
        for (length, &card) in (1..).zip(self.cards().iter().rev()) {
            cards = cards.with(card);
            if length > 1 && cards.in_rank(card.rank()) == cards {
                let kind = [Kind::Pair, Kind::PairRoyal, Kind::DoublePairRoyal][usize::from(length - 2)];
                combination = Some(Item { kind, points: length * (length - 1), cards });
            } else if length > 2 && is_run(cards) {
                combination = Some(Item { kind: Kind::Run, points: length, cards });
            }
        }
        [for_total.map(|kind| Item { kind, points: 2, cards }), combination]
    }
}
