//! Matchmaking, with the real ledger, engine and Postgres.
#![cfg(test)]

mod cluster;
mod crashes;
mod farming;
mod pairing;
mod ratings;
mod tickets;
mod tournaments;
