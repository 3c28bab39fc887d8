//! Rooms, their streams and their records.

mod frames;
mod lobby;
mod record;
mod requests;
mod result;
mod room;

pub use frames::{AnyEvent, Deadline, Presence, RoomEvent, RoomFrame, RoomUpdate, Talk};
pub use lobby::{Invitation, InviteQuery, NewRoom, RoomList, RoomsQuery};
pub use mansfield_games::{Step, json::SeatedMove};
pub use record::{Mover, Record, RecordsQuery};
pub use requests::{
    EarlyStart, NewMove, NewPause, NewSeat, NewSeed, NewTalk, ReviewQuery, RoomQuery, StreamQuery,
};
pub use result::MatchResult;
pub use room::{Invitee, Room, RoomPlayer, RoomStatus, RoomSummary, Settlement, SitterKind};
