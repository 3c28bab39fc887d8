//! What Piquet's players send and see.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::trick::{TakenTrick, TricksView};
use crate::{Card, Cards, Seat, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = PiquetOptions)]
pub struct Options {
    pub variant: Variant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = PiquetVariant)]
pub enum Variant {
    Hundred,
    Rubicon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = PiquetMove)]
pub enum Move {
    /// Put out from one card to the view's `most_discards`, and draw as many.
    Discard {
        cards: Cards,
    },
    Play {
        card: Card,
    },
}

refusals! {
    WrongPhase { wanted: &'static str } = "wrong_phase", "now you must {wanted}";
    BadDiscard { count: u8, most: u8 } = "bad_discard", "you must discard 1 to {most} cards, not {count}";
    NotInHand { cards: Cards } = "not_in_hand", "your hand does not hold {cards}";
    MustFollow { suit: Suit } = "must_follow_suit", "{suit} were led, and you must follow suit";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = PiquetPhase)]
pub enum Phase {
    Exchange,
    Play,
    #[default]
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = PiquetContest)]
pub enum Contest {
    Point,
    Sequence,
    Set,
}

/// What points are scored for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = PiquetCause)]
pub enum Cause {
    CarteBlanche,
    Point,
    Sequence,
    Set,
    Repique,
    Lead,
    /// Winning the other's lead.
    Trick,
    LastTrick,
    Pique,
    /// Seven to eleven tricks.
    Cards,
    Capot,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = PiquetEvent)]
pub enum Event {
    /// Your twelve cards. Only you are told.
    Hand {
        seat: Seat,
        cards: Cards,
    },
    /// A seat put out this many cards, and drew as many.
    Discarded {
        seat: Seat,
        count: u8,
    },
    /// What you put out and drew. `left` is what the elder left of the stock's top five. Only you are told.
    Drew {
        seat: Seat,
        discards: Cards,
        cards: Cards,
        left: Cards,
    },
    /// The twelve cards that were dealt to a carte blanche, once the dealer has discarded.
    BlancheShown {
        seat: Seat,
        cards: Cards,
    },
    /// `winner` is null if the hands were equal, or neither had anything.
    Contested {
        contest: Contest,
        winner: Option<Seat>,
    },
    /// What a contest was won with: the elder's at once, and the dealer's after the first lead.
    Shown {
        seat: Seat,
        contest: Contest,
        combinations: Vec<Combination>,
    },
    /// `score` is the seat's afterwards, and never passes game.
    Scored {
        seat: Seat,
        cause: Cause,
        points: u8,
        score: i16,
    },
    Played {
        seat: Seat,
        card: Card,
    },
    TrickWon {
        seat: Seat,
    },
}

/// A point, a sequence or a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = PiquetCombination)]
pub struct Combination {
    pub contest: Contest,
    /// How many cards make it.
    pub size: u8,
    /// Of its highest card: 7 to 10, then 11 for a knave up to 14 for an ace.
    pub rank: u8,
    /// Empty for a set, whose suits are not told.
    pub cards: Cards,
    pub points: u8,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = PiquetContestResult)]
pub struct ContestResult {
    pub contest: Contest,
    pub winner: Option<Seat>,
    pub points: u8,
    /// What the winner scored with; empty until it is shown.
    pub combinations: Vec<Combination>,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = PiquetCarteBlanche)]
pub struct CarteBlanche {
    pub seat: Seat,
    /// The twelve that were dealt; empty until the dealer has discarded.
    pub cards: Cards,
}

/// All that a seat has scored for one cause in a deal.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = PiquetAward)]
pub struct Award {
    pub seat: Seat,
    pub cause: Cause,
    /// In full, even where game was reached with fewer.
    pub points: u8,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = PiquetView)]
pub struct View {
    #[serde(flatten)]
    #[schema(inline)]
    pub tricks: TricksView,
    pub variant: Variant,
    /// The points that make game; null in `rubicon`.
    pub target: Option<i16>,
    /// In `rubicon`, the deals to be played: 6, or 8 once six have left the scores level.
    pub deals: Option<u32>,
    pub phase: Phase,
    /// How many cards are in the stock.
    pub stock: u8,
    /// By seat: how many cards it discarded, or 0 if it has yet to.
    pub exchanged: Vec<u8>,
    /// The most that the seat to act may discard; 0 after the exchange.
    pub most_discards: u8,
    /// What you put out.
    pub discards: Cards,
    /// What you drew.
    pub drawn: Cards,
    /// For the elder: what it left of the stock's top five.
    pub left: Cards,
    /// Your point, sequences and sets, whether or not they score. After the exchange they no longer change.
    pub combinations: Vec<Combination>,
    pub carte_blanche: Option<CarteBlanche>,
    /// In order; empty until both have discarded.
    pub contests: Vec<ContestResult>,
    /// This deal's points so far.
    pub awards: Vec<Award>,
    /// True whenever you are to discard, since `legal` lists only some discards. Any legal one is accepted.
    pub legal_cut: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = PiquetLastDeal)]
pub struct Summary {
    pub carte_blanche: Option<CarteBlanche>,
    /// Fewer than three if the game was won before they were all held.
    pub contests: Vec<ContestResult>,
    pub awards: Vec<Award>,
    /// By seat: the sum of its awards.
    pub points: Vec<u8>,
    /// By seat.
    pub tricks: Vec<u8>,
    pub last_trick: Option<TakenTrick>,
    /// Null unless the match was won.
    pub winner: Option<Seat>,
    /// The loser of a game to 100 has under 50.
    pub lurch: bool,
    /// The loser of a `rubicon` match has under 100.
    pub rubiconed: bool,
    /// What a `rubicon` match was won by, in hundredths of a stake. At most 1,000 of it is paid.
    pub value: Option<i16>,
}

/// What a seat knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub elder: bool,
    pub hand: Cards,
    /// 0 after the exchange.
    pub most_discards: u8,
    /// The card that waits for an answer.
    pub led: Option<Card>,
    /// What the rival may hold: not seen elsewhere, nor in a suit that it has failed to follow.
    pub unseen: Cards,
    /// Those of `unseen` that the rival is known to hold.
    pub known: Cards,
    /// This seat's tricks, then the rival's.
    pub won: [u8; 2],
}

impl Variant {
    /// The points that make game, where there are any.
    #[inline]
    pub const fn target(self) -> Option<i16> {
        match self {
            Self::Hundred => Some(super::GAME),
            Self::Rubicon => None,
        }
    }
}

impl Cause {
    pub const ALL: [Self; 11] = [
        Self::CarteBlanche,
        Self::Point,
        Self::Sequence,
        Self::Set,
        Self::Repique,
        Self::Lead,
        Self::Trick,
        Self::LastTrick,
        Self::Pique,
        Self::Cards,
        Self::Capot,
    ];
}

impl From<Contest> for Cause {
    #[inline]
    fn from(contest: Contest) -> Self {
        [Self::Point, Self::Sequence, Self::Set][contest as usize]
    }
}
