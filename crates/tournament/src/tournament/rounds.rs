//! What follows by itself: the start, each round's beginning and end, and the finish.

use mansfield_api::tournaments::TournamentStatus;

use super::Tournament;
use crate::{
    entry::{Fee, Presence},
    heading::Payout,
    limits,
    table::{Stage, Table},
};

impl Tournament {
    pub fn advance(&mut self, now: i64) {
        self.entries.retain(|_, entry| entry.presence != Presence::Leaving || entry.fee != Fee::Nothing);
        while self.take_turn(now) {}
        let people = self.count_people();
        self.heading.progress.entrants = people as u32;
        if self.heading.progress.status == TournamentStatus::Open {
            self.heading.progress.rounds = self.terms().rounds_for(people);
        }
    }

    /// Whether advancing might pair a round, which for a large field is slow.
    pub fn may_pair(&self, now: i64) -> bool {
        let is_between = self.heading.progress.round > 0 && !self.this_round().iter().any(Table::is_live);
        is_between || self.due_at().is_some_and(|due_at| due_at <= now)
    }

    /// When time alone will next change it.
    pub fn due_at(&self) -> Option<i64> {
        let (terms, progress) = (self.terms(), &self.heading.progress);
        progress.next_round_at.or(match progress.status {
            TournamentStatus::Open => {
                Some(terms.starts_at.unwrap_or(self.heading.created_at + limits::WAIT_FOR_ORGANISER_MS))
            }
            TournamentStatus::Playing => Some(progress.heard_at + limits::SILENCE_MS.max(terms.turn_ms())),
            TournamentStatus::Finished | TournamentStatus::Cancelled => None,
        })
    }

    /// Says whether there was anything to do.
    fn take_turn(&mut self, now: i64) -> bool {
        let (progress, due_at) = (&self.heading.progress, self.due_at().filter(|due_at| *due_at <= now));
        let is_live = self.this_round().iter().any(Table::is_live);
        match (progress.status, progress.next_round_at, due_at) {
            (TournamentStatus::Open, _, Some(due_at)) => self.begin(now - due_at, now),
            (TournamentStatus::Playing, Some(_), Some(_)) => self.begin_round(now),
            (TournamentStatus::Playing, None, _) if !is_live => self.end_round(now),
            (TournamentStatus::Playing, None, Some(_)) => self.ask_after_rooms(now),
            _ if self.heading.is_over() && !progress.is_settled && self.steps().is_empty() => {
                self.heading.progress.is_settled = true;
                self.tell_of_end(now);
            }
            _ => return false,
        }
        true
    }

    fn begin(&mut self, late_ms: i64, now: i64) {
        let (terms, progress, people) = (self.terms(), &self.heading.progress, self.count_people());
        let (by_clock, empty_dates) = (progress.next_round_at.is_none(), progress.empty_dates);
        let (obstacle, empty_dates) = if by_clock && terms.starts_at.is_none() {
            (Some("Nobody started it."), empty_dates)
        } else if people < terms.fewest_people() {
            (Some("Too few had entered by the start."), empty_dates + 1)
        } else if by_clock && late_ms > limits::LATEST_START_MS.max(terms.turn_ms()) {
            (Some("The card room was shut at the time of its start."), empty_dates)
        } else {
            (None, 0)
        };
        if empty_dates < limits::MOST_EMPTY_DATES {
            self.make_next(empty_dates, now);
        }
        if let Some(reason) = obstacle {
            return self.call_off(reason, now);
        }
        self.heading.progress.rounds = self.terms().rounds_for(people);
        self.heading.progress.status = TournamentStatus::Playing;
        self.announce("tournament.started", now);
        self.begin_round(now);
    }

    fn begin_round(&mut self, now: i64) {
        let round = self.heading.progress.round + 1;
        self.draw_newcomers(round);
        let tables = self.seat(round, now);
        self.tables.extend(tables);
        let progress = &mut self.heading.progress;
        (progress.round, progress.next_round_at, progress.heard_at) = (round, None, now);
        self.tell_of_round(now);
    }

    fn end_round(&mut self, now: i64) {
        if self.heading.progress.round < self.heading.progress.rounds {
            self.heading.progress.next_round_at = Some(now + i64::from(self.terms().break_seconds) * 1000);
            return;
        }
        self.end(TournamentStatus::Finished, now);
        if self.entries.values().any(|entry| matches!(entry.fee, Fee::Held(_))) {
            self.heading.progress.payout = Payout::Owed;
        }
    }

    /// In case a result has been lost.
    fn ask_after_rooms(&mut self, now: i64) {
        for table in self.tables.iter_mut().filter(|table| table.stage == Stage::Playing) {
            table.stage = Stage::Silent;
        }
        self.heading.progress.heard_at = now;
    }
}
