//! Roles, reports, a person's data and partners.

mod access;
pub mod erasure;
mod export;
mod partners;
mod reports;
mod roles;

pub use access::routes;
