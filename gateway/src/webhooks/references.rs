//! What a partner calls its rooms and its players, which their webhooks repeat.

use std::collections::HashMap;

use mansfield_proto::engine::{Fact, FactKind};
use mansfield_runtime::database::Pool;
use sqlx::FromRow;
use uuid::Uuid;

/// From a room's last fact. A slow room gives one each turn, and no room is silent for nearly so long.
const KEPT_DAYS: i32 = 60;

#[derive(FromRow)]
pub struct Reference {
    room: String,
    pub partner: Uuid,
    pub reference: Option<String>,
    pub has_receiver: bool,
    players: Vec<String>,
    external_ids: Vec<Option<String>>,
}

impl Reference {
    /// Only of the partner's own players.
    pub fn external_id(&self, player: &str) -> Option<String> {
        self.external_ids.get(self.players.iter().position(|own| own == player)?)?.clone()
    }
}

pub async fn add(pool: &Pool, room: Uuid, partner: Uuid, reference: Option<&str>) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO partner_rooms VALUES ($1, $2, $3, now() + make_interval(days => $4)) ON CONFLICT DO NOTHING",
    );
    insert.bind(room).bind(partner).bind(reference).bind(KEPT_DAYS).execute(pool).await.map(drop)
}

/// Of those of the facts' rooms that a partner opened, by room.
pub(super) async fn of(pool: &Pool, facts: &[Fact]) -> sqlx::Result<HashMap<String, Reference>> {
    let seats = facts.iter().flat_map(|fact| fact.standings.iter().map(move |standing| (fact, standing)));
    let seats = seats.filter_map(|(fact, it)| {
        Some((fact.room.parse::<Uuid>().ok()?, it.player.as_ref()?.id.parse::<Uuid>().ok()?))
    });
    let (rooms, players): (Vec<_>, Vec<_>) = seats.unzip();
    let in_play =
        facts.iter().filter(|fact| fact.kind() == FactKind::Turn).filter_map(|fact| fact.room.parse().ok());
    let select = sqlx::query_as::<_, Reference>(
        "WITH kept AS (UPDATE partner_rooms SET expires_at = now() + make_interval(days => $4) WHERE room = ANY($3))
         SELECT room::text, partner, reference, partner IN (SELECT partner FROM partner_receivers) AS has_receiver,
                array_agg(player::text) AS players, array_agg(subject) AS external_ids
         FROM unnest($1::uuid[], $2::uuid[]) AS seat (room, player) JOIN partner_rooms USING (room)
         LEFT JOIN players ON id = player AND issuer = 'partner:' || partner GROUP BY room, partner, reference",
    );
    let select = select.bind(rooms).bind(players).bind(Vec::<Uuid>::from_iter(in_play)).bind(KEPT_DAYS);
    Ok(select.fetch_all(pool).await?.into_iter().map(|it| (it.room.clone(), it)).collect())
}

pub async fn prune(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    let delete = sqlx::query(
        "DELETE FROM partner_rooms WHERE room IN (SELECT room FROM partner_rooms WHERE expires_at < now() LIMIT $1)",
    );
    Ok(delete.bind(i64::from(most)).execute(pool).await?.rows_affected())
}
