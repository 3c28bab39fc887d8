//! OpenID Connect: signing in with an ID token, and getting one from a provider.

pub use self::{id_token::Claims, issuers::Issuers, providers::Providers};

mod id_token;
mod issuers;
mod keys;
mod providers;
mod spelling;
pub mod store;
