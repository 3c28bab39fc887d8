//! All of the ledger's SQL.

pub mod audit;
pub mod batch;
pub mod wallet;
