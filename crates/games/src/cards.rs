//! A set of cards in one machine word.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use rand::{Rng, RngExt};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::openapi::{ArrayBuilder, Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::{Card, Suit};

/// A set of cards. It is listed by suit (S, H, D, C), and from ace to king in each.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cards(u64);

const EACH_SUIT: u64 = 0x0001_0001_0001_0001;
const EACH_RANK: u64 = 0x3ffe;

impl Cards {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(EACH_SUIT * EACH_RANK);

    #[inline]
    pub const fn of(card: Card) -> Self {
        Self(1 << (card.0 & 63))
    }

    #[inline]
    pub const fn of_suit(suit: Suit) -> Self {
        Self(EACH_RANK << (16 * suit as u8))
    }

    #[inline]
    pub const fn of_rank(rank: u8) -> Self {
        Self(EACH_SUIT << rank)
    }

    /// The ranks from `lowest` to `highest`, an ace being 1.
    #[inline]
    pub const fn of_ranks(lowest: u8, highest: u8) -> Self {
        Self(EACH_SUIT * ((2 << highest) - (1 << lowest)))
    }

    #[inline]
    pub const fn with(self, card: Card) -> Self {
        Self(self.0 | Self::of(card).0)
    }

    #[inline]
    pub const fn without(self, card: Card) -> Self {
        self.less(Self::of(card))
    }

    /// Subtraction, for constants.
    #[inline]
    pub const fn less(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 & Self::of(card).0 != 0
    }

    #[inline]
    pub const fn covers(self, other: Self) -> bool {
        other.less(self).is_empty()
    }

    #[inline]
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn in_suit(self, suit: Suit) -> Self {
        Self(self.0 & Self::of_suit(suit).0)
    }

    #[inline]
    pub const fn in_rank(self, rank: u8) -> Self {
        Self(self.0 & Self::of_rank(rank).0)
    }

    /// Bit n is set if any card has rank n, an ace being 1.
    #[inline]
    pub const fn rank_bits(self) -> u16 {
        (self.0 | self.0 >> 16 | self.0 >> 32 | self.0 >> 48) as u16
    }

    #[inline]
    pub fn first(self) -> Option<Card> {
        self.iter().next()
    }

    #[inline]
    pub fn iter(self) -> Iter {
        Iter(self.0)
    }

    pub fn to_vec(self) -> Vec<Card> {
        self.iter().collect()
    }

    /// Removes a card chosen at random.
    pub fn draw(&mut self, chance: &mut impl Rng) -> Option<Card> {
        let at = chance.random_range(0..u32::from(self.len().max(1)));
        let card = self.iter().nth(at as usize)?;
        *self = self.without(card);
        Some(card)
    }

    /// Removes `count` cards chosen at random, or all of them if there are fewer.
    pub fn draw_many(&mut self, count: u8, chance: &mut impl Rng) -> Self {
        (0..count).filter_map(|_| self.draw(chance)).collect()
    }

    /// For an imagined hand: exchanges one of its stand-in cards for a card that it proved to hold.
    pub(crate) fn prove(&mut self, card: Card) {
        if !self.contains(card) {
            *self = Self(self.0 & self.0.wrapping_sub(1)).with(card);
        }
    }
}

pub struct Iter(u64);

impl Iterator for Iter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        if self.0 == 0 {
            return None;
        }
        let card = Card(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(card)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.count_ones() as usize;
        (left, Some(left))
    }
}

impl IntoIterator for Cards {
    type Item = Card;
    type IntoIter = Iter;

    #[inline]
    fn into_iter(self) -> Iter {
        self.iter()
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<&[Card]> for Cards {
    #[inline]
    fn from(cards: &[Card]) -> Self {
        cards.iter().copied().collect()
    }
}

impl BitOr for Cards {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.less(other)
    }
}

impl BitOrAssign for Cards {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Cards {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, card) in self.iter().enumerate() {
            write!(formatter, "{}{card}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "[{self}]")
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Card>::deserialize(deserializer)?.into_iter().try_fold(Self::NONE, |cards, card| {
            require!(!cards.contains(card), de::Error::custom(format!("{card} is listed twice")));
            Ok(cards.with(card))
        })
    }
}

impl PartialSchema for Cards {
    fn schema() -> RefOr<Schema> {
        ArrayBuilder::new()
            .items(Ref::from_schema_name(Card::name()))
            .description(Some("A set of cards, whose order means nothing."))
            .max_items(Some(52))
            .into()
    }
}

impl ToSchema for Cards {
    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        schemas.push((Card::name().into_owned(), Card::schema()));
    }
}
