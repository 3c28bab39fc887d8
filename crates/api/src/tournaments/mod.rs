//! Tournaments.

mod requests;
mod standings;
mod tournament;

pub use self::{requests::*, standings::*, tournament::*};
