//! What a receiver is sent. It holds no card, seed or invite.

use mansfield_proto::engine::{Fact, FactKind, RoomStatus};
use serde::Serialize;
use utoipa::ToSchema;

use super::store::Outgoing;
use crate::wire::Time;

/// A webhook's body.
#[derive(Serialize, ToSchema)]
#[schema(as = WebhookMessage, examples(json!({
    "type": "room.finished", "timestamp": "2026-12-25T20:14:03Z",
    "data": {"room": "019b56f2-4c1e-7a30-9d52-6f0b8c1e77a4", "game": "cassino", "status": "finished", "stake": 10,
        "private": false, "practice": false, "players": [
            {"seat": 0, "id": "8d1f3c52-7e0a-4b6d-a1c4-52e9d07b3f18", "name": "Fanny", "bot": false, "bot_account": false, "side": 0, "score": 11, "net": 10},
            {"seat": 1, "id": null, "name": "Mrs Norris", "bot": true, "bot_account": false, "side": 1, "score": 7, "net": -10}]}
})))]
pub struct Message<'a> {
    /// `room.started`, `room.finished` or `room.settled`. Later releases may add types.
    r#type: &'static str,
    /// When it happened.
    timestamp: Time,
    data: WebhookRoom<'a>,
}

#[derive(Serialize, ToSchema)]
struct WebhookRoom<'a> {
    room: &'a str,
    game: &'a str,
    /// `playing`, `finished` or `void`.
    status: &'static str,
    stake: i64,
    private: bool,
    practice: bool,
    players: Vec<WebhookPlayer<'a>>,
}

#[derive(Serialize, ToSchema)]
struct WebhookPlayer<'a> {
    seat: u32,
    /// Null for a house bot.
    #[schema(required)]
    id: Option<&'a str>,
    name: &'a str,
    bot: bool,
    bot_account: bool,
    /// Partners share a side.
    side: u32,
    score: i32,
    /// Fish won or lost.
    net: i64,
}

/// `None` for a kind of fact that a newer engine knows and this gateway does not.
pub fn of(fact: &Fact) -> Option<Outgoing> {
    let r#type = match fact.kind() {
        FactKind::Started => "room.started",
        FactKind::Finished => "room.finished",
        FactKind::Settled => "room.settled",
        FactKind::Unspecified => return None,
    };
    let players = fact.standings.iter().map(|standing| {
        let player = standing.player.as_ref();
        let id = player.map(|player| player.id.as_str()).filter(|id| !id.is_empty());
        WebhookPlayer {
            seat: standing.seat,
            id,
            name: player.map_or("", |player| &player.name),
            bot: id.is_none(),
            bot_account: player.is_some_and(|player| player.bot_account),
            side: standing.side,
            score: standing.score,
            net: standing.net,
        }
    });
    let data = WebhookRoom {
        room: &fact.room,
        game: &fact.game,
        status: match fact.status() {
            RoomStatus::Finished => "finished",
            RoomStatus::Void => "void",
            _ => "playing",
        },
        stake: fact.stake,
        private: fact.private,
        practice: fact.practice,
        players: players.collect(),
    };
    let body = serde_json::to_string(&Message { r#type, timestamp: Time::from_ms(fact.at), data }).ok()?;
    // The standard signs id, time and body joined by full stops, so an id may hold none.
    Some(Outgoing { message: format!("msg_{}_{}", fact.room, r#type.replace('.', "_")), r#type, body })
}
