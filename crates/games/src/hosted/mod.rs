//! The JSON-speaking face of the games, through which a service hosts one without knowing which.

mod host;
mod journal;
mod live;
pub(crate) mod parse;
mod referee;
mod schemas;

pub(crate) use host::Host;
pub use referee::Referee;
pub(crate) use referee::Refereed;
pub use schemas::Schemas;

use crate::{Card, Description, Fish, Payment, Refusal, Seat, Seats, Seen, Status};

pub const MAX_STAKE: i64 = 1_000_000;

/// One game.
pub trait Rules: Send + Sync {
    fn name(&self) -> &'static str;

    /// Of the rules; it is stored with each room.
    fn version(&self) -> u32;

    fn describe(&self) -> Description;

    /// The rules for players, in Markdown.
    fn rules_page(&self) -> &'static str;

    fn schemas(&self) -> Schemas;

    /// The codes of this game's own refusals.
    fn refusal_codes(&self) -> &'static [&'static str];

    /// Checks what a table asks for, and fills in the defaults.
    fn terms(&self, seats: u8, stake: i64, options_json: Option<&str>) -> Result<Terms, Refusal>;

    /// Partners for the whole match share a side.
    fn side_of(&self, seats: u8, seat: Seat) -> u8;

    /// As [`crate::Game::margins`].
    fn margins(&self, _terms: &Terms) -> Option<crate::Margins> {
        None
    }

    /// As [`crate::Game::DRIVE`].
    fn drive(&self) -> &'static [&'static str] {
        &[]
    }

    fn sorted_pack(&self) -> Vec<Card>;

    /// A match that needs its first pack.
    fn start(&self, terms: &Terms, dealer: Seat) -> Result<Box<dyn Match>, Refusal>;

    /// The same, with nothing hidden. Only [`crate::Record`] can use one.
    #[doc(hidden)]
    fn referee(&self, terms: &Terms, dealer: Seat) -> Result<Referee, Refusal>;
}

/// What a table has agreed to play for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Terms {
    pub seats: u8,
    pub stake: Fish,
    pub buy_in: Fish,
    /// Canonical JSON, with the defaults filled in.
    pub options: String,
}

/// One match. A viewer of `None` is a spectator, and the `write_` methods append JSON.
pub trait Match: Send + Sync {
    fn status(&self) -> Status;

    /// The deal may end at once, on a natural or an ace turned up.
    fn deal(&mut self, pack: &[Card]) -> Result<(), Refusal>;

    /// Returns the move's canonical JSON. A refusal changes nothing.
    fn play(&mut self, seat: Seat, move_json: &str) -> Result<String, Refusal>;

    /// Only parses. Equal moves give equal text, however their cards are ordered or spelt.
    fn canonical(&self, move_json: &str) -> Result<String, Refusal>;

    /// Fresh events and payments are those since this was last called.
    fn begin_step(&mut self);

    /// Applied in order, these never overdraw a seat's buy-in or the pot.
    fn fresh_payments(&self) -> &[Payment];

    /// An array.
    fn write_fresh_events(&self, viewer: Option<Seat>, out: &mut Vec<u8>);

    /// An object, enough by itself to draw the table.
    fn write_view(&self, viewer: Option<Seat>, out: &mut Vec<u8>);

    /// An array, empty when the seat is not to act.
    fn write_legal(&self, seat: Seat, out: &mut Vec<u8>);

    /// What [`Self::write_view`] writes. Every move needs it, so a real match does not read it back to give it.
    fn view_for(&self, viewer: Option<Seat>) -> Option<crate::json::View> {
        crate::json::written(|out| self.write_view(viewer, out))
    }

    /// Likewise, what [`Self::write_legal`] writes.
    fn legal_for(&self, seat: Seat) -> Vec<crate::json::Move> {
        crate::json::written(|out| self.write_legal(seat, out)).unwrap_or_default()
    }

    /// How the previous deal ended, or null.
    fn write_last_deal(&self, viewer: Option<Seat>, out: &mut Vec<u8>);

    fn to_act(&self) -> Seats;

    /// Deals completed.
    fn deals(&self) -> u32;

    fn scores(&self) -> Vec<i32>;

    fn net(&self) -> Vec<Fish>;

    fn pot(&self) -> Fish;

    /// All that a bot in that seat is given.
    fn seen_by(&self, seat: Seat) -> Seen;
}

/// Appends one of this crate's own types, none of which can fail to serialise into memory.
pub(crate) fn write_json(value: &impl serde::Serialize, out: &mut Vec<u8>) {
    let written = serde_json::to_writer(out, value);
    debug_assert!(written.is_ok());
}

pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
