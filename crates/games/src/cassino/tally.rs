//! Round points.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{Card, Cards, Suit};

pub const GREAT_CASSINO: Card = Card::new(10, Suit::Diamonds);
pub const LITTLE_CASSINO: Card = Card::new(2, Suit::Spades);

/// One side's round points, item by item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CassinoTally)]
pub struct Tally {
    pub cards: u8,
    pub spades: u8,
    /// Worth 3.
    pub most_cards: bool,
    /// Worth 1.
    pub most_spades: bool,
    /// The ten of diamonds, worth 2.
    pub great_cassino: bool,
    /// The two of spades, worth 1.
    pub little_cassino: bool,
    /// Worth 1 each.
    pub aces: u8,
    /// Worth 1 each.
    pub sweeps: u8,
    pub points: u8,
}

impl Tally {
    pub fn of(side: usize, piles: &[Cards; 3], sweeps: u8) -> Self {
        let pile = piles[side];
        let most = |among: Cards| {
            (0..3).all(|other| other == side || (piles[other] & among).len() < (pile & among).len())
        };
        let (most_cards, most_spades) = (most(Cards::ALL), most(Cards::of_suit(Suit::Spades)));
        Self {
            cards: pile.len(),
            spades: pile.in_suit(Suit::Spades).len(),
            most_cards,
            most_spades,
            great_cassino: pile.contains(GREAT_CASSINO),
            little_cassino: pile.contains(LITTLE_CASSINO),
            aces: pile.in_rank(Card::ACE).len(),
            sweeps,
            points: 3 * u8::from(most_cards) + u8::from(most_spades) + card_points(pile) + sweeps,
        }
    }
}

/// The points that cards carry by themselves: the two cassinos and the aces.
pub fn card_points(cards: Cards) -> u8 {
    2 * u8::from(cards.contains(GREAT_CASSINO))
        + u8::from(cards.contains(LITTLE_CASSINO))
        + cards.in_rank(Card::ACE).len()
}
