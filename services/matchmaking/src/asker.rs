//! Who asks something of a tournament or a club.

use mansfield_api::{Code, clubs::ClubRole};
use mansfield_proto::common::{Player, Refusal};
use mansfield_runtime::refuse;
use serde::de::DeserializeOwned;
use subtle::ConstantTimeEq;
use uuid::Uuid;

use crate::ticket;

pub struct Asker {
    /// None for a moderator.
    pub id: Option<Uuid>,
    player: Player,
    /// A club's.
    pub invite: String,
}

impl Asker {
    pub fn new(caller: Option<Player>, invite: &str) -> Result<Self, Refusal> {
        let id = caller.as_ref().map(|player| ticket::id("caller", &player.id)).transpose()?;
        // An invite is pasted, often with a space or a line's end.
        Ok(Self { id, player: caller.unwrap_or_default(), invite: invite.trim().to_owned() })
    }

    pub fn player(&self) -> Result<(Uuid, &Player), Refusal> {
        let id = self.id.ok_or_else(|| refuse(Code::BadCommand, "That takes a caller."))?;
        Ok((id, &self.player))
    }

    /// Whether a club exists for them, with this `role` in it.
    pub fn may_see(&self, open: bool, invite: &str, role: Option<ClubRole>) -> bool {
        let has_invite = || invite.as_bytes().ct_eq(self.invite.as_bytes()).into();
        open || self.id.is_none() || role.map_or_else(has_invite, |role| role != ClubRole::Removed)
    }
}

/// The code's own meaning serves as the detail.
pub fn refusal(code: Code) -> Refusal {
    refuse(code, code.meaning())
}

pub fn require(holds: bool, code: Code) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal(code)) }
}

pub fn read<Asked: DeserializeOwned>(json: &[u8]) -> Result<Asked, Refusal> {
    serde_json::from_slice(json)
        .map_err(|_| refuse(Code::Unavailable, "Matchmaking is of an older release. Try again later."))
}
