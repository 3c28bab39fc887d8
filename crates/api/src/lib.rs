//! The public JSON types and the error codes, each defined once. The answers, the OpenAPI document and
//! the card room's types all come from them.
//!
//! What a game defines with its rules is only re-exported here, and is carried as raw JSON.

pub mod admin;
pub mod clubs;
mod code;
pub mod daily;
pub mod erasure;
pub mod export;
pub mod friends;
pub mod keys;
pub mod mail;
pub mod me;
pub mod moderation;
pub mod notices;
pub mod partners;
pub mod platform;
pub mod players;
mod problem;
pub mod recovery;
pub mod rooms;
pub mod rules_page;
pub mod sessions;
pub mod socket;
pub mod staff;
pub mod tickets;
mod time;
pub mod tournaments;
pub mod wallet;
pub mod webhooks;

pub use mansfield_bots::{Advice, Level as BotLevel, Review};
pub use mansfield_games::json::{GameEvent, GameOptions, LastDeal, Move, View, game_components};

pub use self::{code::Code, problem::Problem, time::Time};
