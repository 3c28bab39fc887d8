//! What a caller asks of one room. The answer is the engine's JSON.

use std::sync::Arc;

use bytes::Bytes;
use mansfield_api::rooms::{NewMove, NewRoom, NewSeat, Room};
use mansfield_proto::engine::{Command, Look, Open, Play, Sit, command::Kind};
use mansfield_runtime::database::Pool;
use uuid::Uuid;

use crate::{
    clubs::Clubs,
    error::{Code, Error, Result},
    identity::Caller,
    limits::{Limits, Policy, check_stake},
    link::Links,
    wakeups::Wakeups,
    wire::from_json,
};

/// Far above the longest real move, a capture of 39 cards.
const LARGEST_MOVE_BYTES: usize = 4096;

#[derive(Clone)]
pub struct Rooms {
    pub pool: Pool,
    pub links: Links,
    pub clubs: Clubs,
    pub limits: Arc<Limits>,
    pub wakeups: Wakeups,
    pub highest_stake: i64,
    pub table_talk: bool,
}

impl Rooms {
    pub async fn ask(
        &self,
        room: Uuid,
        caller: &Caller,
        invite: Option<String>,
        kind: Kind,
    ) -> Result<Bytes> {
        Ok(self.links.ask(room, command(caller, invite, kind)).await?)
    }

    /// For hints, reviews and replays, each of which is work for an engine.
    pub async fn ask_costly(
        &self,
        room: Uuid,
        caller: &Caller,
        invite: Option<String>,
        kind: Kind,
    ) -> Result<Bytes> {
        self.limits.charge(Policy::Advice, caller.id).await?;
        self.ask(room, caller, invite, kind).await
    }

    pub async fn look(&self, room: Uuid, caller: &Caller, invite: Option<String>) -> Result<Bytes> {
        self.ask(room, caller, invite, Kind::Look(Look {})).await
    }

    /// Without an `invite`, the engine makes one for a private room.
    pub async fn open(
        &self,
        id: Uuid,
        caller: &Caller,
        invite: Option<String>,
        room: NewRoom,
    ) -> Result<Bytes> {
        check_stake(room.stake, self.highest_stake)?;
        if let Some(club) = room.club {
            self.clubs.require_member(club, caller).await?;
        }
        let open = Open {
            game: room.game,
            seats: room.seats,
            stake: room.stake,
            options_json: room.options.map(|options| options.0.get().to_owned()),
            bots: room.bots.unwrap_or(0),
            bot_level: room.bot_level.map_or("", |level| level.as_str()).to_owned(),
            private: room.private.unwrap_or(false) || room.club.is_some(),
            club: room.club.map(String::from).unwrap_or_default(),
            practice: room.practice.unwrap_or(false),
            turn_seconds: room.turn_seconds,
            seat: room.seat,
            seed: room.seed.unwrap_or_default(),
            invite: invite.unwrap_or_default(),
            no_talk: room.talk == Some(false) || !self.table_talk,
            invited: self.invitees(caller, &room.invited.unwrap_or_default()).await?,
            unseated: room.sit == Some(false),
            wait_seconds: room.wait_seconds,
            ..Open::default()
        };
        if room.club.is_some() {
            let json = self.ask_about(caller.id, id, caller, Kind::OpenOrganised(open)).await?;
            return self.clubs.add_room(&json).await.and(Ok(json));
        }
        let suits_any_engine = open.invited.is_empty() && !open.unseated && open.wait_seconds.is_none();
        let open = if suits_any_engine { Kind::Open(open) } else { Kind::OpenStrictly(open) };
        self.ask_about(caller.id, id, caller, open).await
    }

    pub async fn sit(&self, room: Uuid, caller: &Caller, seat: NewSeat) -> Result<Bytes> {
        let sit = Sit { seat: seat.seat, seed: seat.seed.unwrap_or_default() };
        self.ask(room, caller, seat.invite, Kind::Sit(sit)).await.inspect(|_| self.wakeups.wake(caller.id))
    }

    /// A `quiet` move is answered with no JSON.
    pub async fn play(&self, room: Uuid, caller: &Caller, made: NewMove, quiet: bool) -> Result<Bytes> {
        check_size(&made)?;
        let move_json = String::from(Box::<str>::from(made.r#move.0));
        let command = command(caller, None, Kind::Play(Play { turn: made.turn, move_json, quiet }));
        Ok(self.links.ask(room, command).await?)
    }
}

pub fn check_size(made: &NewMove) -> Result<()> {
    if made.r#move.0.get().len() > LARGEST_MOVE_BYTES {
        return Err(Error::new(
            Code::InvalidMember,
            format!("`move` may be at most {LARGEST_MOVE_BYTES} bytes."),
        ));
    }
    Ok(())
}

/// Boxed, or each step on the way to the engine would add its size to the request's task.
pub(super) fn command(caller: &Caller, invite: Option<String>, kind: Kind) -> Box<Command> {
    // An invite is pasted, often with a space or a line's end.
    let (caller, invite) = (Some(caller.player()), invite.unwrap_or_default().trim().to_owned());
    Box::new(Command { caller, invite, kind: Some(kind), ..Command::default() })
}

pub fn read(json: &[u8]) -> Result<Room> {
    from_json(json)
}
