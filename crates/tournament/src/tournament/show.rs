//! A tournament as anyone who may see it does.

use std::collections::{BTreeSet, HashMap};

use mansfield_api::{
    Time,
    rooms::Settlement,
    tournaments::{
        self as api, DriveSeat, EntrantStatus, Format, RoundOutcome, Tie, TournamentStanding,
        TournamentStatus, TournamentTable,
    },
};
use uuid::Uuid;

use super::{Tournament, standings::Place};
use crate::{drive, entry::Presence, heading::Labels, table::Table};

impl Tournament {
    /// What depends on the viewer is left false.
    pub fn show(&self, labels: &Labels<'_>, version: i64) -> api::Tournament {
        let (progress, seats) = (&self.heading.progress, self.drive_seats());
        let standings = Vec::from_iter(self.places().into_iter().map(|it| TournamentStanding {
            place: it.place,
            player: (labels.person)(it.entry.player),
            points: it.points,
            prize: it.prize,
            status: self.status_of(&it),
            partner: it.partner,
            seat: seats.get(&it.entry.player).copied(),
            tie_breaks: it.tie_breaks,
            results: it.results,
        }));
        let tables = self.tables.iter().filter_map(|table| {
            let (round, number, players) = (table.round, table.number, table.players.clone());
            Some(TournamentTable {
                round,
                number,
                room: table.open_room()?,
                players,
                finished: !table.is_live(),
            })
        });
        let removed = self.entries.values().filter(|entry| entry.drawn.is_some() && !entry.counts());
        api::Tournament {
            summary: self.heading.summary(labels),
            version,
            next_round_at: progress.next_round_at.map(Time::from_ms),
            tables_playing: self.this_round().iter().filter(|table| table.is_live()).count() as u32,
            prize_fund: self.prize_fund(),
            tie_breaks: self.terms().tie_breaks().to_vec(),
            tables: tables.collect(),
            standings,
            bracket: self.bracket(),
            others: removed.map(|entry| (labels.person)(entry.player)).collect(),
            room_invite: self.heading.club.map(|_| self.heading.room_invite()),
            settlement: if progress.is_settled { Settlement::Settled } else { Settlement::Pending },
            cancel_reason: progress.cancel_reason.clone(),
            next: progress.next,
            organising: false,
            may_cancel: false,
        }
    }

    fn status_of(&self, place: &Place<'_>) -> EntrantStatus {
        let has_lost = place.results.iter().any(|it| it.points == 0 && it.outcome != RoundOutcome::Playing);
        match place.entry.presence {
            _ if has_lost && self.terms().format == Format::Knockout => EntrantStatus::KnockedOut,
            Presence::Present => EntrantStatus::Present,
            Presence::Absent => EntrantStatus::Absent,
            Presence::Withdrawn | Presence::Removed | Presence::Leaving => EntrantStatus::Withdrawn,
        }
    }

    fn bracket(&self) -> Vec<Vec<Tie>> {
        let terms = self.terms();
        if terms.format != Format::Knockout {
            return Vec::new();
        }
        let mut people = HashMap::<_, BTreeSet<_>>::new();
        self.entries.values().for_each(|it| _ = people.entry(it.entrant()).or_default().insert(it.player));
        let tie = |table: &Table| {
            let side = |side| table.entrant_on(side, terms).and_then(|entrant| people.get(&entrant));
            let sides = [0, 1].map(|it| side(it).into_iter().flatten().copied().collect()).into();
            Tie { sides, winner: table.winning_side(terms), room: table.open_room() }
        };
        let rounds = self.tables.chunk_by(|one, other| one.round == other.round);
        rounds.map(|round| round.iter().map(tie).collect()).collect()
    }

    fn drive_seats(&self) -> HashMap<Uuid, DriveSeat> {
        let progress = &self.heading.progress;
        if self.terms().format != Format::WhistDrive || progress.status != TournamentStatus::Playing {
            return HashMap::new();
        }
        let (round, ring): (_, Vec<Vec<_>>) = match progress.next_round_at {
            Some(_) => (progress.round + 1, self.next_ring().into_iter().map(Vec::from).collect()),
            None => (progress.round, self.this_round().iter().map(|table| table.players.clone()).collect()),
        };
        let before = self.tables.iter().filter(|table| table.round + 1 == round);
        let before: HashMap<_, _> =
            before.flat_map(|table| table.players.iter().flatten().map(|it| (*it, table.number))).collect();
        let mut seats = HashMap::new();
        for (table, four) in (1..).zip(&ring) {
            for (seat, player) in four.iter().enumerate().filter_map(|(seat, it)| Some((seat, (*it)?))) {
                let (partner, from_table) = (four[drive::partner_of(seat)], before.get(&player).copied());
                seats.insert(
                    player,
                    DriveSeat { round, table, partner, from_table, moves_up: drive::moves_up(seat) },
                );
            }
        }
        seats
    }
}
