//! What modern Casino's players send and see.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Builds;
use crate::cassino::{Pile, Tally};
use crate::{Card, Cards, Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ModernCasinoOptions)]
pub struct Options {
    pub variant: Variant,
    /// Whether a sweep scores a point.
    pub sweeps: bool,
    /// The points that win the match.
    #[schema(minimum = 1, maximum = 100)]
    pub target: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ModernCasinoVariant)]
pub enum Variant {
    Classic,
    /// Court cards count 11, 12 and 13, and an ace captures as 1 or 14.
    Royal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = ModernCasinoMove)]
pub enum Move {
    /// Leave a card loose on the table.
    Trail { card: Card },
    /// Take loose cards and builds. A build is named by all its cards.
    Capture { card: Card, take: Cards },
    /// Make, add to or raise a build. `with` is loose cards, and all the cards of one build at most.
    Build { card: Card, value: u8, with: Cards },
}

refusals! {
    NotInHand { card: Card } = "not_in_hand", "{card} is not in your hand";
    NothingTaken = "nothing_taken", "a capture or a build uses at least one card from the table";
    NotOnTable { cards: Cards } = "not_on_table", "the table does not hold {cards}";
    CourtMismatch = "court_mismatch",
        "a court card has no number: it takes just one card of its own rank, and is never part of a build";
    BadSum { cards: Cards, value: u8 } = "bad_sum", "{cards} cannot be split into groups that each add up to {value}";
    BuildSplit { cards: Cards } = "build_split", "{cards} are one build, so name them all or none";
    BadValue { value: u8, most: u8 } = "bad_value", "a build is of 1 to {most}, not {value}";
    WrongBuild { build: u8, value: u8 } = "wrong_build", "with that card, the build of {build} cannot count as {value}";
    TwoBuilds = "two_builds", "two builds cannot be joined";
    CannotRaise { build: u8 } = "cannot_raise", "the build of {build} has several groups, so it cannot be raised";
    OwnsBuild = "owns_build", "you own a build, so you must capture or build, and may not trail";
    NoCardForBuild { value: u8 } = "no_card_for_build",
        "that would leave you owning a build of {value}, with no card kept to take it";
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = ModernCasinoEvent)]
pub enum Event {
    /// A seat was dealt cards face down. `last_cards` announces its final four.
    Dealt { seat: Seat, count: u8, last_cards: bool },
    /// The cards just dealt to you. Only you are told.
    Hand { seat: Seat, cards: Cards },
    /// The four cards that start the table.
    TableLaid { cards: Cards },
    /// A card was left loose on the table.
    Trailed { seat: Seat, card: Card },
    /// `take` includes the cards of any builds taken.
    Captured { seat: Seat, card: Card, take: Cards, sweep: bool },
    /// `build` is the card and `with` together. `was` is the value of the build among them, if there was one.
    Built { seat: Seat, card: Card, with: Cards, build: Build, was: Option<u8> },
    /// What was left on the table went to the seat that captured last, or to nobody.
    TableCleared { seat: Option<Seat>, cards: Cards },
}

/// Cards that can be taken only together, by a card of their value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = ModernCasinoBuild)]
pub struct Build {
    pub cards: Cards,
    pub value: u8,
    /// The seat that last played to it.
    pub owner: Seat,
    /// Its cards make the value more than once, so it cannot be raised.
    pub multiple: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = ModernCasinoView)]
pub struct View {
    pub variant: Variant,
    /// Whether a sweep scores a point.
    pub sweeps: bool,
    pub target: u8,
    /// Your cards; empty for a spectator.
    pub hand: Cards,
    /// By seat.
    pub hand_sizes: Vec<u8>,
    /// The loose cards, in the order that they were laid down.
    pub table: Vec<Card>,
    /// Oldest first. One that is added to or raised keeps its place.
    pub builds: Vec<Build>,
    /// How many cards are still to be dealt.
    pub stock: u8,
    /// By side.
    pub piles: Vec<Pile>,
    pub last_play: Option<Play>,
    /// Who would take what is left on the table.
    pub last_capturer: Option<Seat>,
    /// The seats that have been dealt their final four.
    pub last_cards: Seats,
    /// You have more moves than `legal` lists. Any legal one is accepted.
    pub legal_cut: bool,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = ModernCasinoPlay)]
pub struct Play {
    pub seat: Seat,
    pub card: Card,
    /// Empty unless it was a capture.
    pub take: Cards,
    pub sweep: bool,
    /// The value of the build that it was played to.
    pub built: Option<u8>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = ModernCasinoLastDeal)]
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
#[schema(as = ModernCasinoSideResult)]
pub struct SideResult {
    pub seats: Seats,
    /// All its `points` go on the side's score. Its `sweeps` are 0 where they do not score.
    pub tally: Tally,
}

/// What a seat knows, if it remembers the cards that it saw captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub options: Options,
    pub seats: u8,
    pub seat: Seat,
    pub side: u8,
    pub hand: Cards,
    pub loose: Cards,
    pub builds: Builds,
    /// By side.
    pub piles: [Cards; 3],
    /// In other hands or in the stock.
    pub unseen: Cards,
    pub stock: u8,
}
