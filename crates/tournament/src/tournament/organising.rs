//! What an organiser may do. Who is one is the caller's to know; `by` is `None` for a moderator.

use mansfield_api::{notices::NoticeAbout, tournaments::TournamentStatus};
use uuid::Uuid;

use super::Tournament;
use crate::{
    entry::{Entry, Presence},
    refusal::{Refusal, require},
    terms::Terms,
};

impl Tournament {
    pub fn start(&mut self, now: i64) -> Result<(), Refusal> {
        require(!self.heading.is_over(), Refusal::Over)?;
        if self.heading.progress.status == TournamentStatus::Open {
            let fewest = self.terms().fewest_people();
            require(self.count_people() >= fewest, Refusal::TooFew(fewest))?;
            self.heading.progress.next_round_at = Some(now);
        }
        Ok(())
    }

    pub fn cancel(
        &mut self,
        by: Option<Uuid>,
        reason: &str,
        keep_repeating: bool,
        now: i64,
    ) -> Result<(), Refusal> {
        if self.heading.progress.status != TournamentStatus::Cancelled {
            self.check_may_cancel(by)?;
            if keep_repeating {
                self.make_next(self.heading.progress.empty_dates, now);
            }
            self.call_off(reason, now);
        }
        Ok(())
    }

    /// They are repaid, lose their place, and cannot enter again. A match that they are in is played out.
    pub fn remove(&mut self, by: Option<Uuid>, player: Uuid) -> Result<(), Refusal> {
        if self.entries.get(&player).ok_or(Refusal::NotEntered)?.presence == Presence::Removed {
            return Ok(());
        }
        self.check_may_cancel(by)?;
        self.entries.entry(player).and_modify(|entry| entry.leave(Presence::Removed));
        self.tell(player, "tournament_removed", self.heading.id, NoticeAbout::default());
        Ok(())
    }

    /// Or an organiser who was losing could take back their fee, or remove the leader.
    pub fn check_may_cancel(&self, by: Option<Uuid>) -> Result<(), Refusal> {
        require(!self.heading.is_over(), Refusal::Over)?;
        let has_entered = by.and_then(|by| self.entries.get(&by)).is_some_and(Entry::is_expected);
        require(!(has_entered && self.heading.is_past_first_round()), Refusal::OrganiserEntered)
    }

    pub(super) fn call_off(&mut self, reason: &str, now: i64) {
        self.heading.progress.cancel_reason = Some(reason.to_owned());
        self.end(TournamentStatus::Cancelled, now);
        self.entries.values_mut().for_each(Entry::release);
    }

    pub(super) fn end(&mut self, status: TournamentStatus, now: i64) {
        for entry in self.entries.values_mut().filter(|entry| entry.is_expected() && !entry.counts()) {
            entry.leave(Presence::Leaving);
        }
        let progress = &mut self.heading.progress;
        (progress.status, progress.ended_at, progress.next_round_at) = (status, Some(now), None);
    }

    /// Only as this one stops being open, which it does once. So each date has one tournament.
    pub(super) fn make_next(&mut self, empty_dates: u32, now: i64) {
        let heading = &mut self.heading;
        let Terms { series: Some(series), starts_at: Some(starts_at), .. } = &heading.terms else { return };
        let date = series.next_after(now.max(*starts_at));
        if date.is_some() && heading.progress.status == TournamentStatus::Open {
            let ((id, seed), terms) =
                (heading.seed.next(now), Terms { starts_at: date, ..heading.terms.clone() });
            let mut next = Self::new(id, heading.organiser, heading.club, terms, seed.0, now).heading;
            (heading.progress.next, next.progress.empty_dates) = (Some(id), empty_dates);
            self.news.next = Some(next);
        }
    }
}
