//! From an engine's fact, or a tournament's bulletin, to what a receiver is sent.

use mansfield_api::{
    Time,
    rooms::MatchResult,
    tournaments::Fixture,
    webhooks::{TournamentMessage, WebhookMessage, WebhookPlayer, WebhookRoom},
};
use mansfield_proto::engine::{Fact, FactKind, RoomStatus};

use super::{references::Reference, store::Outgoing};
use crate::wire::present;

/// `None` for a kind of fact that a newer engine knows and this gateway does not.
pub fn of(fact: &Fact, reference: Option<&Reference>) -> Option<Outgoing> {
    let r#type = match fact.kind() {
        FactKind::Started => "room.started",
        FactKind::Finished => "room.finished",
        FactKind::Settled => "room.settled",
        FactKind::Turn => "room.turn",
        FactKind::Invited | FactKind::Declined | FactKind::Unspecified => return None,
    };
    let status = match fact.status() {
        RoomStatus::Finished => "finished",
        RoomStatus::Void => "void",
        _ => "playing",
    };
    let players = fact.standings.iter().map(|standing| {
        let player = standing.player.clone().unwrap_or_default();
        WebhookPlayer {
            seat: standing.seat,
            bot: player.id.is_empty(),
            external_id: reference.and_then(|it| it.external_id(&player.id)),
            id: present(player.id),
            name: player.name,
            bot_account: player.bot_account,
            side: standing.side,
            score: standing.score,
            net: standing.net,
        }
    });
    let nets = Vec::from_iter(fact.standings.iter().map(|standing| (standing.side, standing.net)));
    let data = WebhookRoom {
        room: fact.room.clone(),
        game: fact.game.clone(),
        status: status.into(),
        stake: fact.stake,
        private: fact.private,
        practice: fact.practice,
        players: players.collect(),
        result: (fact.status() == RoomStatus::Finished).then(|| MatchResult::of(&nets)),
        to_act: fact.to_act.clone(),
        deadline: fact.deadline.map(Time::from_ms),
        reference: reference.and_then(|it| it.reference.clone()),
        tournament: fact
            .tournament
            .as_ref()
            .and_then(|it| Some(Fixture { id: it.id.parse().ok()?, round: it.round, table: it.table })),
        club: fact.club.parse().ok(),
    };
    let body = WebhookMessage { r#type: r#type.into(), timestamp: Time::from_ms(fact.at), data };
    // The standard signs id, time and body joined by full stops, so an id may hold none.
    let number = if fact.kind() == FactKind::Turn { format!("_{}", fact.number) } else { String::new() };
    let message = format!("msg_{}_{}{number}", fact.room, r#type.replace('.', "_"));
    Some(Outgoing { message, r#type, body: serde_json::to_string(&body).ok()? })
}

pub fn of_tournament(body: &TournamentMessage) -> Option<Outgoing> {
    const TYPES: [&str; 4] =
        ["tournament.started", "tournament.round", "tournament.finished", "tournament.cancelled"];
    let r#type = TYPES.into_iter().find(|known| *known == body.r#type)?;
    let message = format!("msg_{}_{}_{}", body.data.tournament, r#type.replace('.', "_"), body.data.round);
    Some(Outgoing { message, r#type, body: serde_json::to_string(body).ok()? })
}
