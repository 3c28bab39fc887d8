//! What the engine tells of rooms that have ended, taken into tournaments and clubs' standings.

use std::collections::BTreeMap;

use futures_util::{StreamExt, stream};
use mansfield_api::{
    rooms::{self, Room},
    tournaments::RoundOutcome,
};
use mansfield_proto::engine::{Fact, RoomStatus, Standing};
use mansfield_tournament::{Answer, SeatResult, scoring};
use uuid::Uuid;

use super::{Tournaments, changes::Taker};
use crate::{
    failure::Failure,
    store::club_rooms::{self, Ended, Line},
};

const CHANGED_AT_ONCE: usize = 2;

impl Tournaments {
    /// Safe to repeat. One tournament's failure holds up no other's results.
    pub async fn record(&self, facts: Vec<Fact>) -> sqlx::Result<()> {
        let mut by_tournament = BTreeMap::<Uuid, Vec<(Uuid, _)>>::new();
        for fact in &facts {
            let tournament = fact.tournament.as_ref().and_then(|fixture| fixture.id.parse().ok());
            if let Some((tournament, room)) = tournament.zip(fact.room.parse().ok()) {
                by_tournament.entry(tournament).or_default().push((room, seats(fact)));
            }
        }
        // First, so that a tournament which is seen to be over is in its club's standings.
        let ended = Vec::from_iter(facts.iter().filter_map(for_club));
        let for_clubs = if ended.is_empty() { Ok(()) } else { club_rooms::record(&self.pool, &ended).await };
        let changes = stream::iter(by_tournament).map(|(id, rooms)| {
            self.change(id, Taker::Anyone, move |tournament, now| {
                rooms.iter().for_each(|(room, seats)| tournament.report(*room, seats.clone(), now));
                Ok(())
            })
        });
        let outcomes: Vec<_> = changes.buffer_unordered(CHANGED_AT_ONCE).collect().await;
        match outcomes.into_iter().find(|outcome| matches!(outcome, Err(Failure::Unknown(_)))) {
            Some(Err(failure)) => Err(sqlx::Error::Protocol(failure.to_string())),
            _ => for_clubs,
        }
    }
}

/// For a room that was asked how it stands.
pub(super) fn of_room(room: &Room) -> Answer {
    let seats = room.players.iter().zip(room.net.iter().zip(&room.scores));
    let seats = seats.map(|(it, (&net, &score))| SeatResult {
        net,
        score,
        no_show: it.no_show,
        away: it.played_by_house,
    });
    match room.status {
        rooms::RoomStatus::Waiting | rooms::RoomStatus::Playing => Answer::Done,
        rooms::RoomStatus::Finished => Answer::Ended(Some(seats.collect())),
        rooms::RoomStatus::Void => Answer::Ended(None),
    }
}

fn seats(fact: &Fact) -> Option<Vec<SeatResult>> {
    let seat =
        |&Standing { net, score, no_show, away, .. }: &Standing| SeatResult { net, score, no_show, away };
    (fact.status() == RoomStatus::Finished).then(|| fact.standings.iter().map(seat).collect())
}

/// A match counts only for those who had a person against them.
fn for_club(fact: &Fact) -> Option<Ended> {
    let person = |standing: &Standing| standing.player.as_ref()?.id.parse::<Uuid>().ok();
    let sides = Vec::from_iter(fact.standings.iter().map(|standing| standing.side as u8));
    let results = seats(fact).map(|seats| scoring::by_seat(&sides, &seats, None)).unwrap_or_default();
    let lines = fact.standings.iter().zip(results).filter_map(|(own, result)| {
        let is_opposed = fact.standings.iter().any(|other| other.side != own.side && person(other).is_some());
        Some(Line {
            player: person(own).filter(|_| is_opposed)?,
            points: result.points,
            won: matches!(result.outcome, RoundOutcome::Won | RoundOutcome::Walkover),
            net: if fact.practice { 0 } else { own.net },
        })
    });
    let (club, room) = (fact.club.parse().ok()?, fact.room.parse().ok()?);
    Some(Ended { club, room, game: fact.game.clone(), at: fact.at, lines: lines.collect() })
}
