//! What Cassino's players send and see.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Tally;
use crate::{Card, Cards, Seat, Seats};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = CassinoOptions)]
pub struct Options {
    /// The game points that win the match.
    #[schema(minimum = 1, maximum = 21)]
    pub target: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = CassinoMove)]
pub enum Move {
    /// Leave a card on the table.
    Trail { card: Card },
    /// Take cards from the table with a card from the hand.
    Capture { card: Card, take: Cards },
}

refusals! {
    NotInHand { card: Card } = "not_in_hand", "{card} is not in your hand";
    NothingTaken = "nothing_taken", "a capture takes at least one card; trail to take none";
    NotOnTable { cards: Cards } = "not_on_table", "the table does not hold {cards}";
    CourtMismatch { card: Card } = "court_mismatch",
        "{card} cannot take those cards: court cards take, and are taken by, only their own rank";
    BadSum { take: Cards, value: u8 } = "bad_sum", "{take} cannot be split into groups that each add up to {value}";
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = CassinoEvent)]
pub enum Event {
    /// A seat was dealt cards face down. `last_cards` announces its final four.
    Dealt {
        seat: Seat,
        count: u8,
        last_cards: bool,
    },
    /// The cards just dealt to you. Only you are told.
    Hand {
        seat: Seat,
        cards: Cards,
    },
    /// The four cards that start the table.
    TableLaid {
        cards: Cards,
    },
    Trailed {
        seat: Seat,
        card: Card,
    },
    Captured {
        seat: Seat,
        card: Card,
        take: Cards,
        sweep: bool,
    },
    /// What was left on the table went to the seat that captured last, or to nobody.
    TableCleared {
        seat: Option<Seat>,
        cards: Cards,
    },
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = CassinoView)]
pub struct View {
    /// Your cards; empty for a spectator.
    pub hand: Cards,
    /// By seat.
    pub hand_sizes: Vec<u8>,
    /// Face up, in the order that they were laid down.
    pub table: Vec<Card>,
    /// How many cards are still to be dealt.
    pub stock: u8,
    /// By side.
    pub piles: Vec<Pile>,
    pub last_play: Option<Play>,
    /// Who would take what is left on the table.
    pub last_capturer: Option<Seat>,
    /// The seats that have been dealt their final four.
    pub last_cards: Seats,
    pub target: u8,
    /// You have more captures than `legal` lists. Any legal one is accepted.
    pub legal_cut: bool,
}

/// A side's captures, face down.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = CassinoPile)]
pub struct Pile {
    pub seats: Seats,
    pub size: u8,
    pub sweeps: u8,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = CassinoPlay)]
pub struct Play {
    pub seat: Seat,
    pub card: Card,
    /// Empty for a trail.
    pub take: Cards,
    pub sweep: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = CassinoLastDeal)]
pub struct Summary {
    pub sides: Vec<SideResult>,
    /// The deal's last card.
    pub last_play: Option<Play>,
    /// What then lay on the table, and went to `last_capturer`.
    pub leftovers: Cards,
    pub last_capturer: Option<Seat>,
    /// Empty unless the match was won.
    pub winners: Seats,
    pub lurched: Seats,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = CassinoSideResult)]
pub struct SideResult {
    pub seats: Seats,
    pub tally: Tally,
    /// Game points gained: its round points less all the others', if that is above 0.
    pub scored: u8,
}

/// What a seat knows, if it remembers the cards that it saw captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub seats: u8,
    pub side: u8,
    pub hand: Cards,
    pub table: Cards,
    /// By side.
    pub piles: [Cards; 3],
    /// In other hands or in the stock.
    pub unseen: Cards,
    pub stock: u8,
}
