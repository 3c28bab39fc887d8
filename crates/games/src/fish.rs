//! Money, and its passing from hand to hand.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, de};
use utoipa::ToSchema;

use crate::Seat;

/// A whole number of fish, the counters of the period.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema)]
#[serde(transparent)]
pub struct Fish(pub i64);

/// Fish passing between seats, or between a seat and the pot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Payment {
    /// Null is the pot.
    #[schema(value_type = Option<Seat>, required)]
    pub from: Party,
    /// Null is the pot.
    #[schema(value_type = Option<Seat>, required)]
    pub to: Party,
    /// Always above 0.
    pub amount: Fish,
    /// In the game's own words: `ante`, `card_sale`, `pot`, `stake`, `lurch`, `rubber` and so on.
    #[schema(value_type = String)]
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Party {
    Seat(Seat),
    Pot,
}

/// Why fish were paid. Each game names its own reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct Reason(pub(crate) &'static str);

impl Reason {
    pub const ANTE: Self = Self("ante");
    pub const STAKE: Self = Self("stake");
    pub const LURCH: Self = Self("lurch");
    pub const POOL: Self = Self("pool");

    pub const fn as_str(&self) -> &'static str {
        self.0
    }
}

impl From<Seat> for Party {
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}

impl fmt::Display for Fish {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} fish", self.0)
    }
}

impl<'de> Deserialize<'de> for Fish {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let whole = |_| de::Error::custom("an amount must be a whole number of fish");
        i64::deserialize(deserializer).map(Self).map_err(whole)
    }
}

impl Add for Fish {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Fish {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<i64> for Fish {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self(self.0 * times)
    }
}

impl Neg for Fish {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl AddAssign for Fish {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Fish {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}
