//! The draw, and who sits where in a round.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use mansfield_api::tournaments::{Format, RoundOutcome};
use uuid::Uuid;

use super::{Entrant, Tournament};
use crate::{
    drive::{self, Four},
    entry::{Drawn, Entry},
    knockout, round_robin,
    swiss::{self, Contender},
    table::{Stage, Table},
};

/// A table's entrants by side, as their places in the list of all. `None` is the house, or a bye.
type Meeting = Vec<Option<usize>>;

impl Tournament {
    /// Two who have named each other are a pair. The rest are drawn, and the house partners an odd one.
    pub(super) fn draw_newcomers(&mut self, round: u32) {
        let (seed, is_new) = (self.heading.seed, |entry: &&Entry| entry.counts() && entry.drawn.is_none());
        let mut new = Vec::from_iter(self.entries.values().filter(is_new));
        new.sort_by_cached_key(|entry| seed.lot(entry.player));
        let chosen = |entry: &Entry| {
            self.entries
                .get(&entry.partner?)
                .filter(|other| is_new(other) && other.partner == Some(entry.player))
        };
        let pairs =
            new.iter().filter_map(|it| Some(vec![*it, chosen(it).filter(|other| it.player < other.player)?]));
        let single = Vec::from_iter(new.iter().copied().filter(|entry| chosen(entry).is_none()));
        let mut entrants =
            Vec::from_iter(pairs.chain(single.chunks(self.terms().people_in_entrant()).map(<[_]>::to_vec)));
        let rating = |people: &[&Entry]| match self.terms().format {
            Format::Knockout => {
                people.iter().map(|it| i64::from(it.rating)).sum::<i64>() / people.len() as i64
            }
            _ => 0,
        };
        entrants.sort_by_cached_key(|people| (Reverse(rating(people)), seed.lot(people[0].player)));

        let first = self.entries.values().filter_map(|entry| Some(entry.drawn?.order + 1)).max().unwrap_or(0);
        let drawn = (first..).zip(&entrants).flat_map(|(order, people)| {
            people.iter().map(move |entry| (entry.player, Drawn { entrant: people[0].player, order, round }))
        });
        for (player, drawn) in Vec::from_iter(drawn) {
            self.entries.entry(player).and_modify(|entry| entry.drawn = Some(drawn));
        }
    }

    pub(super) fn seat(&self, round: u32, now: i64) -> Vec<Table> {
        let entrants = self.entrants();
        let of_two = |(first, second)| vec![Some(first), second];
        let seat_all =
            |meetings: Vec<Meeting>| meetings.iter().map(|it| self.by_seat(it, &entrants)).collect();
        let seatings: Vec<(Vec<_>, Vec<_>)> = match self.terms().format {
            Format::WhistDrive => {
                self.next_ring().into_iter().map(|four| (four.into(), four.into())).collect()
            }
            Format::Swiss => seat_all(self.swiss(&entrants)),
            Format::RoundRobin => {
                seat_all(round_robin::pairs(entrants.len(), round).into_iter().map(of_two).collect())
            }
            Format::Knockout if round == 1 => {
                seat_all(knockout::first_round(entrants.len()).into_iter().map(of_two).collect())
            }
            Format::Knockout => seat_all(self.winners(&entrants)),
        };
        let (terms, voids) = (self.terms(), 0);
        let house_fills = terms.format == Format::WhistDrive || terms.side_count() > 2;
        let table = |(number, (entrants, players))| {
            let table =
                Table { round, number, entrants, players, rooms: Vec::new(), voids, stage: Stage::Unplayed };
            match house_fills || (table.has_people_on(0, terms) && table.has_people_on(1, terms)) {
                true => Table {
                    rooms: vec![self.heading.seed.room(now, round, number, 0)],
                    stage: Stage::Opening,
                    ..table
                },
                false => table,
            }
        };
        (1..).zip(seatings).map(table).collect()
    }

    /// Where a drive's players will sit, once this round is over.
    pub(super) fn next_ring(&self) -> Vec<Four<Uuid>> {
        let present = Vec::from_iter(self.entrants().iter().flat_map(Entrant::present));
        if self.tables.is_empty() {
            return drive::first_round(&present);
        }
        let is_present = |player: &Uuid| self.entries.get(player).is_some_and(Entry::is_present);
        let played = self.this_round().iter().map(|table| {
            let four = std::array::from_fn(|seat| table.players[seat].filter(is_present));
            (four, table.winning_side(self.terms()).unwrap_or(0).into())
        });
        let mut ring = drive::movement(&Vec::from_iter(played));
        let seated: HashSet<_> = ring.iter().flatten().flatten().copied().collect();
        for player in present.into_iter().filter(|player| !seated.contains(player)) {
            let last_seat = self.tables.iter().rev().find_map(|table| table.seat_of(player));
            drive::admit(&mut ring, player, last_seat.map(drive::moves_up));
        }
        // The house never plays alone.
        ring.retain(|four| four.iter().any(Option::is_some));
        ring
    }

    fn swiss(&self, entrants: &[Entrant<'_>]) -> Vec<Meeting> {
        let cards = self.cards(entrants);
        let mut order =
            Vec::from_iter((0..entrants.len()).filter(|it| entrants[*it].present().next().is_some()));
        order.sort_by_key(|it| Reverse(cards[*it].points()));
        let sides = self.terms().side_count();
        if sides > 2 {
            return order.chunks(sides).map(|table| table.iter().copied().map(Some).collect()).collect();
        }
        let places: HashMap<_, _> = order.iter().enumerate().map(|(place, it)| (*it, place)).collect();
        let contender = |it: &usize| Contender {
            points: cards[*it].points(),
            byes: cards[*it].results.iter().filter(|result| result.outcome == RoundOutcome::Bye).count()
                as u32,
            met: cards[*it].opponents.iter().filter_map(|(_, other)| places.get(other).copied()).collect(),
        };
        let swiss::Pairing { pairs, bye } = swiss::pair(&Vec::from_iter(order.iter().map(contender)));
        let pairs = pairs.into_iter().map(|(high, low)| vec![Some(order[high]), Some(order[low])]);
        pairs.chain(bye.map(|place| vec![Some(order[place])])).collect()
    }

    /// The winners of each two ties, the higher seed first.
    fn winners(&self, entrants: &[Entrant<'_>]) -> Vec<Meeting> {
        let winner = |table: &Table| {
            let winner = table.entrant_on(table.winning_side(self.terms())?, self.terms())?;
            entrants.iter().position(|entrant| entrant.id == winner)
        };
        let meeting = |ties: &[Table]| {
            let mut seeds = Vec::from_iter(ties.iter().filter_map(winner).map(Some));
            seeds.sort_unstable();
            seeds
        };
        self.this_round().chunks(2).map(meeting).collect()
    }

    /// Each seat's entrant and player.
    fn by_seat(&self, meeting: &Meeting, entrants: &[Entrant<'_>]) -> (Vec<Option<Uuid>>, Vec<Option<Uuid>>) {
        let sides = &self.terms().sides;
        let seat = |(seat, side): (usize, &u8)| {
            let entrant = meeting.get(usize::from(*side)).copied().flatten().map(|place| &entrants[place]);
            let partners_before = sides[..seat].iter().filter(|other| *other == side).count();
            (
                entrant.map(|entrant| entrant.id),
                entrant.and_then(|entrant| entrant.present().nth(partners_before)),
            )
        };
        sides.iter().enumerate().map(seat).unzip()
    }
}
