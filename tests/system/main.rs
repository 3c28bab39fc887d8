//! The whole platform through its public API: each role a real process, on a real Postgres and Redis.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

mod harness;
mod replay;

mod access;
mod admin;
mod bad_input;
mod clocks;
mod crashes;
mod hosting;
mod idempotency;
mod identity;
mod limits;
mod matches;
mod moves;
mod oidc;
mod openapi;
mod races;
mod rooms;
mod secrets;
mod streams;
