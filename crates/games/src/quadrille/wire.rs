//! What Quadrille's players send and see.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Trumps;
use crate::trick::{TakenTrick, TricksSight, TricksView};
use crate::{Card, Cards, Fish, Seat, Seats, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = QuadrilleOptions)]
pub struct Options {
    #[schema(minimum = 1, maximum = 100)]
    pub deals: u32,
}

/// Lowest first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[schema(as = QuadrilleContract)]
pub enum Contract {
    /// Six tricks, with a friend.
    #[default]
    AskLeave,
    /// Six tricks alone.
    SansPrendre,
    /// All ten alone.
    Vole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = QuadrilleMove)]
pub enum Move {
    Bid {
        contract: Contract,
    },
    /// Leave the auction for good.
    Pass,
    /// Name trumps and, after asking leave or forced spadille, call a card.
    Name {
        trumps: Suit,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        call: Option<Card>,
    },
    Play {
        card: Card,
    },
    /// Having taken the first six tricks, end the deal.
    Stop,
    /// Having taken the first six tricks, try for all ten.
    Vole,
}

refusals! {
    WrongPhase { wanted: &'static str } = "wrong_phase", "now you must {wanted}";
    BidTooLow = "bid_too_low", "you must bid higher; only a seat that is elder to the holder may equal a bid";
    CallNeeded = "call_needed", "after asking leave or forced spadille you must call a card";
    NoCall = "no_call", "you play alone, and call no card";
    BadCall { card: Card } = "bad_call",
        "you may not call {card}: call the king of a plain suit, or its queen if you hold all three such kings";
    NotInHand { card: Card } = "not_in_hand", "{card} is not in your hand";
    MustFollow { suit: &'static str } = "must_follow_suit", "{suit} were led, and you must follow suit";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = QuadrillePhase)]
pub enum Phase {
    Auction,
    /// The ombre names trumps.
    Naming,
    Play,
    /// The winner of the sixth trick stops or tries for the vole.
    Choice,
    #[default]
    Over,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = QuadrilleEvent)]
pub enum Event {
    /// Your ten cards. Only you are told.
    Hand {
        seat: Seat,
        cards: Cards,
    },
    Bid {
        seat: Seat,
        contract: Contract,
    },
    Passed {
        seat: Seat,
    },
    /// The auction is over. `forced` means that all passed, and this seat holds spadille.
    Ombre {
        seat: Seat,
        contract: Contract,
        forced: bool,
    },
    Named {
        seat: Seat,
        trumps: Suit,
        call: Option<Card>,
    },
    Played {
        seat: Seat,
        card: Card,
    },
    /// This seat has, or had, the called card. If it is the ombre, the ombre is alone.
    FriendKnown {
        seat: Seat,
    },
    TrickWon {
        seat: Seat,
    },
    /// The ombre's side has the first six tricks, and this seat chooses whether to go on.
    FirstSix {
        seat: Seat,
    },
    Stopped {
        seat: Seat,
    },
    VoleTried {
        seat: Seat,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = QuadrilleBid)]
pub struct Bid {
    pub seat: Seat,
    pub contract: Contract,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = QuadrilleView)]
pub struct View {
    #[serde(flatten)]
    #[schema(inline)]
    pub tricks: TricksView,
    /// How many deals the match has.
    pub deals: u32,
    pub phase: Phase,
    /// The bid that stands; after the auction, the ombre's contract.
    pub bid: Option<Bid>,
    pub passed: Seats,
    pub ombre: Option<Seat>,
    pub forced: bool,
    pub trumps: Option<Suit>,
    /// Every trump, highest first; the first three are the matadors. Empty until trumps are named.
    pub trump_order: Vec<Card>,
    pub call: Option<Card>,
    /// Who has the called card, if you know: all do once `friend_known` is true. It may be the ombre.
    pub friend: Option<Seat>,
    pub friend_known: bool,
    pub vole_tried: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = QuadrilleOutcome)]
pub enum Outcome {
    Won,
    Remise,
    Codille,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = QuadrilleLastDeal)]
pub struct Summary {
    pub ombre: Seat,
    /// Null if the ombre was alone.
    pub friend: Option<Seat>,
    pub contract: Contract,
    pub forced: bool,
    pub trumps: Suit,
    pub call: Option<Card>,
    pub last_trick: Option<TakenTrick>,
    /// By seat.
    pub tricks: Vec<u8>,
    /// Those of the ombre's side.
    pub side_tricks: u8,
    pub vole_tried: bool,
    pub outcome: Outcome,
    /// The top trumps that were paid for: none, three or four.
    pub matadors: Cards,
    /// In stakes, between each defender and the side. Below 0 after a vole tried and missed.
    pub rate: i64,
    /// The pool that was played for.
    pub pool: Fish,
    /// What a losing side paid into the pool.
    pub beast: Fish,
}

/// What a seat knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub tricks: TricksSight,
    pub phase: Phase,
    pub bid: Option<Bid>,
    /// Meaningless until they are named.
    pub trumps: Trumps,
    pub call: Option<Card>,
    /// Who has the called card, if this seat knows.
    pub friend: Option<Seat>,
}
