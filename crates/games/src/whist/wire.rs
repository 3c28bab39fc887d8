//! What Whist's players send and see.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Trumps, Variant};
use crate::trick::{TakenTrick, TricksSight, TricksView};
use crate::{Card, Cards, Seat, Seats, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = WhistMove)]
pub enum Move {
    Play {
        card: Card,
    },
    /// At eight, with two honours, ask whether your partner has another.
    Call,
}

refusals! {
    NotInHand { card: Card } = "not_in_hand", "{card} is not in your hand";
    MustFollow { suit: Suit } = "must_follow_suit", "{suit} were led, and you must follow suit";
    CannotCall = "cannot_call",
        "you may call once, in the first trick of long whist, with your side at 8 and two honours in your hand";
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = WhistEvent)]
pub enum Event {
    /// Thirteen each are dealt, and the dealer's last fixes trumps. `games` are those won so far.
    TurnUp {
        seat: Seat,
        card: Card,
        games: Vec<GameWon>,
    },
    /// Thirteen each are dealt, and no card is turned: the options name trumps.
    TrumpsNamed {
        trumps: Suit,
    },
    /// Your cards. Only you are told.
    Hand {
        seat: Seat,
        cards: Cards,
    },
    /// `honours` are those that the side shows to win the game; empty if the call failed.
    Called {
        seat: Seat,
        honours: Cards,
    },
    Played {
        seat: Seat,
        card: Card,
    },
    TrickWon {
        seat: Seat,
    },
}

/// Side 0 is seats 0 and 2; side 1 is seats 1 and 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = WhistGameWon)]
pub struct GameWon {
    pub side: u8,
    /// 1, 2 for a double or 3 for a treble.
    pub worth: u8,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = WhistView)]
pub struct View {
    #[serde(flatten)]
    #[schema(inline)]
    pub tricks: TricksView,
    pub variant: Variant,
    pub rubber: bool,
    /// The points that make game. In `tricks`, more than half of all the tricks.
    pub target: i16,
    pub trumps: Suit,
    /// As `turned`, but a stand-in where no card is turned.
    #[serde(skip)]
    pub turn_up: Card,
    /// The dealer's last card.
    #[serde(rename = "turn_up", skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Card, required)]
    pub turned: Option<Card>,
    pub games: Vec<GameWon>,
    /// The seats that have called in this deal.
    pub called: Seats,
    /// Only in `tricks`: the deals in the match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deals: Option<u8>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = WhistLastDeal)]
pub struct Summary {
    pub trumps: Suit,
    pub last_trick: Option<TakenTrick>,
    /// By side.
    pub sides: Vec<SideResult>,
    /// Who won the game by calling.
    pub caller: Option<Seat>,
    /// The game that this deal won.
    pub game: Option<GameWon>,
    /// Every game so far, that one included.
    pub games: Vec<GameWon>,
    /// What each loser pays, in stakes, if the match was won.
    pub stakes: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, ToSchema)]
#[schema(as = WhistSideResult)]
pub struct SideResult {
    pub seats: Seats,
    pub tricks: u8,
    /// One for each trick over six, or in `tricks` for every trick.
    pub trick_points: u8,
    /// The honours that it was dealt, as far as they have been seen.
    pub honours: Cards,
    /// 0 if tricks made game first, or if the side began one short of game.
    pub honour_points: u8,
    /// Its points in this game, before a won game puts them back to 0.
    pub score: i16,
}

/// What a seat knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub tricks: TricksSight,
    pub trumps: Trumps,
}
