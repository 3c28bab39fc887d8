//! The error codes of rooms, beside the games' own.

use crate::codes::Entry;

pub const CODES: &[Entry] = &[
    ("too_few_fish", 402, "The wallet holds less than the buy-in."),
    ("not_seated", 403, "Only a player with a seat in the room may do that."),
    ("not_host", 403, "Only the host of a private room may do that."),
    ("talk_off", 403, "Table talk is off, in this room or everywhere."),
    ("not_practice", 403, "Advice is given only in practice rooms."),
    ("room_not_found", 404, "There is no such room, or it is private and the invite is missing or wrong."),
    ("room_exists", 409, "Someone else has opened a room with that id."),
    ("room_full", 409, "Every seat is taken."),
    ("seat_taken", 409, "Another player has chosen that seat."),
    ("room_started", 409, "That can be done only before the start."),
    ("room_not_started", 409, "That can be done only after the start."),
    ("room_paused", 409, "The host has paused the match."),
    ("room_over", 409, "The room has finished, or is void."),
    ("room_not_over", 409, "That waits until the room is over."),
    ("wrong_turn", 409, "`turn` is early, or another move was made at it."),
    ("played_by_house", 409, "The house played that turn first. The seat is the player's again."),
    ("pauses_used", 409, "The room has had all the pause that it may."),
    ("too_many_rooms", 409, "The player sits in as many unfinished rooms as are allowed."),
    ("too_many_watchers", 409, "The room has as many spectators as it may."),
    ("too_many_changes", 409, "The room has been sat in, left or resumed very many times without play."),
    ("no_replay", 409, "The match never started, or is too long to show step by step."),
    ("bad_turn_seconds", 422, "`turn_seconds` is out of range."),
    ("bad_bots", 422, "There are more bots than free seats."),
    ("bad_seat", 422, "The room has no such seat."),
    ("bad_pause", 422, "The pause is too long."),
    ("bad_text", 422, "A seed, a reason or talk is empty, too long, or holds a control character."),
    ("bad_cursor", 422, "`after` is not the `next` of an earlier page."),
    ("bad_limit", 422, "`limit` is too large."),
];
