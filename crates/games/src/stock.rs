//! The undealt cards.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::{Card, Cards};

/// The cards not yet dealt, in order. It is a ring, so that a card can be put underneath.
#[derive(Clone, Copy)]
pub(crate) struct Stock {
    cards: [Card; RING],
    top: u8,
    left: u8,
}

const RING: usize = 64;

impl Stock {
    pub fn new(pack: &[Card]) -> Self {
        let mut cards = [Card::default(); RING];
        cards[..pack.len()].copy_from_slice(pack);
        Self { cards, top: 0, left: pack.len() as u8 }
    }

    /// `count` stand-ins, for an imagined deal.
    pub fn stand_in(count: u8) -> Self {
        let mut stock = Self::default();
        Cards::ALL.iter().take(count.into()).for_each(|card| stock.put_under(card));
        stock
    }

    pub fn shuffled(cards: Cards, chance: &mut impl Rng) -> Self {
        let mut stock = Self::default();
        cards.iter().for_each(|card| stock.put_under(card));
        stock.cards[..usize::from(stock.left)].shuffle(chance);
        stock
    }

    pub fn len(&self) -> u8 {
        self.left
    }

    /// The rules never take from an empty stock.
    pub fn take(&mut self) -> Card {
        let card = self.at(0);
        self.top = (self.top + 1) % RING as u8;
        self.left = self.left.saturating_sub(1);
        card
    }

    pub fn take_many(&mut self, count: u8) -> Cards {
        (0..count).map(|_| self.take()).collect()
    }

    pub fn put_under(&mut self, card: Card) {
        self.cards[usize::from(self.top + self.left) % RING] = card;
        self.left += 1;
    }

    /// From the top down.
    pub fn to_vec(self) -> Vec<Card> {
        (0..self.left).map(|depth| self.at(depth)).collect()
    }

    /// Each card from the top down, to be changed in place.
    pub fn places(&mut self) -> impl Iterator<Item = &mut Card> {
        let (wrapped, first) = self.cards.split_at_mut(self.top.into());
        first.iter_mut().chain(wrapped).take(self.left.into())
    }

    pub fn at(&self, depth: u8) -> Card {
        self.cards[usize::from(self.top + depth) % RING]
    }
}

impl Default for Stock {
    fn default() -> Self {
        Self::new(&[])
    }
}
