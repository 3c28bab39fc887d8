//! The rules of the games, and nothing of hosting: no I/O, clock or ambient randomness.
//!
//! A game implements the typed [`Game`], which is quick enough to search. One adapter turns any of
//! them into the JSON-speaking [`Rules`] and [`Match`] that a service hosts.

#[macro_use]
mod refusal;

pub mod cassino;
pub mod commerce;
pub mod cribbage;
pub mod json;
pub mod loo;
pub mod modern_casino;
pub mod piquet;
pub mod quadrille;
pub mod speculation;
pub mod trick;
pub mod vingt_un;
pub mod whist;

mod about;
mod card;
mod cards;
mod daily;
mod dealing;
mod event;
mod first_release;
mod fish;
mod game;
mod hosted;
mod knowledge;
mod record;
mod registry;
mod seat;
mod shuffle;
mod stock;
mod table;
mod words;

pub use about::{About, BuyIn, Choice, Description, GameOption, OptionRange, Quotation, VariantTerms};
pub use card::{Card, NoCard, Suit};
pub use cards::Cards;
pub use daily::{DailyRanking, DailyTerms};
pub use event::{Audience, Sink, TableEvent, Told, Unheard};
pub use first_release::StoredOptions;
pub use fish::{Fish, Party, Payment, Reason};
pub use game::{Game, MAX_LEGAL, Margins, Open};
pub use hosted::{MAX_STAKE, Match, Referee, Rules, Schemas, Terms};
pub use knowledge::{Knowledge, Seen};
pub use record::{
    Failure, Fault, InvalidRecord, MAX_RECORD_BYTES, MAX_STEPS_BYTES, Record, RecordedMove, Step, Verdict,
};
pub use refusal::{Illegal, Refusal, code};
pub use registry::{Catalogue, all, catalogue, find, find_among, find_version, refusal_codes};
pub use seat::{MAX_SEATS, Seat, Seats};
pub use shuffle::{Proof, Shuffle, commitment};
pub use table::{Status, Table};
pub use words::Names;
