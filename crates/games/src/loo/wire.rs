//! What Loo's players send and see.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Trumps;
use crate::trick::{PlayedCard, TakenTrick, TricksView};
use crate::{Card, Cards, Fish, Seat, Seats, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = LooOptions)]
pub struct Options {
    #[schema(minimum = 1, maximum = 100)]
    pub deals: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = LooMove)]
pub enum Move {
    /// Sit this deal out.
    Pass,
    /// Play for the pool, first changing these cards, which may be none.
    Stay {
        discard: Cards,
    },
    Play {
        card: Card,
    },
}

refusals! {
    WrongPhase { wanted: &'static str } = "wrong_phase", "now you must {wanted}";
    NotInHand { cards: Cards } = "not_in_hand", "your hand does not hold {cards}";
    BadDiscard { count: u8, stock: u8 } = "bad_discard", "you cannot draw {count}: the stock has only {stock}";
    MustLead { cards: Cards } = "must_lead_trump", "you must lead a trump, and may choose only from {cards}";
    MustFollow { suit: &'static str } = "must_follow_suit", "{suit} were led, and you must follow suit";
    MustHead { cards: Cards } = "must_head", "you must head the trick, which you can do with {cards}";
    PamBeCivil = "pam_be_civil", "Pam, be civil: the ace of trumps was led, and you have another trump to play";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = LooPhase)]
pub enum Phase {
    /// Each seat in turn passes, or stays and draws.
    Draw,
    Play,
    #[default]
    Over,
}

/// The rule that says which cards a seat may play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = LooDuty)]
pub enum Duty {
    /// The ace of trumps, or the king if the ace was turned up.
    LeadTopTrump,
    LeadHighestTrump,
    LeadTrump,
    /// Follow suit with a card that heads the trick.
    Head,
    Follow,
    /// Head the trick with a trump.
    Trump,
    Free,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = LooEvent)]
pub enum Event {
    /// Five each are dealt, and the next card fixes trumps.
    TurnUp {
        card: Card,
    },
    /// Your cards. Only you are told.
    Hand {
        seat: Seat,
        cards: Cards,
    },
    Passed {
        seat: Seat,
    },
    /// A seat plays for the pool, and changed `count` cards.
    Stayed {
        seat: Seat,
        count: u8,
    },
    /// What you put out and drew, if you changed any. Only you are told.
    Drew {
        seat: Seat,
        discards: Cards,
        cards: Cards,
    },
    /// Everyone else passed, so this seat takes the pool.
    Unopposed {
        seat: Seat,
    },
    /// The `best` of the flushes takes the pool, and no trick is played.
    FlushShown {
        seat: Seat,
        cards: Cards,
        best: bool,
    },
    /// Pam saves this seat from being looed by a flush.
    PamShown {
        seat: Seat,
    },
    /// `civil` is true of the ace of trumps when it is led: "Pam, be civil."
    Played {
        seat: Seat,
        card: Card,
        civil: bool,
    },
    TrickWon {
        seat: Seat,
    },
    /// These seats must pay into the next pool.
    Looed {
        seats: Seats,
    },
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = LooView)]
pub struct View {
    #[serde(flatten)]
    #[schema(inline)]
    pub tricks: TricksView,
    pub phase: Phase,
    /// The deals in the match.
    pub deals: u32,
    pub turn_up: Card,
    /// Pam, the knave of clubs, is a trump as well, and the highest.
    pub trumps: Suit,
    /// How many cards are left to draw.
    pub stock: u8,
    /// These keep their five cards, and play none.
    pub passed: Seats,
    pub stayed: Seats,
    /// By seat: how many cards it changed.
    pub exchanged: Vec<u8>,
    /// What you put out.
    pub discards: Cards,
    /// What you drew.
    pub drawn: Cards,
    /// What a looed seat pays.
    pub loo: Fish,
    /// The ace of trumps was led to the trick in play.
    pub civil: bool,
    /// Null unless you are to play a card.
    pub duty: Option<Duty>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = LooOutcome)]
pub enum Outcome {
    Unopposed,
    Flush,
    #[default]
    Tricks,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = LooFlush)]
pub struct Flush {
    pub seat: Seat,
    pub cards: Cards,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = LooLastDeal)]
pub struct Summary {
    pub outcome: Outcome,
    /// What was played for.
    pub pool: Fish,
    pub turn_up: Card,
    pub trumps: Suit,
    pub stayed: Seats,
    /// Who took the whole pool, unopposed or with a flush.
    pub winner: Option<Seat>,
    /// From the eldest round.
    pub flushes: Vec<Flush>,
    /// The seat that Pam saved from a flush.
    pub pam: Option<Seat>,
    /// By seat.
    pub tricks: Vec<u8>,
    pub last_trick: Option<TakenTrick>,
    pub looed: Seats,
}

/// What a seat knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub seat: Seat,
    pub trumps: Trumps,
    pub hand: Cards,
    /// In other hands, among their discards or in the stock.
    pub unseen: Cards,
    pub stock: u8,
    /// In stakes.
    pub pool: i64,
    pub stayed: Seats,
    /// How many will pass or stay, or play to this trick, after the seat to act.
    pub to_come: u8,
    /// The card that is winning the trick in play.
    pub best: Option<PlayedCard>,
    /// This seat's tricks.
    pub won: u8,
}
