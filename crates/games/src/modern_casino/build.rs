//! Builds, what cards count for, and the owner's duty.

use std::ops::Deref;

use super::{Build, Variant};
use crate::{Card, Cards, Seat, Suit};

/// Each of four seats may build with three cards of its hand, and must take them back with the fourth.
pub(super) const MOST_BUILDS: usize = 12;

/// The builds on the table, oldest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Builds {
    list: [Build; MOST_BUILDS],
    count: u8,
    cards: Cards,
}

/// A set of the numbers from 1 to 14.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Values(u16);

impl Variant {
    /// The cards that have a number.
    #[inline]
    pub const fn numbers(self) -> Cards {
        match self {
            Self::Classic => Cards::of_ranks(1, 10),
            Self::Royal => Cards::ALL,
        }
    }

    /// What these cards can capture as.
    #[inline]
    pub fn values(self, cards: Cards) -> Values {
        let ranks = (cards & self.numbers()).rank_bits();
        let high_ace = self == Self::Royal && ranks >> Card::ACE & 1 == 1;
        Values(ranks | u16::from(high_ace) << Card::HIGH_ACE)
    }

    pub const fn highest_value(self) -> u8 {
        match self {
            Self::Classic => 10,
            Self::Royal => Card::HIGH_ACE,
        }
    }

    /// The owner's duty: a value among `owned` that `hand` has no card for.
    #[inline]
    pub fn unanswered(self, hand: Cards, owned: Values) -> Option<u8> {
        let lacking = Values(owned.0 & !self.values(hand).0).iter().next();
        lacking.or_else(|| {
            (owned.needs_two_aces() && hand.in_rank(Card::ACE).len() < 2).then_some(Card::HIGH_ACE)
        })
    }
}

impl Values {
    #[inline]
    pub const fn with(self, value: u8) -> Self {
        Self(self.0 | 1 << value)
    }

    #[inline]
    pub const fn without(self, value: u8) -> Self {
        Self(self.0 & !(1 << value))
    }

    #[inline]
    pub const fn contains(self, value: u8) -> bool {
        self.0 >> value & 1 == 1
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// From the lowest.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)?;
            self = self.without(lowest);
            Some(lowest)
        })
    }

    /// Cards of the ranks that the owner of such builds must hold. Their suits mean nothing.
    #[inline]
    pub(super) fn answers(self) -> Cards {
        let answer = |value| match value {
            Card::HIGH_ACE if self.needs_two_aces() => Card::new(Card::ACE, Suit::Hearts),
            Card::HIGH_ACE => Card::new(Card::ACE, Suit::Spades),
            rank => Card::new(rank, Suit::Spades),
        };
        self.iter().map(answer).collect()
    }

    #[inline]
    const fn needs_two_aces(self) -> bool {
        self.contains(Card::ACE) && self.contains(Card::HIGH_ACE)
    }
}

impl Builds {
    /// Every card that is in a build.
    #[inline]
    pub const fn cards(&self) -> Cards {
        self.cards
    }

    /// The builds that have any of these cards.
    #[inline]
    pub fn among(&self, cards: Cards) -> impl Iterator<Item = Build> {
        self.iter().copied().filter(move |build| !(build.cards & cards).is_empty())
    }

    /// The values of a seat's builds, but for those among `apart_from`.
    #[inline]
    pub fn owned(&self, seat: Seat, apart_from: Cards) -> Values {
        let own = self.iter().filter(|build| build.owner == seat && !apart_from.covers(build.cards));
        own.fold(Values::default(), |owned, build| owned.with(build.value))
    }

    /// Puts a build in the place of the one that it grew from, whose value this gives, or else last.
    #[inline]
    pub fn place(&mut self, build: Build) -> Option<u8> {
        let grown = self.iter().position(|old| build.cards.covers(old.cards));
        let was = grown.map(|place| self.list[place].value);
        self.list[grown.unwrap_or(self.count.into())] = build;
        self.count += u8::from(grown.is_none());
        self.cards |= build.cards;
        was
    }

    /// Removes the builds among these cards.
    #[inline]
    pub fn remove(&mut self, take: Cards) {
        if !(self.cards & take).is_empty() {
            for &build in std::mem::take(self).iter().filter(|build| !take.covers(build.cards)) {
                self.place(build);
            }
        }
    }
}

impl Deref for Builds {
    type Target = [Build];

    #[inline]
    fn deref(&self) -> &[Build] {
        &self.list[..self.count.into()]
    }
}

impl Build {
    #[inline]
    pub fn new(cards: Cards, value: u8, owner: Seat) -> Self {
        let total: u32 = cards.iter().map(|card| u32::from(card.rank())).sum();
        Self { cards, value, owner, multiple: total > value.into() }
    }
}
