//! Decisions before the start: who may sit, seed, leave and begin.

use mansfield_bots::Level;
use mansfield_games::{Fish, Seat};
use mansfield_proto::{
    common::{Refusal, RefusalKind},
    engine::RoomStatus,
};
use uuid::Uuid;

use super::{
    Room,
    entry::{Deed, Sitter},
    limits, opening, refused,
};

impl Room {
    pub fn check_sitting(&self, sitter: &Sitter) -> Result<(), Refusal> {
        if self.status == RoomStatus::Playing || self.is_full() && !self.is_over() {
            return Err(Refusal::conflict("room_full", "Every seat is taken. You may watch."));
        }
        self.check_changeable()?;
        match sitter.chosen_seat {
            Some(seat) if self.at(seat).is_some_and(|holder| holder.sitter.chosen_seat.is_some()) => {
                Err(Refusal::conflict(
                    "seat_taken",
                    format!("Seat {} is taken. Choose another, or none.", seat.0),
                ))
            }
            _ => Ok(()),
        }
    }

    pub fn seeding(&self, player: Option<Uuid>, seed: String) -> Result<Option<Deed>, Refusal> {
        let sitter = &self.seated(player)?.sitter;
        limits::one_line("seed", &seed, limits::SEED_CHARACTERS)?;
        if sitter.seed == seed {
            return Ok(None);
        }
        self.check_changeable()?;
        Ok(Some(Deed::Seeded { player: sitter.id, seed }))
    }

    pub fn leaving(&self, player: Option<Uuid>) -> Result<Option<Deed>, Refusal> {
        let leaver = self.seated(player)?;
        Ok(match self.status {
            RoomStatus::Waiting => Some(Deed::Left { player: leaver.sitter.id, removed: false }),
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
        if host == Some(player) {
            return Err(Refusal::invalid("bad_seat", "You cannot remove yourself. Leave instead."));
        }
        let missing = || Refusal::not_found("player_not_found", "That player has no seat in this room.");
        self.player(Some(player)).ok_or_else(missing)?;
        Ok(Some(Deed::Left { player, removed: true }))
    }

    /// The bots that would fill the empty seats, as strong as those already seated.
    pub fn bots_for_empty_seats(&self) -> Vec<Sitter> {
        let level = self.players.iter().find_map(|player| player.sitter.level).unwrap_or(Level::Steady);
        let empty = usize::from(self.charter.seats).saturating_sub(self.players.len());
        opening::house_bots(empty, level, self.players.iter().map(|player| &player.sitter))
    }

    /// A start with only those who have come.
    pub fn starting_short(&self) -> Result<Deed, Refusal> {
        let (seats, charter) = (self.players.len() as u8, &self.charter);
        let terms = self.rules.terms(seats, charter.stake.0, Some(charter.options.get())).map_err(refused)?;
        if terms.buy_in > charter.buy_in {
            return Err(Refusal::invalid(
                "bad_seats",
                "Fewer seats would need a larger buy-in. Start with bots.",
            ));
        }
        Ok(self.starting(terms.buy_in))
    }

    /// What follows by itself from the last entry: a full room starts, and a deserted one closes.
    pub fn sequel(&self) -> Option<Deed> {
        match self.status {
            RoomStatus::Waiting if self.people().next().is_none() => {
                Some(Deed::Voided { reason: "Everyone left before the start.".to_owned() })
            }
            RoomStatus::Waiting if self.is_full() => Some(self.starting(self.charter.buy_in)),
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

    fn is_full(&self) -> bool {
        self.players.len() >= self.charter.seats.into()
    }

    pub fn check_host(&self, player: Option<Uuid>) -> Result<(), Refusal> {
        if self.is_private() && player.is_some() && self.charter.host == player {
            return Ok(());
        }
        Err(Refusal::forbidden("not_host", "Only the host of a private room may do that."))
    }

    pub fn check_waiting(&self) -> Result<(), Refusal> {
        self.check_not_over()?;
        match self.status {
            RoomStatus::Waiting => Ok(()),
            _ => Err(Refusal::conflict("room_started", "The match has started.")),
        }
    }

    pub fn check_not_over(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::conflict("room_over", "The room is over.")) } else { Ok(()) }
    }

    fn check_changeable(&self) -> Result<(), Refusal> {
        self.check_waiting()?;
        if self.seq >= limits::MOST_ENTRIES_BEFORE_START {
            let detail = format!("The room has changed {} times without starting. Open another.", self.seq);
            return Err(Refusal::new(RefusalKind::Conflict, "too_many_changes", detail));
        }
        Ok(())
    }
}
