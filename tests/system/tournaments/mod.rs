//! Tournaments and clubs. Their rules are tested by themselves, in `crates/tournament`.

mod clubs;
mod formats;
mod organising;
mod people;
