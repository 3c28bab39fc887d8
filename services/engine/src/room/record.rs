//! The record of a room that is over: the only place where its packs and secret are shown.

use mansfield_games::Seat;
use mansfield_proto::common::Refusal;
use uuid::Uuid;

use super::{
    Room,
    entry::{Deed, Entry},
    json::{self, Object, Time},
    opening, status_word,
};

const FORMAT: u32 = 1;

impl Room {
    pub fn check_recorded(&self) -> Result<(), Refusal> {
        match self.is_over() {
            true => Ok(()),
            false => Err(Refusal::conflict(
                "room_not_over",
                "The record shows every card, so it waits until the room is over.",
            )),
        }
    }

    pub fn seat_for_review(&self, player: Option<Uuid>, asked: Option<u32>) -> Result<Seat, Refusal> {
        self.check_recorded()?;
        match asked {
            Some(seat) => opening::seat_among(seat, self.charter.seats),
            None => Ok(self.seated(player)?.seat),
        }
    }

    pub fn record(&self, log: &[Entry]) -> Result<Vec<u8>, Refusal> {
        self.check_recorded()?;
        let (charter, shuffle) = (&self.charter, self.shuffle());
        let packs: Vec<_> = (0..self.packs_dealt).map(|deal| shuffle.pack(self.rules, deal)).collect();
        let moves = || {
            log.iter().filter_map(|entry| match &entry.did {
                Deed::Moved { seat, by, made } => Some((seat, by, made.get())),
                _ => None,
            })
        };
        let mut record = Object::with_capacity(4096);
        record
            .member("format", FORMAT)
            .member("room", self.id)
            .member("status", status_word(self.status))
            .member("ended_at", self.ended_at.map(Time))
            .member("game", &charter.game)
            .member("rules_version", charter.rules_version)
            .member("seats", charter.seats)
            .member("stake", charter.stake)
            .member("practice", charter.practice)
            .member("options", &charter.options)
            .member("players", self.shown_players(None))
            .member("net", self.net())
            .member("dealer", shuffle.dealer(charter.seats))
            .member("shuffle", shuffle.proof())
            .member("packs", packs)
            .member("made_by", moves().map(|(_, by, _)| by).collect::<Vec<_>>())
            .written("moves", |out| {
                out.push(b'[');
                for (index, (seat, _, made)) in moves().enumerate() {
                    // A move is an object with at least its `type`, and the seat goes in beside that.
                    out.extend_from_slice(if index == 0 { b"{\"seat\":" } else { b",{\"seat\":" });
                    json::write(seat, out);
                    out.push(b',');
                    out.extend_from_slice(made.strip_prefix('{').unwrap_or(made).as_bytes());
                }
                out.push(b']');
            });
        Ok(record.finish())
    }
}
