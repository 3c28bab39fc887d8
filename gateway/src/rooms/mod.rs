//! Rooms, which the engines look after. An engine's JSON is passed on unparsed wherever it can be.

pub use self::{
    commands::{Rooms, check_size, read},
    invitation::{change_invite, invitation, invite_of, link},
    records::Records,
    rematch::rematch,
};

mod commands;
pub mod follow;
mod invitation;
mod kept_seats;
pub mod lists;
mod records;
mod rematch;
mod seated;
pub mod talk;
