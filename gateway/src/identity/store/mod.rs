//! Identity's SQL. Each statement that alters a live session also adds a row to `changes`.

pub mod accounts;
pub mod credentials;
pub mod keys;
pub mod mutes;
pub mod prune;
pub mod recovery;
pub mod roles;
pub mod staff_links;
