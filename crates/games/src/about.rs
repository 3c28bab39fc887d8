//! What a lobby says of a game, and what a "new table" form asks.

use serde::Serialize;
use utoipa::ToSchema;

use crate::DailyTerms;

/// A game's fixed facts.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = GameFacts)]
pub struct About {
    /// What rooms, tickets and records call it.
    pub id: &'static str,
    pub name: &'static str,
    /// The game in a sentence.
    pub summary: &'static str,
    pub min_seats: u8,
    pub max_seats: u8,
    /// A good number to offer first.
    pub default_seats: u8,
    pub options: &'static [GameOption],
    /// The buy-in, in words.
    pub buy_in: &'static str,
    /// How long a match takes, in words.
    pub duration: &'static str,
    pub austen: Option<Quotation>,
    #[serde(skip)]
    pub rules_page: &'static str,
}

/// A game's facts, and its buy-in at each number of seats.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = GameDescription)]
pub struct Description {
    #[serde(flatten)]
    pub about: About,
    pub rules_version: u32,
    pub buy_ins: Vec<BuyIn>,
    /// The numbers of seats at which opposite players are partners for the whole match.
    pub partners_at: Vec<u8>,
    /// The variants that are not offered on the same terms as the rest.
    pub variants: &'static [VariantTerms],
    /// Null if the game offers no daily deal.
    #[schema(required)]
    pub daily: Option<DailyTerms>,
}

/// What holds for one choice of `variant` alone.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = GameVariantTerms)]
pub struct VariantTerms {
    pub variant: &'static str,
    /// Null if it seats as many as the game does.
    pub max_seats: Option<u8>,
    /// Options of its own, which the other variants refuse.
    pub options: &'static [GameOption],
    /// Those of the game's options that mean nothing in it.
    #[schema(value_type = Vec<String>)]
    pub ignores: &'static [&'static str],
}

/// The buy-in with the default options.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct BuyIn {
    pub seats: u8,
    /// Multiply by the stake for fish.
    pub stakes: i64,
}

/// A line of Jane Austen's.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct Quotation {
    pub line: &'static str,
    pub source: &'static str,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct GameOption {
    /// The member of `options`.
    pub name: &'static str,
    pub label: &'static str,
    #[serde(flatten)]
    pub range: OptionRange,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = GameOptionRange)]
pub enum OptionRange {
    /// With no default, it is the number of seats.
    Integer {
        min: u32,
        max: u32,
        default: Option<u32>,
    },
    Choice {
        choices: &'static [Choice],
        default: &'static str,
    },
    Boolean {
        default: bool,
    },
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = GameOptionChoice)]
pub struct Choice {
    pub value: &'static str,
    pub label: &'static str,
}

impl GameOption {
    pub(crate) const fn deals(default: Option<u32>) -> Self {
        Self { name: "deals", label: "Deals", range: OptionRange::Integer { min: 1, max: 100, default } }
    }

    /// The first choice is the default.
    pub(crate) const fn variant(choices: &'static [Choice]) -> Self {
        Self {
            name: "variant",
            label: "Variant",
            range: OptionRange::Choice { choices, default: choices[0].value },
        }
    }
}
