//! What Speculation's players send and see.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Card, Cards, Fish, Seat, Seats, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SpeculationOptions)]
pub struct Options {
    /// By default, the number of seats.
    #[schema(minimum = 1, maximum = 100)]
    pub deals: u32,
    pub variant: Variant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SpeculationVariant)]
pub enum Variant {
    Standard,
    Austen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = SpeculationMove)]
pub enum Move {
    /// Bid for the best trump. The view's `amount` gives the range.
    Bid { amount: Fish },
    /// Leave this auction.
    Pass,
    /// Take the price for the best trump.
    Sell,
    /// Refuse the price.
    Keep,
    /// Turn up your top card.
    Turn,
    /// In the `austen` variant, name a price for the best trump instead of turning.
    Offer { amount: Fish },
}

refusals! {
    WrongPhase { wanted: &'static str } = "wrong_phase", "now you must {wanted}";
    TooLow { least: Fish } = "amount_too_low", "the least that you may name is {least}";
    TooHigh { most: Fish } = "amount_too_high", "the most that you can afford is {most}";
    NoBidsLeft = "no_bids_left", "you have bid three times in this auction, and can only pass";
    NoOffers = "wrong_variant", "offers are made only in the austen variant";
    OfferMade = "offer_made", "an offer has been made, so a card must be turned before another";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SpeculationPhase)]
pub enum Phase {
    /// Seats bid or pass.
    Auction,
    /// The holder sells or keeps.
    Sale,
    /// A seat turns a card, or makes an offer.
    Turning,
    /// The deal is over.
    #[default]
    Over,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = SpeculationEvent)]
pub enum Event {
    /// Each seat has three cards face down, and this card, the dealer's, fixes trumps.
    TurnUp {
        seat: Seat,
        card: Card,
    },
    /// Your own stack, top first, after a court turn-up. Only you are told.
    Looked {
        seat: Seat,
        cards: Vec<Card>,
    },
    /// The best trump is for sale.
    AuctionOpened {
        holder: Seat,
        card: Card,
    },
    Bid {
        seat: Seat,
        amount: Fish,
    },
    Passed {
        seat: Seat,
    },
    Offered {
        seat: Seat,
        amount: Fish,
    },
    Sold {
        seat: Seat,
        buyer: Seat,
        card: Card,
        amount: Fish,
    },
    /// `refused` is the price turned down; null if nobody bid.
    Kept {
        seat: Seat,
        card: Card,
        refused: Option<Fish>,
    },
    /// `best` is true if the card is the new best trump.
    Turned {
        seat: Seat,
        card: Card,
        best: bool,
    },
    /// Every stack by seat, top first, and the trump that takes the pot.
    Shown {
        stacks: Vec<Vec<Card>>,
        winner: Seat,
        card: Card,
    },
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = SpeculationView)]
pub struct View {
    pub variant: Variant,
    /// How many deals the match has.
    pub deals: u32,
    pub phase: Phase,
    pub turn_up: Card,
    pub trumps: Suit,
    pub best_trump: Card,
    pub holder: Seat,
    /// Whether the holder is skipped in turning.
    pub holder_skipped: bool,
    /// By seat.
    pub stacks: Vec<Stack>,
    /// Your own stack, top first, if a court turn-up let you look. Otherwise empty.
    pub hand: Vec<Card>,
    /// The highest bid of this auction, or the offer awaiting an answer.
    pub price: Option<Price>,
    /// The seats that have left this auction.
    pub passed: Seats,
    /// By seat: the bids that it may still make in this auction.
    pub bids_left: Vec<u8>,
    /// What you may bid or offer now; null if you may not.
    pub amount: Option<Range>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = SpeculationStack)]
pub struct Stack {
    pub face_down: u8,
    /// The cards that this seat has turned, in order, whoever owns them now.
    pub turned: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = SpeculationPrice)]
pub struct Price {
    pub seat: Seat,
    pub amount: Fish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = SpeculationRange)]
pub struct Range {
    pub min: Fish,
    pub max: Fish,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = SpeculationLastDeal)]
pub struct Summary {
    pub turn_up: Card,
    /// By seat, top first.
    pub stacks: Vec<Vec<Card>>,
    pub winner: Seat,
    /// The trump that won.
    pub card: Card,
    pub pot: Fish,
}

/// What a seat knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub seat: Seat,
    pub variant: Variant,
    pub phase: Phase,
    pub best_trump: Card,
    pub holder: Seat,
    pub pot: Fish,
    pub price: Option<Price>,
    pub amount: Option<Range>,
    pub bids_left: u8,
    /// Your own stack, if you have looked.
    pub hand: Cards,
    /// Face down and not looked at, or never dealt.
    pub unseen: Cards,
    /// By seat.
    pub face_down: [u8; 9],
}
