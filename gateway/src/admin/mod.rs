//! What staff do. Whatever changes something is written in the log before it is done.

pub use self::{
    acts::Admin, events::EventModeration, moderation::Moderation, partners::Partners,
    store::sanctions::Kind as SanctionKind,
};

mod acts;
mod events;
pub mod log;
mod moderation;
mod partners;
pub mod services;
mod store;
