//! What is fixed when a room is made. It is stored, so members are only ever added, with defaults.

use mansfield_api::{rooms::Invitee, tournaments::Fixture};
use mansfield_games::{DailyRanking, Fish};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use uuid::Uuid;

/// What a room may need that 0.1.0 lacks. A member that changes how a room is played, or who may see it,
/// comes with one of these, since an older engine would ignore the member itself.
pub mod feature {
    pub const OPTIONS: &str = "options";
    pub const TERMS: &str = "terms";
    pub const SHUFFLED_AS: &str = "shuffled_as";
    /// Also for a host who does not play.
    pub const KEPT_SEATS: &str = "kept_seats";
    pub const TOURNAMENT: &str = "tournament";
    pub const DAILY: &str = "daily";

    pub const ALL: &[&str] = &[OPTIONS, TERMS, SHUFFLED_AS, KEPT_SEATS, TOURNAMENT, DAILY];
}

/// Not `Debug`: it holds the secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct Charter {
    pub game: String,
    pub rules_version: u32,
    pub seats: u8,
    pub stake: Fish,
    pub buy_in: Fish,
    pub options: Box<RawValue>,
    pub turn_seconds: u32,
    pub talk: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Fixture>,
    /// It needs no feature: an older engine plays the room alike, and only keeps its result from the club.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<Uuid>,
    /// Only a private room has one.
    pub(crate) invite: Option<String>,
    pub(crate) host: Option<Uuid>,
    pub(crate) expires_at: i64,
    #[serde(with = "in_hex")]
    pub(crate) secret: [u8; 32],
    /// Stands for the room's id in the shuffle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) shuffled_as: Option<Uuid>,
    pub(crate) practice: bool,
    /// Left out when they are the usual ones, which are all that 0.1.0 knows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) terms: Option<Terms>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) invited: Vec<Invitee>,
    /// Only of a host who opened the room without sitting down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) host_name: Option<String>,
    /// The secret is then the day's, which other rooms share.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) daily: Option<Box<Daily>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Daily {
    pub day: String,
    pub ends_at: i64,
    pub ranked_by: DailyRanking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Otherwise it is for counters, and the ledger never hears of it.
    pub for_fish: bool,
    /// Unless the house has a seat.
    pub rated: bool,
    pub advised: bool,
    /// By those who have no seat.
    pub watchable: bool,
    pub listed: bool,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Player,
    Ticket,
    Tournament,
    Partner,
}

impl Terms {
    /// Of a room that a player opens or, with no host, that tickets fill.
    pub fn usual(private: bool, practice: bool, has_host: bool) -> Self {
        Self {
            for_fish: !practice,
            rated: !private && !practice,
            advised: practice,
            watchable: true,
            listed: !private,
            origin: if has_host { Origin::Player } else { Origin::Ticket },
        }
    }
}

impl Charter {
    pub fn terms(&self) -> Terms {
        self.terms.unwrap_or(Terms::usual(self.is_private(), self.practice, self.host.is_some()))
    }

    pub fn is_private(&self) -> bool {
        self.invite.is_some()
    }

    pub fn is_daily(&self) -> bool {
        self.daily.is_some()
    }

    pub fn is_slow(&self) -> bool {
        self.turn_seconds >= crate::limits::SLOW_TURN_SECONDS
    }
}

mod in_hex {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(secret: &[u8; 32], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&hex::encode(secret))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[u8; 32], D::Error> {
        hex::FromHex::from_hex(<&str>::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
