//! The rules of tournaments, with no server.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod calendar;
mod drive;
mod entries;
mod knockout;
mod prizes;
mod rounds;
mod simulation;
mod support;
mod swiss;
mod terms;
