//! Decisions during play: moves, resumptions, advice and voiding.

use mansfield_api::rooms::{Mover, RoomStatus};
use mansfield_games::{Seat, Seen, code};
use serde_json::value::RawValue;
use uuid::Uuid;

use super::Room;
use crate::{
    limits,
    log::{Deed, Entry},
    refusal::{Refusal, require, require_one_line},
};

/// Where the `turn` that a move quotes stands.
#[derive(Debug, PartialEq, Eq)]
pub enum Turn {
    Current(Seat),
    /// It was played, in the entry of this `seq`.
    Past(u32),
}

impl Room {
    pub fn locate_turn(&self, player: Option<Uuid>, turn: u32) -> Result<Turn, Refusal> {
        let mover = self.seated(player)?;
        if let Some(seq) = mover.moves.get(turn as usize) {
            return Ok(Turn::Past(*seq));
        }
        self.match_in_play()?;
        require(!self.clock.is_paused(), Refusal::Paused)?;
        require(turn == mover.turn(), Refusal::EarlyTurn { given: turn, current: mover.turn() })?;
        Ok(Turn::Current(mover.seat))
    }

    /// If the last entry is a person's own move.
    pub fn last_mover(&self) -> Option<Uuid> {
        self.people().find(|player| player.moved_seq == self.seq).map(|player| player.sitter.id)
    }

    /// Only reads the move. Whether it is legal is found when it is enacted.
    pub fn moving(&self, seat: Seat, by: Mover, move_json: &str) -> Result<Deed, Refusal> {
        let made = RawValue::from_string(self.match_in_play()?.canonical(move_json)?)
            .map_err(|error| mansfield_games::Refusal::new(code::BAD_MOVE, error))?;
        Ok(Deed::Moved { seat, by, made })
    }

    /// Accepts a move sent again, given the entry that its turn was played in.
    pub fn check_repeat(&self, entry: &Entry, move_json: &str) -> Result<(), Refusal> {
        let Deed::Moved { by, made, .. } = &entry.did else { return Err(Refusal::OtherMoveMade) };
        require(*by == Mover::Player, Refusal::PlayedByHouse)?;
        // A void room has no match left to read the move with.
        let canonical = self.game.as_ref().and_then(|game| game.canonical(move_json).ok());
        require(made.get() == canonical.as_deref().unwrap_or(move_json), Refusal::OtherMoveMade)
    }

    pub fn resuming(&self, player: Option<Uuid>) -> Result<Option<Deed>, Refusal> {
        let player = self.seated(player)?;
        if self.status != RoomStatus::Playing || !(player.played_by_house || player.timeouts_running > 0) {
            return Ok(None);
        }
        require(player.resumes < player.turn() + limits::SPARE_RESUMES, Refusal::TooManyResumes)?;
        Ok(Some(Deed::Resumed { seat: player.seat }))
    }

    pub fn voiding(&self, reason: String) -> Result<Option<Deed>, Refusal> {
        require_one_line("reason", &reason, limits::REASON_CHARACTERS)?;
        if self.status == RoomStatus::Void {
            return Ok(None);
        }
        self.check_not_over()?;
        Ok(Some(Deed::Voided { reason }))
    }

    /// All that a bot in that seat is given.
    pub fn seen_by(&self, seat: Seat) -> Result<Seen, Refusal> {
        Ok(self.match_in_play()?.seen_by(seat))
    }

    pub fn seen_for_advice(&self, player: Option<Uuid>) -> Result<Seen, Refusal> {
        let seat = self.seated(player)?.seat;
        require(!self.charter.is_daily(), Refusal::NoAdviceDaily)?;
        require(self.charter.terms().advised, Refusal::NotAdvised)?;
        self.seen_by(seat)
    }
}
