//! A tournament's state. After any change, [`Tournament::advance`] does what follows from it.

mod entering;
mod news;
mod organising;
mod results;
mod rounds;
mod seating;
mod show;
mod standings;
mod steps;

use std::collections::BTreeMap;

use uuid::Uuid;

pub use self::{
    news::{News, Notice},
    steps::{Answer, Opening, Step},
};
use crate::{
    draw::Seed,
    entry::Entry,
    heading::{Heading, Progress},
    table::Table,
    terms::Terms,
};

/// Times are in milliseconds since 1970. It is stored in parts: its heading, each entry and each table.
#[derive(Clone)]
pub struct Tournament {
    heading: Heading,
    entries: BTreeMap<Uuid, Entry>,
    /// In order of round and number.
    tables: Vec<Table>,
    news: News,
}

/// One player, or a pair.
struct Entrant<'a> {
    id: Uuid,
    /// Those who count: none, if they have been removed.
    people: Vec<&'a Entry>,
}

impl Tournament {
    /// `seed` is random, and is never shown.
    pub fn new(id: Uuid, organiser: Uuid, club: Option<Uuid>, terms: Terms, seed: Uuid, now: i64) -> Self {
        let progress = Progress { rounds: terms.rounds_for(0), ..Progress::default() };
        let heading = Heading { id, organiser, club, created_at: now, terms, progress, seed: Seed(seed) };
        Self::of(heading, Vec::new(), Vec::new())
    }

    pub fn of(heading: Heading, entries: Vec<Entry>, mut tables: Vec<Table>) -> Self {
        tables.sort_by_key(|table| (table.round, table.number));
        let entries = entries.into_iter().map(|entry| (entry.player, entry)).collect();
        Self { heading, entries, tables, news: News::default() }
    }

    pub fn heading(&self) -> &Heading {
        &self.heading
    }

    pub fn entries(&self) -> &BTreeMap<Uuid, Entry> {
        &self.entries
    }

    /// One is never removed, and never changes its position.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// What the changes so far have given rise to, which must be stored with them.
    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    fn terms(&self) -> &Terms {
        &self.heading.terms
    }

    fn start_of_round(&self) -> usize {
        self.tables.partition_point(|table| table.round < self.heading.progress.round)
    }

    fn this_round(&self) -> &[Table] {
        &self.tables[self.start_of_round()..]
    }

    fn count_people(&self) -> usize {
        self.entries.values().filter(|entry| entry.counts()).count()
    }

    /// In the order of the draw; and then, singly, those who have yet to be drawn, as they came.
    fn entrants(&self) -> Vec<Entrant<'_>> {
        let mut entries =
            Vec::from_iter(self.entries.values().filter(|it| it.counts() || it.drawn.is_some()));
        entries.sort_by_key(|entry| (entry.drawn.map_or(u32::MAX, |drawn| drawn.order), entry.entered_at));
        let entrants =
            entries.chunk_by(|one, other| one.entrant() == other.entrant()).map(|people| Entrant {
                id: people[0].entrant(),
                people: people.iter().copied().filter(|entry| entry.counts()).collect(),
            });
        entrants.collect()
    }
}

impl Entrant<'_> {
    fn present(&self) -> impl Iterator<Item = Uuid> {
        self.people.iter().filter(|entry| entry.is_present()).map(|entry| entry.player)
    }
}
