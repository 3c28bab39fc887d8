//! What Commerce's players send and see.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Worth;
use crate::{Card, Cards, Fish, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = CommerceOptions)]
pub struct Options {
    /// By default, the number of seats.
    #[schema(minimum = 1, maximum = 100)]
    pub deals: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = CommerceMove)]
pub enum Move {
    /// Pay the banker a stake to change this card for the top of the stock.
    Buy { card: Card },
    /// Offer this card, face down, to the next seat.
    Barter { card: Card },
    /// Answer a barter with this card.
    Give { card: Card },
    /// End the deal.
    Stand,
    /// After buying or bartering, let the deal go on.
    Pass,
}

refusals! {
    WrongPhase { wanted: &'static str } = "wrong_phase", "now you must {wanted}";
    NotInHand { card: Card } = "not_in_hand", "{card} is not in your hand";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CommercePhase)]
pub enum Phase {
    /// The trader buys, barters or stands.
    Trade,
    /// The next seat answers a barter.
    Give,
    /// The trader stands or passes.
    Decide,
    #[default]
    Over,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = CommerceEvent)]
pub enum Event {
    /// Your three cards. Only you are told.
    Hand {
        seat: Seat,
        cards: Cards,
    },
    Bought {
        seat: Seat,
    },
    /// A card is offered face down.
    Offered {
        seat: Seat,
        to: Seat,
    },
    /// The card that you offered. Only you are told.
    OfferedCard {
        seat: Seat,
        card: Card,
    },
    /// `seat` answered a barter, and two cards changed hands.
    Gave {
        seat: Seat,
        to: Seat,
    },
    /// What you parted with and received, by buying or barter. Only you are told.
    Exchanged {
        seat: Seat,
        gave: Card,
        got: Card,
    },
    Passed {
        seat: Seat,
    },
    Stood {
        seat: Seat,
    },
    /// Every hand, by seat.
    Shown {
        hands: Vec<ShownHand>,
        winner: Seat,
    },
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = CommerceShownHand)]
pub struct ShownHand {
    pub cards: Cards,
    pub worth: Worth,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = CommerceView)]
pub struct View {
    /// How many deals the match has.
    pub deals: u32,
    pub phase: Phase,
    /// Whose turn it is to trade, even while the next seat answers its barter.
    pub trader: Seat,
    /// The round of turns, from 1. The banker's pass in round 10 ends the deal.
    pub round: u8,
    /// Your cards; empty for a spectator. Every seat has three.
    pub hand: Cards,
    pub worth: Option<Worth>,
    /// The card of your hand that you are offering.
    pub offered: Option<Card>,
    pub stock: u8,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = CommerceLastDeal)]
pub struct Summary {
    /// By seat.
    pub hands: Vec<ShownHand>,
    pub winner: Seat,
    /// Null if the tenth round ended the deal.
    pub stood: Option<Seat>,
    pub pool: Fish,
}

/// What a seat knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub seats: u8,
    pub banking: bool,
    pub phase: Phase,
    /// From 1.
    pub round: u8,
    pub hand: Cards,
    /// The cards that this seat has never held.
    pub unseen: Cards,
}
