//! Who may do what, and when.

use mansfield_api::rooms::RoomStatus;
use mansfield_games::Match;
use subtle::ConstantTimeEq;
use uuid::Uuid;

use super::Room;
use crate::{
    player::Player,
    refusal::{Refusal, Unsupported, require},
};

impl Room {
    /// A private room does not exist for a player without its invite or an invitation. A service sees it as a spectator.
    pub fn check_admitted(&self, caller: Option<Uuid>, invite: &str) -> Result<(), Refusal> {
        require(!self.is_withheld() || self.player(caller).is_some(), Refusal::NotSeated)?;
        let Some(stranger) = caller.filter(|_| self.player(caller).is_none()) else { return Ok(()) };
        // A feature that is unknown here may say who can see the room, even once it is void.
        require(!matches!(self.unsupported, Some(Unsupported::Feature(_))), Refusal::NotForThisRelease)?;
        if let Some(own) = &self.charter.invite {
            let is_named = caller == self.host || self.invited.iter().any(|invitee| invitee.id == stranger);
            let invited = is_named || bool::from(own.as_bytes().ct_eq(invite.as_bytes()));
            require(invited && !self.has_removed(stranger), Refusal::NoSuchRoom)?;
        }
        require(self.status == RoomStatus::Waiting || self.may_watch(caller), Refusal::NotSeated)
    }

    /// Whether someone who was admitted may follow the room, or go on following it.
    pub fn may_watch(&self, viewer: Option<Uuid>) -> bool {
        if self.charter.is_daily() {
            return !self.is_withheld() || self.player(viewer).is_some();
        }
        let Some(id) = viewer else { return true };
        !self.has_removed(id) && (self.charter.terms().watchable || self.player(viewer).is_some())
    }

    /// Only the first host may repeat the opening.
    pub fn check_reopening(&self, caller: Option<Uuid>) -> Result<(), Refusal> {
        require(
            (caller.is_none() && !self.is_withheld()) || caller == self.charter.host,
            Refusal::AlreadyOpen,
        )
    }

    pub fn has_left(&self, player: Uuid) -> bool {
        self.player(Some(player)).is_none() && self.gone.iter().any(|gone| gone.player == player)
    }

    pub(super) fn has_removed(&self, player: Uuid) -> bool {
        self.gone.iter().any(|gone| gone.player == player && gone.removed)
    }

    pub(super) fn seated(&self, caller: Option<Uuid>) -> Result<&Player, Refusal> {
        self.player(caller).ok_or(Refusal::NotSeated)
    }

    pub(super) fn check_host(&self, caller: Option<Uuid>) -> Result<(), Refusal> {
        require(self.charter.is_private() && caller.is_some() && self.host == caller, Refusal::NotHost)
    }

    pub(super) fn check_not_over(&self) -> Result<(), Refusal> {
        require(!self.is_over(), Refusal::Over)
    }

    pub(super) fn check_waiting(&self) -> Result<(), Refusal> {
        self.check_not_over()?;
        require(self.status == RoomStatus::Waiting, Refusal::Started)
    }

    pub(super) fn match_in_play(&self) -> Result<&dyn Match, Refusal> {
        self.check_not_over()?;
        self.game.as_deref().ok_or(Refusal::NotStarted)
    }
}
