//! Who is calling: players' accounts, their credentials and their live sessions.

pub use self::{
    accounts::Accounts,
    caller::{Authenticator, Caller},
    codes::OneTimeCode,
    oidc::{Issuers, Providers},
    passwords::Passwords,
    recovery::Recoveries,
    sessions::Sessions,
    sign_in::SignIn,
    store::{accounts::lock as lock_player, credentials::Access, prune},
};

mod accounts;
mod caller;
mod codes;
pub mod keys;
pub mod links;
mod lookups;
pub mod mutes;
mod oidc;
mod password_hash;
mod passwords;
mod recovery;
mod sessions;
mod sign_in;
mod store;
mod token;
