//! All of the engine's SQL.

pub mod commit;
pub mod facts;
pub mod leases;
pub mod lists;
pub mod log;
pub mod reviews;
