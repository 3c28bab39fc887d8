//! Who is calling: players, their credentials and their live sessions.

pub use self::{
    caller::{Caller, Moving, Operator, Owner, Playing, Visitor, admit_operator},
    passwords::Passwords,
    player::{Kind, Player},
    sessions::Sessions,
};

mod caller;
pub mod credentials;
pub mod oidc;
mod passwords;
pub mod player;
mod sessions;
pub mod sign_in;
pub mod store;
pub mod token;
