//! How a game tells what happened, and to whom.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{Fish, Payment, Seat, Table};

/// Hears a game's events. They come as closures, so that a search never builds them.
pub trait Sink<E> {
    fn tell_to(&mut self, audience: Audience, event: impl FnOnce() -> E);

    fn paid(&mut self, payment: Payment);

    /// Something that the whole room sees.
    #[inline]
    fn tell(&mut self, event: impl FnOnce() -> E) {
        self.tell_to(Audience::Everyone, event);
    }

    /// Something that only one seat sees. Nobody else learns even that it was told.
    #[inline]
    fn whisper(&mut self, seat: Seat, event: impl FnOnce() -> E) {
        self.tell_to(Audience::Only(seat), event);
    }
}

/// The sink for search and benchmarks.
pub struct Unheard;

impl<E> Sink<E> for Unheard {
    #[inline]
    fn tell_to(&mut self, _: Audience, _: impl FnOnce() -> E) {}

    #[inline]
    fn paid(&mut self, _: Payment) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Only(Seat),
}

impl Audience {
    /// `None` is a spectator.
    pub fn includes(self, viewer: Option<Seat>) -> bool {
        match self {
            Self::Everyone => true,
            Self::Only(seat) => viewer == Some(seat),
        }
    }
}

/// An event of the table, or of the game being played at it.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Told<E> {
    Table(TableEvent),
    Game(E),
}

/// The events that all games share.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TableEvent {
    /// A deal opens, with how things stood before its antes. `deal` counts from 0.
    DealBegan { deal: u32, dealer: Seat, scores: Vec<i32>, net: Vec<Fish>, pot: Fish },
    /// Fish changed hands.
    Paid(#[schema(inline)] Payment),
    /// The match is over.
    MatchEnded { scores: Vec<i32>, net: Vec<Fish> },
}

impl TableEvent {
    /// The opening of the deal that `table` is waiting for.
    pub(crate) fn deal_began(table: &Table) -> Self {
        let Table { deals: deal, next_dealer: dealer, pot, .. } = *table;
        Self::DealBegan { deal, dealer, scores: table.score_list(), net: table.net_list(), pot }
    }
}
