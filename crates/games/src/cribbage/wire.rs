//! What Cribbage's players send and see.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Count;
use crate::trick::PlayedCard;
use crate::{Card, Cards, Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = CribbageOptions)]
pub struct Options {
    pub variant: Variant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CribbageVariant)]
pub enum Variant {
    FiveCard,
    SixCard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = CribbageMove)]
pub enum Move {
    /// Put two cards in the crib, or one if more than two play.
    Discard {
        cards: Cards,
    },
    Play {
        card: Card,
    },
}

refusals! {
    WrongPhase { wanted: &'static str } = "wrong_phase", "now you must {wanted}";
    NotTwo { count: u8 } = "not_two_cards", "two cards go to the crib, not {count}";
    NotOne { count: u8 } = "not_one_card", "with three or four players one card goes to the crib, not {count}";
    NotInHand { cards: Cards } = "not_in_hand", "your hand does not hold {cards}";
    PastThirtyOne { card: Card, total: u8 } = "past_thirty_one", "{card} would make {total}, and the count may not pass 31";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CribbagePhase)]
pub enum Phase {
    Discard,
    Play,
    #[default]
    Over,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = CribbageEvent)]
pub enum Event {
    /// Your cards. Only you are told.
    Hand {
        seat: Seat,
        cards: Cards,
    },
    /// A seat put its cards in the crib.
    Discarded {
        seat: Seat,
    },
    /// What you put there. Only you are told.
    LaidAway {
        seat: Seat,
        cards: Cards,
    },
    Starter {
        card: Card,
    },
    /// `total` is the count with this card.
    Played {
        seat: Seat,
        card: Card,
        total: u8,
    },
    /// A seat has cards, but none that it can play in this count.
    Go {
        seat: Seat,
    },
    /// The count goes back to 0, and this seat leads.
    NewCount {
        seat: Seat,
    },
    /// Points made before the show. `score` is its side's afterwards, and never passes game.
    Pegged {
        seat: Seat,
        item: Item,
        score: i16,
    },
    /// A hand or the crib is shown and counted.
    Counted {
        show: Show,
        score: i16,
    },
}

/// One thing that scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CribbageItem)]
pub struct Item {
    pub kind: Kind,
    pub points: u8,
    /// The cards that make it.
    pub cards: Cards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CribbageKind)]
pub enum Kind {
    ThreeForLast,
    /// A knave turned as the starter.
    Heels,
    Fifteen,
    ThirtyOne,
    Pair,
    /// Three of a rank running, in the play.
    PairRoyal,
    /// Four of a rank running, in the play.
    DoublePairRoyal,
    Run,
    /// The last card of a count under 31.
    LastCard,
    Flush,
    /// The knave of the starter's suit.
    Nob,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = CribbageShow)]
pub struct Show {
    pub seat: Seat,
    pub crib: bool,
    /// Without the starter.
    pub cards: Cards,
    /// In the order that they are counted aloud.
    pub items: Vec<Item>,
    pub points: u8,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = CribbageView)]
pub struct View {
    pub variant: Variant,
    /// The points that make game.
    pub target: i16,
    pub phase: Phase,
    /// Your cards not yet played; empty for a spectator.
    pub hand: Cards,
    /// By seat.
    pub hand_sizes: Vec<u8>,
    /// What you put in the crib.
    pub laid_away: Cards,
    pub crib_size: u8,
    pub starter: Option<Card>,
    /// Every card played in this deal, in order.
    pub played: Vec<PlayedCard>,
    /// Where in `played` the present count begins.
    pub count_from: u8,
    pub total: u8,
    /// The seats that cannot play in this count.
    pub go: Seats,
    /// By seat: where its back peg stands, the score before it last scored in this deal.
    pub back_pegs: Vec<i16>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = CribbageLastDeal)]
pub struct Summary {
    pub starter: Card,
    pub played: Vec<PlayedCard>,
    /// By seat: points made before the show.
    pub pegged: Vec<u8>,
    /// In the order counted. Nothing is shown once a player is out.
    pub shows: Vec<Show>,
    /// Null unless the match was won. Of partners, the lower seat.
    pub winner: Option<Seat>,
    /// Whether any loser was lurched.
    pub lurch: bool,
    /// Only with three or four players. Empty unless the match was won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winners: Option<Seats>,
    /// Only with three or four players.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lurched: Option<Seats>,
}

/// What a seat knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub variant: Variant,
    pub seats: u8,
    /// The points that make game.
    pub target: i16,
    /// Whether the crib is this side's.
    pub dealing: bool,
    pub hand: Cards,
    pub starter: Option<Card>,
    pub count: Count,
    pub unseen: Cards,
}
