//! A room by itself: no process, no database and no sleep.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod clocks;
mod daily;
mod kept_seats;
mod later_rules;
mod moves;
mod pauses;
mod replaying;
mod seats;
mod slow;
mod stand_ins;
mod support;
mod terms;
mod tournaments;
mod voiding;
