//! Who is calling: players' accounts, their credentials and their live sessions.

pub use self::{
    accounts::{Accounts, claim_name},
    caller::{Authenticator, Caller, Subject},
    codes::OneTimeCode,
    oidc::{Issuers, Providers},
    passwords::Passwords,
    recovery::Recoveries,
    sessions::Sessions,
    sign_in::SignIn,
    staff::{Staff, issuer_of_partner, partner_of_issuer},
    staff_links::StaffLinks,
    store::{accounts::lock as lock_player, credentials::Access, prune, roles},
};

mod accounts;
mod caller;
mod codes;
pub mod keys;
pub mod links;
mod lookups;
pub mod mutes;
mod newest;
mod oidc;
mod password_hash;
mod passwords;
mod recovery;
mod sanctioned;
mod sessions;
mod sign_in;
mod staff;
mod staff_links;
mod store;
mod token;
