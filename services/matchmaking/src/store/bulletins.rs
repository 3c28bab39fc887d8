//! What tournaments have to tell waits here until a gateway has claimed and acknowledged it.

use std::time::Duration;

use mansfield_api::webhooks::TournamentMessage;
use mansfield_proto::matchmaking::{self as wire, Bulletin};
use mansfield_runtime::{
    database::{Connection, Pool},
    jobs::Due,
};
use mansfield_tournament::Notice;
use prost::Message;
use uuid::Uuid;

use super::to_json;

const MOST_CLAIMED: u32 = 100;
/// So that a gateway's statement for a whole claim stays small.
const NOTICES_IN_ONE: usize = 200;
/// Only gateways of an older release leave one for so long.
const KEPT_FOR: Duration = Duration::from_secs(7 * 86_400);
const BULLETINS: Due = Due {
    table: "bulletins",
    key: "id",
    filter: "true",
    returning: "bulletin",
    lease: Duration::from_secs(10),
};

pub async fn add(
    connection: &mut Connection,
    notices: &[Notice],
    webhooks: &[TournamentMessage],
) -> sqlx::Result<()> {
    let notice = |it: &Notice| wire::Notice {
        player: it.player.into(),
        r#type: it.kind.to_owned(),
        cause: it.cause.into(),
        about: to_json(&it.about).into(),
    };
    let of_notices =
        |some: &[Notice]| Bulletin { notices: some.iter().map(notice).collect(), ..Bulletin::default() };
    let of_webhook = |it| Bulletin { webhooks: vec![to_json(it).into()], ..Bulletin::default() };
    let bulletins = notices.chunks(NOTICES_IN_ONE).map(of_notices).chain(webhooks.iter().map(of_webhook));
    let (ids, encoded): (Vec<_>, Vec<_>) = bulletins
        .map(|bulletin| (Uuid::now_v7(), bulletin))
        .map(|(id, bulletin)| (id, Bulletin { id: id.into(), ..bulletin }.encode_to_vec()))
        .unzip();
    if !ids.is_empty() {
        let insert =
            sqlx::query("INSERT INTO bulletins (id, bulletin) SELECT * FROM unnest($1::uuid[], $2::bytea[])");
        insert.bind(ids).bind(encoded).execute(connection).await?;
    }
    Ok(())
}

pub async fn claim(pool: &Pool, most: u32) -> sqlx::Result<Vec<Bulletin>> {
    let claimed = BULLETINS.claim::<(Vec<u8>,)>(most.clamp(1, MOST_CLAIMED)).fetch_all(pool).await?;
    let decoded: Result<Vec<_>, _> =
        claimed.iter().map(|(bytes,)| Bulletin::decode(bytes.as_slice())).collect();
    let mut bulletins = decoded.map_err(|error| sqlx::Error::Decode(error.into()))?;
    bulletins.sort_by(|one, other| one.id.cmp(&other.id));
    Ok(bulletins)
}

pub async fn acknowledge(pool: &Pool, ids: &[Uuid]) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM bulletins WHERE id = ANY($1)").bind(ids).execute(pool).await.map(drop)
}

pub async fn prune(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    let delete = sqlx::query(
        "DELETE FROM bulletins WHERE id = ANY(ARRAY(
             SELECT id FROM bulletins WHERE created_at < now() - $2::interval LIMIT $1 FOR UPDATE SKIP LOCKED
         ))",
    );
    Ok(delete.bind(i64::from(most)).bind(KEPT_FOR).execute(pool).await?.rows_affected())
}
