//! The ways back into an account whose password is forgotten.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::sessions::SignedIn;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Recovery {
    /// Whether the account has a recovery code that is not yet used.
    pub has_code: bool,
    /// Whether this session may set a password without the old one.
    pub may_set_password: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"password": "the east room"})))]
pub struct NewRecoveryCode {
    pub password: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct RecoveryCode {
    /// It is shown only this once.
    pub code: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Fanny", "code": "7K2M-Q9XD-4HTB-W6RN-0CZE-5VGA"})))]
pub struct NameAndCode {
    #[schema(min_length = 1, max_length = 40)]
    pub name: String,
    /// In any case, with or without its hyphens.
    pub code: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LinkCode {
    /// What follows the link's last `/`.
    pub code: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct LinkFollowed {
    #[serde(flatten)]
    pub signed_in: SignedIn,
    /// Where in the card room the link leads. It begins with `#/`.
    #[schema(required)]
    pub next: Option<String>,
    /// Whether the session may set a password without the old one.
    pub recovery: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"address": "fanny@example.org"})))]
pub struct NewRecovery {
    pub address: String,
}

/// The same whether or not anything is sent.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct RecoveryAccepted {
    /// How long a link works, from when it is sent.
    pub link_seconds: u64,
}
