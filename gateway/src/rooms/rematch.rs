//! Another match on the same terms. Every gateway derives the same id and invite for it, so its players
//! meet with nothing stored.

use bytes::Bytes;
use mansfield_api::{
    notices::NoticeAbout,
    rooms::{NewRoom, NewSeat, Room, RoomStatus},
};
use uuid::{Builder, Uuid};

use super::commands::{Rooms, read};
use crate::{
    error::{Code, Error, Result},
    identity::Caller,
    notices::{NewNotice, Notices},
    signer::Signer,
};

/// A rematch that was deserted gives way to another, this many times.
const MOST_REMATCHES: u8 = 8;

pub async fn rematch(
    rooms: &Rooms,
    notices: &Notices,
    signer: &Signer,
    id: Uuid,
    caller: &Caller,
) -> Result<Bytes> {
    let old = read(&rooms.look(id, caller, None).await?)?;
    let seat = old.seat.ok_or_else(|| Error::new(Code::NotSeated, "You had no seat in this room."))?;
    let ended_at = old.ended_at.ok_or_else(|| Error::new(Code::RoomNotOver, "Finish this match first."))?;
    // It is the club's too, if a member asks first.
    let club = match old.club.filter(|_| old.tournament.is_none()) {
        Some(club) => rooms.clubs.require_member(club, caller).await.ok().and(Some(club)),
        None => None,
    };
    for attempt in 0..MOST_REMATCHES {
        let derived = signer.digest("rematch", &[id.as_bytes(), &[attempt]]);
        let (random, invite) = derived.split_first_chunk().unwrap_or((&[0; 10], &[]));
        let next = Builder::from_unix_timestamp_millis(ended_at.to_ms() as u64, random).into_uuid();
        let invite = Some(hex::encode(&invite[..12]));
        match rooms.open(next, caller, invite.clone(), NewRoom { club, ..same_terms(&old) }).await {
            Err(error) if !error.is(Code::RoomExists) => return Err(error),
            _ => {}
        }
        let sit = |seat| rooms.sit(next, caller, NewSeat { seat, invite: invite.clone(), seed: None });
        let seated = match sit(Some(seat.into())).await {
            // It may have been begun with fewer seats.
            Err(error) if error.is(Code::SeatTaken) || error.is(Code::BadSeat) => sit(None).await,
            seated => seated,
        };
        match seated {
            Ok(json) => {
                let room = read(&json)?;
                if room.status == RoomStatus::Waiting {
                    notices.tell(offers(&old, &room, caller)).await?;
                }
                if room.ended_at.is_none() {
                    return Ok(json);
                }
            }
            Err(error) if error.is(Code::RoomStarted) || error.is(Code::RoomFull) => {
                return Err(Error { detail: "The rematch has begun without you.".into(), ..error });
            }
            Err(error) if !error.is(Code::RoomOver) => return Err(error),
            _ => {}
        }
    }
    Err(Error::new(Code::RoomOver, "This room has had all its rematches. Open a new one."))
}

/// For the people of the old room who have yet to sit down in the new.
fn offers(old: &Room, new: &Room, caller: &Caller) -> Vec<NewNotice> {
    let about = NoticeAbout {
        room: Some(new.id),
        previous_room: Some(old.id),
        by: Some(caller.as_sender()),
        game: Some(old.game.clone()),
        ..NoticeAbout::default()
    };
    let absent =
        old.players.iter().filter(|it| !it.bot && new.players.iter().all(|seated| seated.id != it.id));
    absent
        .map(|it| NewNotice { player: it.id, kind: "rematch", cause: new.id, about: about.clone() })
        .collect()
}

fn same_terms(old: &Room) -> NewRoom {
    let mut levels = old.players.iter().filter_map(|player| player.level);
    NewRoom {
        game: old.game.clone(),
        seats: old.seats.into(),
        stake: old.stake,
        options: Some(old.options.clone()),
        bots: Some(levels.clone().count() as u32),
        bot_level: levels.next(),
        private: Some(true),
        practice: Some(old.practice),
        turn_seconds: Some(old.turn_seconds),
        seat: old.seat.map(u32::from),
        seed: None,
        talk: Some(old.talk),
        invited: None,
        sit: None,
        club: None,
        // Those who take days over a move are not there to answer at once.
        wait_seconds: old.moved_seq.and(Some(old.turn_seconds)),
    }
}
