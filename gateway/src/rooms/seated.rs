//! A room that a partner opens, with its players seated.

use bytes::Bytes;
use mansfield_api::{partners::NewSeatedRoom, players::Player};
use mansfield_proto::{
    common,
    engine::{Command, Guest, Open, Origin, Terms, command::Kind},
};
use uuid::Uuid;

use super::commands::Rooms;
use crate::{error::Result, limits::check_stake};

impl Rooms {
    /// It is never rated, since the partner chooses who meets whom.
    pub async fn open_seated(&self, id: Uuid, players: Vec<Player>, room: &NewSeatedRoom) -> Result<Bytes> {
        check_stake(room.stake, self.highest_stake)?;
        let (private, practice) = (room.private.unwrap_or(true), room.practice.unwrap_or(false));
        let guests = (0..).zip(players).map(|(seat, Player { id, name, kind, bot_account })| Guest {
            player: Some(common::Player { id: id.into(), name, bot_account, kind: kind.as_str().into() }),
            purse: String::new(),
            seat: Some(seat),
        });
        let open = Open {
            game: room.game.clone(),
            seats: room.seats,
            stake: room.stake,
            options_json: room.options.as_ref().map(|options| options.0.get().to_owned()),
            bots: room.bots.unwrap_or(0),
            bot_level: room.bot_level.map_or("", |level| level.as_str()).to_owned(),
            private,
            turn_seconds: room.turn_seconds,
            guests: guests.collect(),
            no_talk: room.talk == Some(false) || !self.table_talk,
            terms: Some(Terms {
                for_fish: !practice,
                rated: false,
                advised: practice,
                watchable: true,
                listed: !private,
                origin: Origin::Partner.into(),
            }),
            wait_seconds: room.wait_seconds,
            ..Open::default()
        };
        let command = Command { kind: Some(Kind::OpenStrictly(open)), ..Command::default() };
        let json = self.links.ask(id, command.into()).await?;
        room.players.iter().for_each(|player| self.wakeups.wake(*player));
        Ok(json)
    }
}
