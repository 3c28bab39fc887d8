//! A try at the daily deal. Its packs are everyone's, so it is shut to all but its player until the day is over; and
//! its course follows from that player's moves alone.

use mansfield_api::{
    Time,
    daily::RoomDaily,
    rooms::{Mover, RoomStatus},
};
use mansfield_games::Seat;

use super::{Due, Room};
use crate::{
    log::Deed,
    refusal::{Refusal, require},
};

const UNFINISHED: &str = "The day ended before the match did.";

impl Room {
    /// A room that is never told the time takes its day to be unfinished, and so tells nothing.
    pub fn note_time(&mut self, now: i64) {
        self.day_is_over |= self.day_ends_at().is_some_and(|end| end <= now);
    }

    /// For the house's choice. It owes nothing to the room's id, its `seq` or the hour.
    pub fn daily_seed(&self, seat: Seat) -> Option<u64> {
        self.charter.daily.as_ref()?;
        Some(self.shuffle().house_seed(seat, self.at(seat)?.turn()))
    }

    pub fn daily_result(&self) -> Option<i32> {
        let daily = self.charter.daily.as_ref().filter(|_| self.status == RoomStatus::Finished)?;
        Some(daily.ranked_by.result(&self.scores, self.people().next()?.seat, |seat| self.side_of(seat)))
    }

    pub(super) fn is_withheld(&self) -> bool {
        self.charter.is_daily() && !self.day_is_over
    }

    pub(super) fn day_ends_at(&self) -> Option<i64> {
        self.charter.daily.as_ref().map(|daily| daily.ends_at)
    }

    /// Once the day is over the cards are known. The house may still answer a move that was in time.
    pub(super) fn check_in_time(&mut self, did: &Deed, at: i64) -> Result<(), Refusal> {
        self.note_time(at);
        require(!(self.day_is_over && matches!(did, Deed::Moved { by: Mover::Player, .. })), Refusal::DayOver)
    }

    /// Nobody stands in for the player. Nor does the house move while they may, or what it had seen when it
    /// chose would depend on which of them was the quicker.
    pub(super) fn due_while_player_thinks(&self) -> Option<(i64, Due)> {
        let (ends_at, to_act) = (self.day_ends_at()?, self.to_act());
        let void = || (ends_at, Due::Deed(Deed::Voided { reason: UNFINISHED.to_owned() }));
        self.people().any(|player| to_act.contains(player.seat)).then(void)
    }

    pub(super) fn shown_daily(&self) -> Option<RoomDaily> {
        let daily = self.charter.daily.as_ref()?;
        let (day, ends_at) = (daily.day.clone(), Time::from_ms(daily.ends_at));
        Some(RoomDaily { day, ends_at, result: self.daily_result() })
    }
}
