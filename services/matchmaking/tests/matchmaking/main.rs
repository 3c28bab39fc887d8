//! Matchmaking, with the real ledger, engine and Postgres.
#![cfg(test)]

mod crashes;
mod house;
mod pairing;
mod ratings;
mod tickets;
