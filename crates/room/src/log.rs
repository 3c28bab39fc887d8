//! The log's stored format. Old logs must always read, so members are only ever added, with defaults.
//!
//! None of these types is `Debug`: they hold the secret, seeds and cards.

use mansfield_api::rooms::{Invitee, Mover};
use mansfield_games::{Fish, Seat};
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};
use uuid::Uuid;

use crate::{charter::Charter, player::Sitter, refusal::Unsupported};

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub at: i64,
    pub did: Deed,
    /// Stored, because a reload may have put it back, and a resumed stream must read as the first did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deadline: Option<i64>,
    /// When a deal ends, each seat's net. With `finished`, it lets a room be closed without its rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub net: Option<Vec<Fish>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub finished: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Opened {
        charter: Box<Charter>,
        players: Vec<Sitter>,
    },
    /// In place of `Opened`, for a room that 0.1.0 would misplay or expose: it leaves an unknown entry alone.
    OpenedNeeding {
        features: Vec<String>,
        charter: Box<Charter>,
        players: Vec<Sitter>,
    },
    Sat(Sitter),
    /// Before the start; or, of a host who does not play, at any time.
    Left {
        player: Uuid,
        removed: bool,
    },
    Seeded {
        player: Uuid,
        seed: String,
    },
    /// Release 0.1.0 does not know this entry, and so leaves alone a room that it would open to the old invite.
    Reinvited {
        invite: String,
    },
    /// Nor does it know these three, so it gives no kept seat to a stranger.
    Invited(Invitee),
    Declined {
        player: Uuid,
    },
    Withdrawn {
        player: Uuid,
    },
    /// `seating` gives each player's seat, in the order that they sat down.
    Started {
        seating: Vec<Seat>,
        buy_in: Fish,
    },
    Moved {
        seat: Seat,
        by: Mover,
        #[serde(rename = "move")]
        made: Box<RawValue>,
    },
    /// After the start: the house plays on for the seat.
    Retired {
        seat: Seat,
    },
    Resumed {
        seat: Seat,
    },
    Paused {
        seconds: u32,
    },
    Unpaused,
    Voided {
        reason: String,
    },
}

impl Entry {
    pub fn read_all(log: &[String]) -> Result<Vec<Self>, Unsupported> {
        (1..)
            .zip(log)
            .map(|(seq, text)| serde_json::from_str(text).map_err(|_| Unsupported::Entry(seq)))
            .collect()
    }

    /// The people whose names it holds.
    pub fn people_named(&self) -> Vec<Uuid> {
        let person = |sitter: &Sitter| sitter.level.is_none().then_some(sitter.id);
        match &self.did {
            Deed::Opened { charter, players } | Deed::OpenedNeeding { charter, players, .. } => {
                let invited = charter.invited.iter().map(|invitee| invitee.id);
                players.iter().filter_map(person).chain(invited).chain(charter.host).collect()
            }
            Deed::Sat(sitter) => person(sitter).into_iter().collect(),
            Deed::Invited(invitee) => vec![invitee.id],
            _ => Vec::new(),
        }
    }

    /// Whether a stored entry ends its room, which can be told even of one that cannot be read.
    pub fn is_last(text: &str) -> bool {
        let entry: Value = serde_json::from_str(text).unwrap_or_default();
        entry["finished"] == true || entry["did"]["voided"].is_object()
    }
}
