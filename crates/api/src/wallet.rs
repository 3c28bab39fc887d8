//! A player's statement and top-up.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::Time;

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct StatementQuery {
    /// The `next` of the page before.
    pub after: Option<String>,
    /// Lines on a page.
    pub limit: Option<u32>,
    /// Also list buy-ins held and returned, which win and lose nothing.
    pub holds: Option<bool>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Statement {
    pub items: Vec<StatementLine>,
    #[schema(required)]
    pub next: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct StatementLine {
    /// Won or lost. A whole statement adds up to `balance` plus `held`.
    pub amount: i64,
    /// `welcome`, `top_up`, `operator`, `partner`, `entry_fee`, `prize`, or a game's own word, such as `ante`, `pot`, `stake` or `lurch`.
    pub reason: String,
    /// For an `entry_fee` or a `prize`, and for that fee's being held, it is the tournament.
    #[schema(required)]
    pub room: Option<String>,
    pub at: Time,
    /// The reason that was given for a grant.
    #[schema(required)]
    pub note: Option<String>,
    /// On a buy-in's line: the fish set aside, negative when they return.
    pub held: i64,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct TopUp {
    pub amount: i64,
    pub balance: i64,
}
