//! All of matchmaking's SQL.
//!
//! Every change of a ticket's state names the state that it leaves, so of two that race exactly one wins.
//! A statement that touches several tickets locks them in order of id, or skips those that are locked.

use sqlx::{FromRow, Row, postgres::PgRow};

use crate::ticket::{Queue, State, Ticket};

pub mod errands;
pub mod lists;
pub mod queues;
pub mod ratings;
pub mod tickets;

/// Named rather than `*`, since a column added by a newer release would break statements already prepared.
macro_rules! with_ticket {
    ($before:literal, $after:literal) => {
        concat!(
            $before,
            " id, player, name, bot_account, game, seats, stake, options, buy_in, partner, bots_after_seconds,
              purse, state, room, seat, created_at ",
            $after
        )
    };
}
use with_ticket;

impl FromRow<'_, PgRow> for Queue {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        Ok(Self {
            game: row.try_get("game")?,
            seats: row.try_get("seats")?,
            stake: row.try_get("stake")?,
            options: row.try_get("options")?,
        })
    }
}

impl FromRow<'_, PgRow> for Ticket {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            player: row.try_get("player")?,
            name: row.try_get("name")?,
            bot_account: row.try_get("bot_account")?,
            queue: Queue::from_row(row)?,
            buy_in: row.try_get("buy_in")?,
            partner: row.try_get("partner")?,
            bots_after_seconds: row.try_get("bots_after_seconds")?,
            purse: row.try_get("purse")?,
            state: State::read(row.try_get("state")?)
                .ok_or_else(|| sqlx::Error::Decode("an unknown state".into()))?,
            room: row.try_get("room")?,
            seat: row.try_get("seat")?,
            created_at: row.try_get("created_at")?,
        })
    }
}
