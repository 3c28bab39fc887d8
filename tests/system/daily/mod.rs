//! The daily deal.

mod same;
mod standings;
mod withheld;
