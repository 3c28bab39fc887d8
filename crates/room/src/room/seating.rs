//! Decisions before the start: who may sit, seed, leave and begin.

use mansfield_api::rooms::RoomStatus;
use mansfield_games::{Fish, Seat};
use uuid::Uuid;

use super::Room;
use crate::{
    limits,
    log::Deed,
    player::Sitter,
    refusal::{Refusal, require, require_one_line},
};

impl Room {
    /// None if the player is seated already. Whoever is to sit needs a purse first, in a room for fish.
    pub fn sitting(&self, sitter: Sitter) -> Result<Option<Sitter>, Refusal> {
        sitter.check(self.charter.seats)?;
        if self.player(Some(sitter.id)).is_some() {
            return Ok(None);
        }
        require(self.status != RoomStatus::Playing, Refusal::Full)?;
        self.check_changeable(Some(sitter.id))?;
        if !self.is_kept_for(sitter.id) {
            self.check_free_seat()?;
        }
        match sitter.chosen_seat {
            Some(seat) if self.at(seat).is_some_and(|holder| holder.sitter.chosen_seat.is_some()) => {
                Err(Refusal::SeatTaken(seat.0))
            }
            _ => Ok(Some(sitter)),
        }
    }

    pub fn seeding(&self, player: Option<Uuid>, seed: String) -> Result<Option<Deed>, Refusal> {
        let sitter = &self.seated(player)?.sitter;
        require_one_line("seed", &seed, limits::SEED_CHARACTERS)?;
        if sitter.seed == seed {
            return Ok(None);
        }
        self.check_changeable(player)?;
        Ok(Some(Deed::Seeded { player: sitter.id, seed }))
    }

    pub fn leaving(&self, player: Option<Uuid>) -> Result<Option<Deed>, Refusal> {
        if let Some(host) = self.unseated_host().filter(|host| player == Some(*host)) {
            return Ok((!self.is_over()).then_some(Deed::Left { player: host, removed: false }));
        }
        let leaver = self.seated(player)?;
        Ok(match self.status {
            RoomStatus::Waiting => Some(Deed::Left { player: leaver.sitter.id, removed: false }),
            // The seat waits for them, or the house's play would be ranked as theirs.
            _ if self.charter.is_daily() => None,
            RoomStatus::Playing if !leaver.played_by_house => Some(Deed::Retired { seat: leaver.seat }),
            _ => None,
        })
    }

    pub fn removing(&self, host: Option<Uuid>, player: Uuid) -> Result<Option<Deed>, Refusal> {
        self.check_host(host)?;
        if self.has_removed(player) {
            return Ok(None);
        }
        self.check_waiting()?;
        require(host != Some(player), Refusal::RemovingOneself)?;
        self.player(Some(player)).ok_or(Refusal::NoSuchPlayer)?;
        Ok(Some(Deed::Left { player, removed: true }))
    }

    pub fn reinviting(&self, host: Option<Uuid>, invite: String) -> Result<Option<Deed>, Refusal> {
        self.check_host(host)?;
        require_one_line("invite", &invite, limits::SEED_CHARACTERS)?;
        if self.charter.invite.as_ref() == Some(&invite) {
            return Ok(None);
        }
        self.check_changeable(host)?;
        Ok(Some(Deed::Reinvited { invite }))
    }

    /// The bots that would fill the empty seats, kept ones too, as strong as those already seated.
    pub fn filling(&self, host: Option<Uuid>, new_id: impl FnMut() -> Uuid) -> Result<Vec<Sitter>, Refusal> {
        self.check_startable(host)?;
        let seated: Vec<_> = self.players.iter().map(|player| &player.sitter).collect();
        let level = seated.iter().find_map(|sitter| sitter.level).unwrap_or_default();
        let empty = usize::from(self.charter.seats).saturating_sub(seated.len());
        Ok(Sitter::house_bots(&self.charter, empty, level, &seated, new_id))
    }

    /// A start with only those who have come.
    pub fn starting_short(&self, host: Option<Uuid>) -> Result<Option<Deed>, Refusal> {
        self.check_startable(host)?;
        let Some(rules) = self.rules.filter(|_| !self.has_started) else { return Ok(None) };
        let (seats, charter) = (self.players.len() as u8, &self.charter);
        let agreed = rules.terms(seats, charter.stake.0, Some(charter.options.get()))?;
        require(agreed.buy_in <= charter.buy_in, Refusal::BuyInWouldRise)?;
        Ok(Some(self.starting(agreed.buy_in)))
    }

    /// What follows by itself from the last entry: a full room starts, and a deserted one closes.
    pub(super) fn sequel(&self) -> Option<Deed> {
        match self.status {
            RoomStatus::Waiting if self.people().next().is_none() && self.host.is_none() => {
                Some(Deed::Voided { reason: "Everyone left before the start.".to_owned() })
            }
            RoomStatus::Waiting if self.players.len() >= self.charter.seats.into() => {
                Some(self.starting(self.charter.buy_in))
            }
            _ => None,
        }
    }

    /// Cuts for the seats that nobody chose.
    fn starting(&self, buy_in: Fish) -> Deed {
        let seats = self.players.len() as u8;
        let chosen: Vec<_> =
            self.players.iter().map(|it| it.sitter.chosen_seat.filter(|seat| seat.0 < seats)).collect();
        let free: Vec<_> = (0..seats).map(Seat).filter(|seat| !chosen.contains(&Some(*seat))).collect();
        let mut cut =
            self.shuffle().seating(free.len()).into_iter().filter_map(|place| free.get(place).copied());
        Deed::Started {
            seating: chosen.iter().filter_map(|seat| seat.or_else(|| cut.next())).collect(),
            buy_in,
        }
    }

    fn check_startable(&self, host: Option<Uuid>) -> Result<(), Refusal> {
        self.check_host(host)?;
        self.check_not_over()?;
        require(self.people().next().is_some(), Refusal::NobodySeated)
    }

    pub(super) fn check_changeable(&self, player: Option<Uuid>) -> Result<(), Refusal> {
        self.check_waiting()?;
        let own = self.changes_by.iter().filter(|changer| Some(**changer) == player).count();
        require(own < limits::MOST_CHANGES_BY_A_PLAYER, Refusal::TooManyOwnChanges)?;
        require(self.seq < limits::MOST_ENTRIES_BEFORE_START, Refusal::TooManyChanges)
    }
}
