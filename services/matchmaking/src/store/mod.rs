//! All of matchmaking's SQL.
//!
//! Every change of a ticket's state names the state that it leaves, so of two that race exactly one wins.
//! A statement that touches several tickets locks them in order of id, or skips those that are locked.

pub mod bulletins;
pub mod club_rooms;
pub mod clubs;
pub mod entering;
pub mod lists;
pub mod people;
pub mod privacy;
pub mod queues;
pub mod ratings;
pub mod results;
pub mod steps;
pub mod tickets;
pub mod tournament_lists;
pub mod tournaments;

/// Tickets that arrive together share their statements. These bound each step of that.
pub const MOST_WAITING: usize = 16_384;
pub const LARGEST_BATCH: usize = 128;

/// None of our types can fail to serialise into memory.
pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Only the kind of a fault is told, since its message may quote a tournament's seed.
pub fn from_json<Value: serde::de::DeserializeOwned>(json: &str) -> sqlx::Result<Value> {
    serde_json::from_str(json)
        .map_err(|error| sqlx::Error::Decode(format!("{:?} in stored JSON", error.classify()).into()))
}
