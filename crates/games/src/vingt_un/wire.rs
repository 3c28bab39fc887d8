//! What Vingt-un's players send and see.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Card, Cards, Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = VingtUnOptions)]
pub struct Options {
    #[schema(minimum = 1, maximum = 100)]
    pub deals: u32,
    pub ties_pay_dealer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = VingtUnMove)]
pub enum Move {
    Draw,
    Stand,
    /// Make two hands of a pair.
    Split,
}

refusals! {
    CannotSplit = "cannot_split", "you may split only two cards of one rank, once, as your first move";
    PackSpent = "pack_spent", "there are too few cards left in the pack";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = VingtUnStanding)]
pub enum Standing {
    /// Being played, or still to be.
    #[default]
    Open,
    Stood,
    /// It stood by itself, at 21.
    TwentyOne,
    /// Over 21.
    Overdrawn,
    Natural,
}

/// `hand` is 0, or 1 for the second hand of a split.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = VingtUnEvent)]
pub enum Event {
    /// Two cards each are dealt face down.
    Dealt,
    /// The two face-down cards of a hand of yours. Only you are told.
    Hand {
        seat: Seat,
        hand: u8,
        cards: Vec<Card>,
    },
    Split {
        seat: Seat,
    },
    Drew {
        seat: Seat,
        hand: u8,
        card: Card,
    },
    /// `twenty_one` is true if the hand stood by itself.
    Stood {
        seat: Seat,
        hand: u8,
        twenty_one: bool,
    },
    /// The hand is over 21, and has just been shown.
    Overdrew {
        seat: Seat,
        hand: u8,
        total: u8,
    },
    /// A hand is turned face up.
    Shown {
        seat: Seat,
        hand: u8,
        cards: Vec<Card>,
        total: u8,
        natural: bool,
    },
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = VingtUnHand)]
pub struct HandView {
    /// Those that you may see, in the order dealt. They come after the hidden ones.
    pub cards: Vec<Card>,
    /// How many you may not see: 0 or 2.
    pub hidden: u8,
    /// Whether everyone can see the whole hand.
    pub shown: bool,
    /// Null if any card is hidden from you.
    pub total: Option<u8>,
    pub standing: Standing,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = VingtUnView)]
pub struct View {
    /// How many deals the match has.
    pub deals: u32,
    pub ties_pay_dealer: bool,
    /// By seat: its hand, or two after a split.
    pub hands: Vec<Vec<HandView>>,
    /// Which hand of the seat to act is being played.
    pub active_hand: u8,
    /// How many cards are left to draw.
    pub stock: u8,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = VingtUnLastDeal)]
pub struct Summary {
    /// By seat. After a natural, only the naturals are shown.
    pub hands: Vec<Vec<HandView>>,
    pub naturals: Seats,
    /// Each standing hand against each of the dealer's.
    pub contests: Vec<Contest>,
    pub next_dealer: Seat,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = VingtUnContest)]
pub struct Contest {
    pub seat: Seat,
    pub hand: u8,
    pub total: u8,
    pub dealer_hand: u8,
    pub dealer_total: u8,
    /// What the player won; below 0 for a loss.
    pub stakes: i64,
}

/// What a seat knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub dealing: bool,
    pub ties_pay_dealer: bool,
    /// The hand that the seat is playing, or will play next.
    pub hand: Cards,
    pub unseen: Cards,
}
