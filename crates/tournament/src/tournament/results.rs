//! What comes back from a room.

use mansfield_api::{notices::NoticeAbout, tournaments::Format};
use uuid::Uuid;

use super::Tournament;
use crate::{entry::Presence, limits, scoring::SeatResult, table::Stage};

impl Tournament {
    /// Takes each seat's result, or `None` for a void room. A repeat, or word of any other room, changes nothing.
    pub fn report(&mut self, room: Uuid, seats: Option<Vec<SeatResult>>, now: i64) {
        let Some(place) = self.live_table(room) else { return };
        let (heading, table) = (&self.heading, &mut self.tables[place]);
        let seats = seats.filter(|seats| seats.len() == table.players.len());
        let absent = table.players.iter().zip(seats.iter().flatten()).filter(|(_, it)| it.no_show && it.away);
        let absent = Vec::from_iter(absent.filter_map(|(player, _)| *player));
        table.voids += u8::from(seats.is_none());
        table.stage = seats.map_or(Stage::Void, Stage::Played);
        if heading.is_over() {
            return;
        }
        let is_first_void = table.stage == Stage::Void && table.voids == 1;
        let needs_winner = heading.terms.format == Format::Knockout && table.is_level(&heading.terms);
        if (is_first_void || needs_winner) && table.rooms.len() < limits::MOST_ROOMS_FOR_A_TIE {
            table.rooms.push(heading.seed.room(now, table.round, table.number, table.rooms.len()));
            table.stage = Stage::Opening;
        }
        absent.into_iter().for_each(|player| self.leave_out(player, room));
    }

    pub(super) fn live_table(&self, room: Uuid) -> Option<usize> {
        let place = self.this_round().iter().position(|table| table.is_live() && table.room() == Some(room));
        place.map(|place| self.start_of_round() + place)
    }

    fn leave_out(&mut self, player: Uuid, room: Uuid) {
        let (round, rounds) = (self.heading.progress.round, self.heading.progress.rounds);
        let Some(entry) = self.entries.get_mut(&player) else { return };
        if entry.presence == Presence::Present && entry.asked_in < round {
            entry.presence = Presence::Absent;
            if round < rounds && self.terms().format != Format::Knockout {
                self.tell(
                    player,
                    "tournament_missed",
                    room,
                    NoticeAbout { round: Some(round), ..Default::default() },
                );
            }
        }
    }
}
