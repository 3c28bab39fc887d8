//! The rules' tests, in one binary.
#![expect(clippy::unwrap_used, clippy::panic, reason = "the tests' helpers fail as the tests do")]

mod bad_input;
mod cassino;
mod commerce;
mod conformance;
mod cribbage;
mod loo;
mod modern_casino;
mod piquet;
mod quadrille;
mod reading_records;
mod replaying;
mod shuffle;
mod speculation;
mod support;
mod vingt_un;
mod whist;
mod worked_records;
