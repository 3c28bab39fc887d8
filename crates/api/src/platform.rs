//! What the platform says of itself.

use mansfield_games::{Description, Rules};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::BotLevel;

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = HouseSettings)]
pub struct PlatformSettings {
    pub version: String,
    /// The fish that a new player is given.
    pub welcome: i64,
    pub highest_stake: i64,
    pub registration: Registration,
    pub table_talk: bool,
    /// Whether the operator has set up mail.
    pub mail: bool,
    /// The fish in a daily top-up; 0 when there is none.
    pub top_up: i64,
    /// A top-up is for a player with fewer fish than this.
    pub top_up_below: i64,
    /// Whose ID tokens sign a player in.
    pub oidc_issuers: Vec<String>,
    #[schema(required)]
    pub public_url: Option<String>,
    /// Those of the issuers that a player can be sent to, to sign in.
    pub providers: Vec<Provider>,
    pub site_name: String,
    /// This and the next two are paths on this site, and null unless the operator has given the file.
    #[schema(required)]
    pub logo_url: Option<String>,
    #[schema(required)]
    pub terms_url: Option<String>,
    #[schema(required)]
    pub privacy_url: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Provider {
    pub id: String,
    pub name: String,
}

/// Who may join. The users of listed OpenID Connect issuers always may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Registration {
    /// Guests and accounts
    Open,
    /// Accounts, but no guests
    Accounts,
    /// Nobody new
    Closed,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Health {
    pub status: String,
}

/// [`GameList`] without the levels.
#[derive(Serialize, ToSchema)]
pub struct Games {
    pub items: Vec<Description>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Games)]
pub struct GameList {
    pub items: Vec<Game>,
}

/// A game's facts, its buy-in at each number of seats, and the house players that are worth offering.
#[derive(Serialize, ToSchema)]
#[schema(as = GameDescription)]
pub struct Game {
    #[serde(flatten)]
    #[schema(inline)]
    pub description: Description,
    /// Weakest first. A room accepts any level, but one that is not listed plays no better than the last that is.
    pub levels: Vec<BotLevel>,
}

impl Game {
    pub fn of(rules: &dyn Rules) -> Self {
        let levels = mansfield_bots::levels(rules.name()).unwrap_or_default();
        Self { description: rules.describe(), levels: levels.to_vec() }
    }
}
