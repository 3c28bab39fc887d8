//! What players may know of each other: profiles, past matches and leaderboards.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::Time;

/// What anyone may know of a player.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Player {
    pub id: Uuid,
    /// Only accounts' names are unique.
    #[schema(examples("Fanny"))]
    pub name: String,
    pub kind: PlayerKind,
    /// Its owner says that a program plays it.
    pub bot_account: bool,
}

/// An `account` has a password, a `partner` is vouched for by an issuer or a partner's site, and a `guest` has only a token.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PlayerKind {
    Guest,
    Account,
    Partner,
}

impl PlayerKind {
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Guest => "guest",
            Self::Account => "account",
            Self::Partner => "partner",
        }
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Players {
    pub items: Vec<Player>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Profile {
    #[serde(flatten)]
    pub player: Player,
    pub created_at: Time,
    /// One for each game in which the player has finished a rated match.
    pub ratings: Vec<Rating>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Rating {
    pub game: String,
    pub rating: i32,
    /// Weng-Lin's sigma, which falls as matches are played.
    pub uncertainty: f64,
    pub matches: u32,
    pub wins: u32,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Leaderboard {
    pub items: Vec<Leader>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Leader {
    pub rank: u32,
    pub player: Player,
    pub rating: i32,
    pub matches: u32,
    pub wins: u32,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct NameQuery {
    /// An account's whole name, in any case.
    pub name: String,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct MatchesQuery {
    pub game: Option<String>,
    /// The `next` of the page before.
    pub after: Option<String>,
    /// 50 by default, and at most 200.
    pub limit: Option<u32>,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct LeadersQuery {
    /// 50 by default, and at most 200.
    pub limit: Option<u32>,
}
