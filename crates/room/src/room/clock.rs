//! The turn's clock and the host's pauses, and what they make due.

use mansfield_api::rooms::{Mover, RoomStatus};
use mansfield_bots::Player as Bot;
use mansfield_games::Seat;
use uuid::Uuid;

use super::Room;
use crate::{
    limits,
    log::Deed,
    player::Player,
    refusal::{Refusal, require},
};

#[derive(Default)]
pub(super) struct Clock {
    pub deadline: Option<i64>,
    pub paused_until: Option<i64>,
    turn_began_at: i64,
    /// The turn follows the end of a deal, which people need time to read.
    reading: bool,
    paused_at: i64,
    /// The turn's clock has begun again after a pause.
    renewed_by_pause: bool,
    pause_ms_used: i64,
}

/// What happens if nobody does anything.
pub enum Due {
    Deed(Deed),
    Move { seat: Seat, by: Mover, bot: Bot },
}

/// A turn that waits for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Awaited {
    pub player: Uuid,
    pub seat: Seat,
    pub turn: u32,
}

impl Clock {
    pub fn is_paused(&self) -> bool {
        self.paused_until.is_some()
    }

    pub fn begin_turn(&mut self, at: i64, turn_seconds: u32, reading: bool) {
        (self.turn_began_at, self.reading, self.renewed_by_pause) = (at, reading, false);
        self.wind(at, turn_seconds);
    }

    /// Says when the pause ends.
    pub fn pause(&mut self, at: i64, seconds: u32) -> i64 {
        if self.renewed_by_pause {
            // Or short pauses, each of which winds the clock, could hold up one turn for days.
            self.pause_ms_used += at - self.turn_began_at;
        }
        (self.deadline, self.paused_at) = (None, at);
        *self.paused_until.insert(at + i64::from(seconds) * 1000)
    }

    /// A pause costs the time that it took, and at least a second, so that there cannot be endless ones.
    pub fn unpause(&mut self, at: i64, turn_seconds: u32) {
        let until = self.paused_until.take().unwrap_or(at);
        self.pause_ms_used += (at.min(until) - self.paused_at).max(1000);
        self.begin_turn(at, turn_seconds, false);
        self.renewed_by_pause = true;
    }

    fn pause_seconds_left(&self) -> u32 {
        limits::ALL_PAUSES_SECONDS.saturating_sub((self.pause_ms_used / 1000).try_into().unwrap_or(u32::MAX))
    }

    fn wind(&mut self, at: i64, turn_seconds: u32) {
        let time = i64::from(turn_seconds) * 1000 + if self.reading { limits::READING_MS } else { 0 };
        self.deadline = (!self.is_paused()).then_some(at + time);
    }
}

impl Room {
    pub fn deadline(&self) -> Option<i64> {
        self.clock.deadline
    }

    /// The present turn's. A whole tournament waits for each table, so a no-show must not use up a long clock.
    pub(super) fn turn_seconds(&self) -> u32 {
        let is_first = |player: &Player| player.is_awaited_first() && self.to_act().contains(player.seat);
        let charter = &self.charter;
        match charter.tournament.is_some() && !charter.is_slow() && self.players.iter().any(is_first) {
            true => charter.turn_seconds.min(limits::FIRST_TURN_SECONDS),
            false => charter.turn_seconds,
        }
    }

    /// Gives the turn its full time again from `at`, since our downtime is never charged to a player.
    /// Says whether that put the deadline back.
    pub fn renew_clock(&mut self, at: i64) -> bool {
        let before = self.clock.deadline;
        if self.status == RoomStatus::Playing && !self.charter.is_daily() {
            self.clock.wind(at, self.turn_seconds());
            self.clock.deadline = self.clock.deadline.max(before);
        }
        self.clock.deadline != before
    }

    /// For a slow room, which gets back only the time that was lost, and never more than a whole turn from `now`.
    pub fn move_deadline(&mut self, deadline: i64, now: i64) {
        if self.clock.deadline.is_some() && !self.charter.is_daily() {
            self.clock.wind(now, self.charter.turn_seconds);
            self.clock.deadline = self.clock.deadline.min(Some(deadline));
        }
    }

    /// Only a slow room tells anyone that it waits for them, and a daily deal keeps nobody waiting.
    pub fn awaited(&self) -> Vec<Awaited> {
        if !self.charter.is_slow() || self.charter.is_daily() {
            return Vec::new();
        }
        let to_act = self.to_act();
        let awaited = self.people().filter(|player| to_act.contains(player.seat) && !player.played_by_house);
        awaited.map(|it| Awaited { player: it.sitter.id, seat: it.seat, turn: it.turn() }).collect()
    }

    /// Pausing a paused room changes nothing, so a repeat costs no more.
    pub fn pausing(&self, host: Option<Uuid>, seconds: u32) -> Result<Option<Deed>, Refusal> {
        self.check_host(host)?;
        require(seconds <= limits::LONGEST_PAUSE_SECONDS, Refusal::PauseTooLong)?;
        self.match_in_play()?;
        if self.clock.is_paused() {
            return Ok(None);
        }
        let left = self.clock.pause_seconds_left();
        require(seconds <= left, Refusal::PausesUsed { left })?;
        Ok(Some(Deed::Paused { seconds }))
    }

    /// Anyone seated may end a pause whose host has left their seat, or is not among the `connected`.
    pub fn unpausing(&self, caller: Option<Uuid>, connected: &[Uuid]) -> Result<Option<Deed>, Refusal> {
        let is_away = |host: &Player| host.played_by_house || !connected.contains(&host.sitter.id);
        let is_hostless = self.charter.is_private() && self.player(self.host).is_none_or(is_away);
        if !is_hostless || self.player(caller).is_none() {
            self.check_host(caller)?;
        }
        self.match_in_play()?;
        Ok(self.clock.is_paused().then_some(Deed::Unpaused))
    }

    /// The next thing that is due, and when. `bot_delay_ms` makes the house's moves readable.
    pub fn next_due(&self, bot_delay_ms: i64) -> Option<(i64, Due)> {
        if self.left_alone().is_some() {
            return None;
        }
        if self.status == RoomStatus::Waiting {
            let reason = "The room did not fill in time.".to_owned();
            return Some((self.charter.expires_at, Due::Deed(Deed::Voided { reason })));
        }
        if let Some(until) = self.clock.paused_until {
            return Some((until, Due::Deed(Deed::Unpaused)));
        }
        let deadline = self.clock.deadline?;
        if let Some(due) = self.due_while_player_thinks() {
            return Some(due);
        }
        let held_back = if self.clock.reading { (8 * bot_delay_ms).min(limits::READING_MS) } else { 0 };
        let house_at = self.clock.turn_began_at + bot_delay_ms.max(held_back);
        let to_act = self.to_act();
        let due = self.players.iter().filter(|player| to_act.contains(player.seat)).map(|player| {
            let (at, by, bot) = match player.sitter.level {
                Some(level) => (house_at, Mover::House, Bot::House(level)),
                None if player.played_by_house => (house_at, Mover::House, Bot::StandIn),
                None => (deadline, Mover::Clock, Bot::StandIn),
            };
            (at, Due::Move { seat: player.seat, by, bot })
        });
        due.min_by_key(|(at, _)| *at)
    }
}
