//! One hand, and what it is worth against another.

use std::cmp::Ordering;

use super::{HandView, Standing};
use crate::{Card, Cards};

pub const VINGT_UN: u8 = 21;
/// Ten cards make at least 18, so an eleventh is the last.
const MOST_CARDS: usize = 11;

/// One ace counts 11 if that does not pass 21.
#[inline]
pub fn total(cards: Cards) -> u8 {
    let hard: u8 = cards.iter().map(Card::pips).sum();
    if hard <= 11 && !cards.in_rank(Card::ACE).is_empty() { hard + 10 } else { hard }
}

/// The stakes that a standing hand wins from one of the dealer's; below 0 for a loss.
pub fn stakes_won(player: u8, dealer: u8, ties_pay_dealer: bool) -> i64 {
    let doubled = |total| if total == VINGT_UN { 2 } else { 1 };
    match player.cmp(if dealer > VINGT_UN { &0 } else { &dealer }) {
        Ordering::Greater => doubled(player),
        Ordering::Equal if !ties_pay_dealer => 0,
        _ => -doubled(dealer),
    }
}

/// Its first two cards are face down until it is shown; the rest were drawn face up.
#[derive(Clone, Copy, Default)]
pub(super) struct Hand {
    cards: [Card; MOST_CARDS],
    length: u8,
    pub standing: Standing,
    pub shown: bool,
}

impl Hand {
    pub fn new(down: [Card; 2]) -> Self {
        Self { length: 2, ..Self::default() }.with_down(down)
    }

    pub fn with_down(mut self, down: [Card; 2]) -> Self {
        self.cards[..2].copy_from_slice(&down);
        self
    }

    /// False for the second hand of a seat that has not split.
    #[inline]
    pub fn exists(&self) -> bool {
        self.length > 0
    }

    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.length.into()]
    }

    pub fn push(&mut self, card: Card) {
        self.cards[usize::from(self.length)] = card;
        self.length += 1;
    }

    #[inline]
    pub fn total(&self) -> u8 {
        total(self.cards().into())
    }

    pub fn is_standing(&self) -> bool {
        matches!(self.standing, Standing::Stood | Standing::TwentyOne)
    }

    pub fn visible(&self, own: bool) -> &[Card] {
        if own || self.shown { self.cards() } else { &self.cards()[2..] }
    }

    pub fn view(&self, own: bool) -> HandView {
        let cards = self.visible(own).to_vec();
        let hidden = self.length - cards.len() as u8;
        HandView {
            cards,
            hidden,
            shown: self.shown,
            total: (hidden == 0).then(|| self.total()),
            standing: self.standing,
        }
    }

    /// Whether these cards could have been played to this standing. The second hand of a split is
    /// `unplayed` until the first is done, and may be waiting at 21.
    pub fn is_possible(&self, unplayed: bool) -> bool {
        let went_on = (2..self.cards().len()).all(|length| total(self.cards[..length].into()) < VINGT_UN);
        let last = self.total();
        went_on
            && if self.standing == Standing::TwentyOne {
                last == VINGT_UN
            } else {
                last < VINGT_UN || unplayed
            }
    }
}
