//! What ratings, tournaments, standings, webhooks and notices are told of a room. No fact holds a card, a seed or an invite.

use mansfield_proto::{
    common::Player,
    engine::{Consumer, Fact, FactKind, Fixture, Standing},
};
use mansfield_room::{Awaited, Room, RoomStatus, Step};
use prost::Message;
use uuid::Uuid;

use super::wire;

type Rows = Vec<(Consumer, String, Vec<u8>)>;

pub fn after(room: &Room, step: &Step, now: i64, rows: &mut Rows) {
    if step.started {
        rows.push(row(Consumer::Webhooks, room, FactKind::Started, now));
    }
    if step.ended {
        rows.push(row(Consumer::Webhooks, room, FactKind::Finished, now));
        if room.buy_in().is_none() {
            settled(room, now, rows);
        }
        if room.charter().tournament.is_some() || room.charter().club.is_some() {
            rows.push(row(Consumer::Organised, room, FactKind::Finished, now));
        }
        if room.status() == RoomStatus::Finished && room.is_rated() {
            rows.push(row(Consumer::Ratings, room, FactKind::Finished, now));
        }
        if room.charter().is_daily() {
            let fact = Fact { daily_result: room.daily_result(), ..fact(room, FactKind::Finished, now) };
            rows.push(encode(Consumer::Daily, &fact));
        }
    }
}

/// A void is news to all whom it concerns, a start to those who are not `present`, and the end of a slow match to all
/// but whoever made it.
pub fn of_start_or_end(
    room: &Room,
    step: &Step,
    now: i64,
    present: impl Iterator<Item = Uuid>,
    rows: &mut Rows,
) {
    let (kind, untold) = match room.status() {
        RoomStatus::Void if step.ended => (FactKind::Finished, Vec::new()),
        RoomStatus::Finished if room.charter().is_slow() && !room.charter().is_daily() => {
            (FactKind::Finished, room.last_mover().into_iter().map(String::from).collect())
        }
        // A tournament tells its players of their tables itself.
        _ if step.started && room.charter().tournament.is_none() => {
            (FactKind::Started, present.map(String::from).collect())
        }
        _ => return,
    };
    let mut fact = fact(room, kind, now);
    fact.standings
        .retain(|it| it.player.as_ref().is_some_and(|it| !it.id.is_empty() && !untold.contains(&it.id)));
    fact.standings.extend(room.unseated_host().map(unseated));
    if !fact.standings.is_empty() {
        rows.push(encode(Consumer::Notices, &fact));
    }
}

pub fn of_invitations(room: &Room, step: &Step, now: i64, rows: &mut Rows) {
    let Some((host, host_name)) = room.host() else { return };
    let mut tell = |kind, told: Uuid, by: Uuid, name: &str| {
        let by = Some(Player { id: by.into(), name: name.to_owned(), ..Player::default() });
        let fact = Fact { by, standings: vec![unseated(told)], ..fact(room, kind, now) };
        rows.push(encode(
            Consumer::Notices,
            &Fact { id: format!("{}-{}-{told}", fact.id, room.seq()), ..fact },
        ));
    };
    step.invited.iter().for_each(|invitee| tell(FactKind::Invited, invitee.id, host, host_name));
    step.declined.iter().for_each(|invitee| tell(FactKind::Declined, host, invitee.id, &invitee.name));
}

/// For webhooks, if a slow room waits for anyone whom it did not `before`.
pub fn of_new_turn(room: &Room, before: &[Awaited], now: i64, rows: &mut Rows) {
    let awaited = room.awaited();
    if awaited.iter().any(|turn| !before.contains(turn)) {
        let to_act = awaited.iter().map(|turn| turn.seat.0.into()).collect();
        rows.push(encode(Consumer::Webhooks, &Fact { to_act, ..turn(room, room.seq(), now) }));
    }
}

pub fn your_turn(room: &Room, awaited: &Awaited, now: i64, rows: &mut Rows) {
    let fact = Fact { standings: vec![unseated(awaited.player)], ..turn(room, awaited.turn, now) };
    rows.push(encode(Consumer::Notices, &Fact { id: format!("{}-{}", fact.id, awaited.player), ..fact }));
}

/// For when a room has nothing more to tell the ledger.
pub fn settled(room: &Room, now: i64, rows: &mut Rows) {
    if room.is_over() {
        rows.push(row(Consumer::Webhooks, room, FactKind::Settled, now));
    }
}

fn row(consumer: Consumer, room: &Room, kind: FactKind, at: i64) -> (Consumer, String, Vec<u8>) {
    encode(consumer, &fact(room, kind, at))
}

fn encode(consumer: Consumer, fact: &Fact) -> (Consumer, String, Vec<u8>) {
    (consumer, fact.id.clone(), fact.encode_to_vec())
}

fn turn(room: &Room, number: u32, at: i64) -> Fact {
    let fact = fact(room, FactKind::Turn, at);
    Fact { id: format!("{}-{number}", fact.id), number, deadline: room.deadline(), ..fact }
}

fn unseated(player: Uuid) -> Standing {
    Standing { player: Some(Player { id: player.into(), ..Player::default() }), ..Standing::default() }
}

fn fact(room: &Room, kind: FactKind, at: i64) -> Fact {
    let (word, status) = match kind {
        FactKind::Started => ("started", RoomStatus::Playing),
        FactKind::Settled => ("settled", room.status()),
        FactKind::Turn => ("turn", room.status()),
        FactKind::Invited => ("invited", room.status()),
        FactKind::Declined => ("declined", room.status()),
        FactKind::Finished | FactKind::Unspecified => ("finished", room.status()),
    };
    let figures = room.net().into_iter().zip(room.scores());
    let standings = room.by_seat().zip(figures).map(|(player, (net, score))| Standing {
        seat: player.seat.0.into(),
        player: Some(Player {
            id: if player.is_house_bot() { String::new() } else { player.sitter.id.to_string() },
            name: player.sitter.name.clone(),
            bot_account: player.sitter.bot_account,
            ..Player::default()
        }),
        side: room.side_of(player.seat).into(),
        net: if kind == FactKind::Started { 0 } else { net.0 },
        score: if kind == FactKind::Started { 0 } else { score },
        played_by_house: player.left_most_to_house(),
        no_show: player.no_show,
        away: player.played_by_house,
    });
    Fact {
        id: format!("{}-{word}", room.id()),
        kind: kind.into(),
        at,
        room: room.id().to_string(),
        game: room.charter().game.clone(),
        status: wire::status(status).into(),
        stake: room.charter().stake.0,
        private: room.charter().is_private(),
        practice: room.buy_in().is_none(),
        standings: standings.collect(),
        void_reason: room.void_reason().unwrap_or_default().to_owned(),
        tournament: room.charter().tournament.map(|it| Fixture {
            id: it.id.into(),
            round: it.round,
            table: it.table,
        }),
        club: room.charter().club.map(String::from).unwrap_or_default(),
        ..Fact::default()
    }
}
