//! Who may use the routes under `/v1/admin`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::partners::{Allowance, PartnerWebhook};

/// A `moderator` deals with reports, a `partner` with its own players, and an `operator` with everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Moderator,
    Partner,
    Operator,
}

impl Role {
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Moderator => "moderator",
            Self::Partner => "partner",
            Self::Operator => "operator",
        }
    }

    /// One that a later release has stored is no role here.
    pub fn named(word: &str) -> Option<Self> {
        [Self::Moderator, Self::Partner, Self::Operator].into_iter().find(|role| role.as_str() == word)
    }

    /// Whether it may do all that `other` may.
    pub fn includes(self, other: Self) -> bool {
        self == other || self == Self::Operator
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"role": "moderator"})))]
pub struct RoleChange {
    /// Null takes the role away.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    pub role: Option<Role>,
}

/// A member of staff, with the role that they acted in.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Actor {
    pub id: Uuid,
    pub name: String,
    pub role: Role,
}

/// The caller, as the admin routes know them.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Post {
    pub role: Role,
    /// Null for the admin token.
    #[schema(required)]
    pub actor: Option<Actor>,
    /// Only a partner has one.
    #[schema(required)]
    pub allowance: Option<Allowance>,
    #[schema(required)]
    pub webhook: Option<PartnerWebhook>,
}
