//! The SQL behind what staff do.

pub mod log;
pub mod partners;
pub mod sanctions;
