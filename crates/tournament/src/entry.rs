//! One person's part in a tournament. It is stored, so members are only ever added, with defaults.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub player: Uuid,
    pub fee: Fee,
    pub(crate) presence: Presence,
    /// Whom they have named.
    pub(crate) partner: Option<Uuid>,
    /// When they entered. It seeds a knock-out.
    pub(crate) rating: i32,
    pub(crate) entered_at: i64,
    pub(crate) drawn: Option<Drawn>,
    /// The last round in which they asked to play on, which outweighs not having shown in it.
    pub(crate) asked_in: u32,
}

/// Each holds its purse, which is written down here before the ledger hears of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fee {
    /// There is none, or its purse has gone home.
    Nothing,
    Holding(Uuid),
    Held(Uuid),
    Releasing(Uuid),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Presence {
    Present,
    Absent,
    /// After being drawn, so the fee stays in.
    Withdrawn,
    Removed,
    /// As if they had never entered. The entry goes once its fee has.
    Leaving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drawn {
    /// The player, or the first of their pair.
    pub entrant: Uuid,
    /// The entrant's place in the draw, from 0. In a knock-out, its seed.
    pub order: u32,
    /// The first that they were there for.
    pub round: u32,
}

impl Entry {
    /// Whether they have a place in the standings.
    pub fn counts(&self) -> bool {
        self.is_expected() && !matches!(self.fee, Fee::Holding(_))
    }

    /// They count, or will once their fee is held.
    pub fn is_expected(&self) -> bool {
        !matches!(self.presence, Presence::Removed | Presence::Leaving)
    }

    pub(crate) fn is_present(&self) -> bool {
        self.counts() && self.presence == Presence::Present
    }

    pub(crate) fn entrant(&self) -> Uuid {
        self.drawn.map_or(self.player, |drawn| drawn.entrant)
    }

    /// A release that overtakes its hold closes the purse, so one that is still being held can be sent home too.
    pub(crate) fn release(&mut self) {
        if let Fee::Holding(purse) | Fee::Held(purse) = self.fee {
            self.fee = Fee::Releasing(purse);
        }
    }

    pub(crate) fn leave(&mut self, presence: Presence) {
        self.presence = presence;
        self.release();
    }
}
