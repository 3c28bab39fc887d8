//! The bounds on one room.

use std::ops::RangeInclusive;

pub const TURN_SECONDS: RangeInclusive<u32> = 5..=604_800;
pub const USUAL_TURN_SECONDS: u32 = 60;
/// With a clock this long, a room is played over many visits.
pub const SLOW_TURN_SECONDS: u32 = 3600;
/// The longest that a tournament's table waits for someone's first move, unless it is slow.
pub const FIRST_TURN_SECONDS: u32 = 120;
pub const DAY_SECONDS: u32 = 86_400;
pub const WAIT_SECONDS: RangeInclusive<u32> = 1..=1_209_600;
/// Of a slow room with kept seats.
pub const SLOW_WAIT_SECONDS: u32 = 604_800;
/// Added to the turn that follows the end of a deal.
pub const READING_MS: i64 = 8000;
/// The house keeps a seat after this many timeouts running.
pub const TIMEOUTS_TO_LOSE_SEAT: u8 = 2;
pub const LONGEST_PAUSE_SECONDS: u32 = 900;
pub const ALL_PAUSES_SECONDS: u32 = 3600;
/// Sittings, leavings and seeds before the start, so that a log cannot grow without play.
pub const MOST_ENTRIES_BEFORE_START: u32 = 500;
/// One player's sittings, seeds, invites and invitations, so that nobody can use up the room's alone.
pub const MOST_CHANGES_BY_A_PLAYER: usize = 50;
/// Resumptions beyond one for each of the seat's moves, for the same reason.
pub const SPARE_RESUMES: u32 = 100;
/// How long talk goes on after the last card.
pub const LINGERING_MS: i64 = 600_000;
pub const SEED_CHARACTERS: usize = 256;
pub const TALK_CHARACTERS: usize = 280;
pub const REASON_CHARACTERS: usize = 280;
