//! One card.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::refusal::quote;

const RANKS: &[u8; 13] = b"A23456789TJQK";
const SUITS: &[u8; 4] = b"SHDC";

/// A card. It is written rank then suit, so `TD` is the ten of diamonds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(crate) u8);

/// Spades, hearts, diamonds or clubs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema)]
pub enum Suit {
    #[default]
    #[serde(rename = "S")]
    Spades,
    #[serde(rename = "H")]
    Hearts,
    #[serde(rename = "D")]
    Diamonds,
    #[serde(rename = "C")]
    Clubs,
}

/// Text that names no card or suit.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoCard(String);

impl Card {
    pub const ACE: u8 = 1;
    pub const KNAVE: u8 = 11;
    pub const QUEEN: u8 = 12;
    pub const KING: u8 = 13;
    /// Where an ace ranks when aces are high.
    pub const HIGH_ACE: u8 = 14;

    /// `rank` runs from 1, the ace, to 13, the king.
    pub const fn new(rank: u8, suit: Suit) -> Self {
        debug_assert!(rank >= Self::ACE && rank <= Self::KING);
        Self(suit as u8 * 16 + rank)
    }

    /// From 1, the ace, to 13, the king.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 & 15
    }

    /// From 2 to 14, the ace.
    #[inline]
    pub const fn high_rank(self) -> u8 {
        if self.rank() == Self::ACE { Self::HIGH_ACE } else { self.rank() }
    }

    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 >> 4 & 3) as usize]
    }

    #[inline]
    pub const fn is_court(self) -> bool {
        self.rank() > 10
    }

    /// What it counts when an ace is 1 and a court card 10.
    #[inline]
    pub const fn pips(self) -> u8 {
        if self.is_court() { 10 } else { self.rank() }
    }

    fn letters(self) -> [u8; 2] {
        [RANKS[usize::from(self.rank() - 1)], SUITS[self.suit() as usize]]
    }
}

/// The ace of spades, which fills a place that no card has been dealt to.
impl Default for Card {
    fn default() -> Self {
        Self::new(Self::ACE, Suit::Spades)
    }
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    pub const fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }

    pub const fn name(self) -> &'static str {
        ["spades", "hearts", "diamonds", "clubs"][self as usize]
    }

    fn from_sign(sign: char) -> Option<Self> {
        ["Ss♠♤", "Hh♥♡", "Dd♦♢", "Cc♣♧"].iter().position(|signs| signs.contains(sign)).map(|at| Self::ALL[at])
    }
}

/// Phones add a variation selector after a suit sign.
fn trim(text: &str) -> &str {
    text.trim_matches(|sign: char| sign.is_whitespace() || matches!(sign, '\u{fe0e}' | '\u{fe0f}'))
}

impl FromStr for Card {
    type Err = NoCard;

    fn from_str(text: &str) -> Result<Self, NoCard> {
        let mut signs = trim(text).chars();
        let suit = signs.next_back().and_then(Suit::from_sign);
        let rank = match signs.as_str().trim_end().as_bytes() {
            b"10" => Some(9),
            [letter] => RANKS.iter().position(|rank| rank.eq_ignore_ascii_case(letter)),
            _ => None,
        };
        rank.zip(suit).map(|(rank, suit)| Self::new(rank as u8 + 1, suit)).ok_or_else(|| {
            NoCard(format!(
                "{} is no card; write a rank (A, 2 to 9, T, J, Q, K) and a suit (S, H, D, C)",
                quote(text)
            ))
        })
    }
}

impl FromStr for Suit {
    type Err = NoCard;

    fn from_str(text: &str) -> Result<Self, NoCard> {
        let word = trim(text);
        let named = Self::ALL.into_iter().find(|suit| suit.name().eq_ignore_ascii_case(word));
        named
            .or_else(|| word.parse().ok().and_then(Self::from_sign))
            .ok_or_else(|| NoCard(format!("{} is no suit; write S, H, D or C", quote(text))))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(str::from_utf8(&self.letters()).unwrap_or_default())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(str::from_utf8(&self.letters()).unwrap_or_default())
    }
}

/// Reads a card or a suit from a string, and says which was wanted when given anything else.
struct Spelling<T>(&'static str, std::marker::PhantomData<T>);

impl<T: FromStr<Err = NoCard>> de::Visitor<'_> for Spelling<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Spelling("a card, such as \"TD\"", Default::default()))
    }
}

impl<'de> Deserialize<'de> for Suit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Spelling("a suit, such as \"H\"", Default::default()))
    }
}

impl PartialSchema for Card {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::String)
            .description(Some(
                "Rank (A, 2 to 9, T, J, Q, K) then suit (S, H, D, C). Input may also use lower case, 10 and suit signs.",
            ))
            .examples(["TD"])
            .into()
    }
}

impl ToSchema for Card {}
