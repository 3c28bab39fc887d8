//! Entering, coming back and withdrawing.

use uuid::Uuid;

use super::Tournament;
use crate::{
    entry::{Entry, Fee, Presence},
    limits,
    refusal::{Refusal, require},
};

impl Tournament {
    /// Also brings back a no-show or someone who has withdrawn, and changes the partner of someone not yet drawn.
    /// `purse` is a fresh id, in case a fee is to be held.
    pub fn enter(
        &mut self,
        player: Uuid,
        partner: Option<Uuid>,
        rating: i32,
        purse: Uuid,
        now: i64,
    ) -> Result<(), Refusal> {
        require(!self.heading.is_over(), Refusal::Over)?;
        require(partner != Some(player), Refusal::OwnPartner)?;
        require(partner.is_none() || self.terms().has_pairs(), Refusal::NoPairs)?;
        if let Some(entry) = self.entries.get_mut(&player) {
            require(entry.presence != Presence::Removed, Refusal::Removed)?;
            require(entry.presence != Presence::Leaving, Refusal::BeingRepaid)?;
            (entry.presence, entry.asked_in) = (Presence::Present, self.heading.progress.round);
            if entry.drawn.is_none() {
                entry.partner = partner;
            }
            return Ok(());
        }
        require(self.heading.is_entry_open(), Refusal::EntryClosed)?;
        let (expected, most) =
            (self.entries.values().filter(|it| it.is_expected()).count(), self.terms().most_people());
        require(expected < most && self.entries.len() < limits::MOST_ENTRIES, Refusal::Full(most))?;
        let fee = if self.terms().entry_fee == 0 { Fee::Nothing } else { Fee::Holding(purse) };
        let (presence, drawn, asked_in) = (Presence::Present, None, 0);
        self.entries.insert(
            player,
            Entry { player, fee, presence, partner, rating, entered_at: now, drawn, asked_in },
        );
        Ok(())
    }

    /// Someone who has not been drawn is repaid. Anyone else keeps their points and their claim to a prize.
    pub fn withdraw(&mut self, player: Uuid) -> Result<(), Refusal> {
        let Some(entry) = self.entries.get_mut(&player).filter(|entry| entry.is_expected()) else {
            return Ok(());
        };
        require(!self.heading.is_over(), Refusal::Over)?;
        match entry.drawn {
            Some(_) => entry.presence = Presence::Withdrawn,
            None => entry.leave(Presence::Leaving),
        }
        Ok(())
    }

    /// For a player who is banned or erased. They are repaid, and what they organise alone is not started.
    pub fn expel(&mut self, player: Uuid, now: i64) {
        if self.heading.is_over() {
            return;
        }
        if let Some(entry) = self.entries.get_mut(&player).filter(|entry| entry.is_expected()) {
            entry.leave(if entry.drawn.is_some() { Presence::Removed } else { Presence::Leaving });
        }
        if self.heading.organiser == player && self.heading.club.is_none() && self.heading.progress.round == 0
        {
            self.call_off("Its organiser has gone.", now);
        }
    }

    /// A fee that lands after entries have closed goes home again.
    pub(super) fn hear_of_hold(&mut self, player: Uuid, purse: Uuid, is_held: bool) {
        let Some(entry) = self.entries.get_mut(&player).filter(|it| it.fee == Fee::Holding(purse)) else {
            return;
        };
        entry.fee = if is_held { Fee::Held(purse) } else { Fee::Nothing };
        if !is_held || !self.heading.is_entry_open() {
            entry.leave(Presence::Leaving);
        }
    }
}
