//! What crosses the WebSocket.

use std::io;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::ser::Formatter;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{Move, Problem, me::MyFrame, rooms::RoomFrame};

/// One message from the client. A member that its `op` does not take is an error.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SocketRequest {
    pub id: SocketId,
    pub op: SocketOp,
    /// For `hello`.
    pub token: Option<String>,
    /// For `move`. `follow` and `unfollow` without one mean the player's own stream.
    pub room: Option<Uuid>,
    /// For `follow`: the last `seq` read.
    pub after: Option<u32>,
    /// For `follow`: a private room's invite.
    pub invite: Option<String>,
    /// For `follow`: a player's stream goes on for ten minutes after the match has finished, for talk.
    pub linger: Option<bool>,
    /// For `move`.
    pub turn: Option<u32>,
    /// For `move`.
    pub r#move: Option<Move>,
}

/// The client's own, and given back in the answer.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected a whole number or a string")]
pub enum SocketId {
    Number(i64),
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SocketOp {
    Hello,
    Follow,
    Unfollow,
    Move,
}

/// Each message from the server is an array of these.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum SocketItem {
    Done {
        id: SocketId,
        ok: bool,
    },
    Refused {
        /// Null if the request's could not be read, or no request caused this.
        #[schema(required)]
        id: Option<SocketId>,
        error: Box<Problem>,
    },
    Frame {
        /// Absent on the player's own stream.
        #[serde(skip_serializing_if = "Option::is_none")]
        room: Option<Uuid>,
        /// As in server-sent events; or `end`, when a room's stream is over.
        event: &'static str,
        /// `end` has none.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(value_type = Option<SocketData>)]
        data: Option<Written>,
    },
}

/// What a room's stream carries, or the player's own.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum SocketData {
    Room(RoomFrame),
    Own(MyFrame),
}

/// JSON that one of our own services wrote. To make a `RawValue` of it would parse every frame once more, so only
/// [`SocketItem::write_all`] writes it as it stands.
pub struct Written(pub Vec<u8>);

impl Serialize for Written {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl SocketItem {
    /// One message.
    pub fn write_all(items: &[Self], out: &mut Vec<u8>) -> serde_json::Result<()> {
        struct Verbatim;
        impl Formatter for Verbatim {
            fn write_byte_array<W: ?Sized + io::Write>(
                &mut self,
                out: &mut W,
                json: &[u8],
            ) -> io::Result<()> {
                out.write_all(json)
            }
        }
        items.serialize(&mut serde_json::Serializer::with_formatter(out, Verbatim))
    }
}
