//! The record of a room that is over: the only place where its packs and secret are shown.

use mansfield_api::{
    Time,
    rooms::{Record, SeatedMove},
};
use mansfield_games::Seat;
use uuid::Uuid;

use super::{Room, show::in_numbers};
use crate::{
    log::{Deed, Entry},
    refusal::{Refusal, require},
};

const FORMAT: u32 = 1;

impl Room {
    pub fn check_recorded(&self) -> Result<(), Refusal> {
        require(!self.is_withheld(), Refusal::DayNotOver)?;
        require(self.is_over(), Refusal::NotOver)
    }

    pub fn seat_for_review(&self, player: Option<Uuid>, asked: Option<Seat>) -> Result<Seat, Refusal> {
        self.check_recorded()?;
        let Some(seat) = asked else { return Ok(self.seated(player)?.seat) };
        require(seat.0 < self.charter.seats, Refusal::NoSuchSeat { seats: self.charter.seats }).map(|()| seat)
    }

    pub fn record(&self, log: &[Entry]) -> Result<Record, Refusal> {
        self.check_recorded()?;
        let ended_at = self.ended_at.ok_or(Refusal::NotOver)?;
        let rules = self.rules.ok_or(Refusal::NotForThisRelease)?;
        let (charter, shuffle) = (&self.charter, self.shuffle());
        let moves = log.iter().filter_map(|entry| match &entry.did {
            Deed::Moved { seat, by, made } => Some((SeatedMove::new(*seat, made.get())?, *by)),
            _ => None,
        });
        let (moves, made_by) = moves.unzip();
        Ok(Record {
            format: FORMAT,
            room: self.id,
            status: self.status,
            ended_at: Time::from_ms(ended_at),
            game: charter.game.clone(),
            rules_version: charter.rules_version,
            seats: charter.seats,
            stake: charter.stake.0,
            practice: charter.practice,
            options: self.shown_options(),
            players: self.shown_players(None),
            net: in_numbers(self.net()),
            dealer: shuffle.dealer(charter.seats).0,
            packs: (0..self.packs_dealt).map(|deal| shuffle.pack(rules, deal)).collect(),
            shuffle: shuffle.proof(),
            moves,
            made_by,
        })
    }
}
