//! Decisions during play: moves, resumptions, pauses, and what the clock makes due.

use std::cmp::Ordering;

use mansfield_bots::Player as Bot;
use mansfield_games::{Match, Seat, Seen};
use mansfield_proto::{common::Refusal, engine::RoomStatus};
use uuid::Uuid;

use super::{
    Room,
    entry::{Deed, Entry, Mover},
    limits, opening, refused,
};

/// Where the `turn` that a move quotes stands.
pub enum Turn {
    Current(Seat),
    /// It was played, in the entry of this `seq`.
    Past(u32),
}

/// What happens if nobody does anything.
pub enum Due {
    Deed(Deed),
    Move { seat: Seat, by: Mover, bot: Bot },
}

impl Room {
    pub fn locate_turn(&self, player: Option<Uuid>, turn: u32) -> Result<Turn, Refusal> {
        let mover = self.seated(player)?;
        if let Some(seq) = mover.moves.get(turn as usize) {
            return Ok(Turn::Past(*seq));
        }
        self.check_playing()?;
        if self.paused_until.is_some() {
            return Err(Refusal::conflict("room_paused", "The host has paused the match."));
        }
        match turn.cmp(&mover.turn()) {
            Ordering::Equal => Ok(Turn::Current(mover.seat)),
            _ => Err(Refusal::conflict(
                "wrong_turn",
                format!("`turn` is {turn}, but your seat is at turn {}.", mover.turn()),
            )),
        }
    }

    pub fn moving(&self, seat: Seat, by: Mover, move_json: &str) -> Result<Deed, Refusal> {
        let made = opening::raw(self.game()?.canonical(move_json).map_err(refused)?)?;
        Ok(Deed::Moved { seat, by, made })
    }

    /// Accepts a move sent again, given the entry that its turn was played in.
    pub fn check_repeat(&self, entry: &Entry, move_json: &str) -> Result<(), Refusal> {
        // A void room has no match left to read the move with.
        let canonical = || self.game.as_ref().and_then(|game| game.canonical(move_json).ok());
        match &entry.did {
            Deed::Moved { by: Mover::Player, made, .. }
                if made.get() == canonical().as_deref().unwrap_or(move_json) =>
            {
                Ok(())
            }
            Deed::Moved { by: Mover::Clock | Mover::House, .. } => Err(Refusal::conflict(
                "played_by_house",
                "The house played that turn before your move arrived.",
            )),
            _ => Err(Refusal::conflict(
                "wrong_turn",
                "You made another move at that `turn`. Look at the room again.",
            )),
        }
    }

    pub fn resuming(&self, player: Option<Uuid>) -> Result<Option<Deed>, Refusal> {
        let player = self.seated(player)?;
        if self.status != RoomStatus::Playing || !(player.played_by_house || player.timeouts_running > 0) {
            return Ok(None);
        }
        if player.resumes >= player.turn() + limits::SPARE_RESUMES {
            return Err(Refusal::conflict(
                "too_many_changes",
                "You have left and resumed too often. Make a move instead.",
            ));
        }
        Ok(Some(Deed::Resumed { seat: player.seat }))
    }

    /// Pausing a paused room changes nothing, so that a repeat costs no more of the allowance.
    pub fn pausing(&self, host: Option<Uuid>, seconds: u32) -> Result<Option<Deed>, Refusal> {
        self.check_host(host)?;
        if seconds > limits::LONGEST_PAUSE_SECONDS {
            let detail = format!("`seconds` may be at most {}.", limits::LONGEST_PAUSE_SECONDS);
            return Err(Refusal::invalid("bad_pause", detail));
        }
        self.check_playing()?;
        let left = limits::ALL_PAUSES_SECONDS.saturating_sub(self.pause_seconds_used);
        match (seconds, self.paused_until) {
            (0, Some(_)) => Ok(Some(Deed::Unpaused)),
            (0, None) | (_, Some(_)) => Ok(None),
            _ if seconds > left => {
                Err(Refusal::conflict("pauses_used", format!("Only {left} seconds of pause are left.")))
            }
            _ => Ok(Some(Deed::Paused { seconds })),
        }
    }

    pub fn voiding(&self, reason: String) -> Result<Option<Deed>, Refusal> {
        limits::one_line("reason", &reason, limits::REASON_CHARACTERS)?;
        if self.status == RoomStatus::Void {
            return Ok(None);
        }
        self.check_not_over()?;
        Ok(Some(Deed::Voided { reason }))
    }

    /// The next thing that is due, and when. `bot_delay_ms` makes the house's moves readable.
    pub fn next_due(&self, bot_delay_ms: i64) -> Option<(i64, Due)> {
        if self.status == RoomStatus::Waiting {
            let reason = "The room did not fill in time.".to_owned();
            return Some((self.charter.expires_at, Due::Deed(Deed::Voided { reason })));
        }
        if let Some(until) = self.paused_until {
            return Some((until, Due::Deed(Deed::Unpaused)));
        }
        let deadline = self.deadline?;
        let held_back = if self.reading { (8 * bot_delay_ms).min(limits::READING_MS) } else { 0 };
        let house_at = self.turn_began_at + bot_delay_ms.max(held_back);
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

    pub fn seen_by(&self, seat: Seat) -> Result<Seen, Refusal> {
        Ok(self.game()?.seen_by(seat))
    }

    pub fn seen_for_advice(&self, player: Option<Uuid>) -> Result<Seen, Refusal> {
        let seat = self.seated(player)?.seat;
        if !self.charter.practice {
            return Err(Refusal::forbidden("not_practice", "Advice is given only in practice rooms."));
        }
        self.check_playing()?;
        self.seen_by(seat)
    }

    pub fn check_playing(&self) -> Result<(), Refusal> {
        self.check_not_over()?;
        self.game().map(|_| ())
    }

    fn game(&self) -> Result<&dyn Match, Refusal> {
        self.game
            .as_deref()
            .ok_or_else(|| Refusal::conflict("room_not_started", "The match has not started."))
    }
}
