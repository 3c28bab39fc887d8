//! The ledger, through its gRPC interface and a real Postgres.
#![cfg(test)]

mod bank;
mod model;
mod races;
mod rules;
mod statements;
mod tampering;
