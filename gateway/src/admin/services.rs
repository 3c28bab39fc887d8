//! The operator's view of the services.

use mansfield_api::admin::{self as api, Audit};
use mansfield_runtime::{
    audit::{self, Report, Services},
    clients::{Engines, Ledger, Matchmaking},
};

use crate::error::Result;

pub async fn audit(ledger: &Ledger, matchmaking: &Matchmaking, engines: &Engines) -> Result<Audit> {
    let Report { ok, minted, in_wallets, held, pending_settlements, problems } =
        audit::audit(&Services::new(ledger, matchmaking, engines)).await?;
    Ok(Audit { ok, minted, in_wallets, held, pending_settlements, problems })
}

pub async fn engines(engines: &Engines) -> Result<api::Engines> {
    let map = engines.shard_map().await?;
    let items = map.engines.into_iter().map(|it| api::Engine {
        id: it.id,
        url: it.url,
        shards: it.shards,
        live_rooms: it.live_rooms,
    });
    let unowned_shards = map.shards.iter().filter(|shard| shard.owner_url.is_empty()).count();
    Ok(api::Engines { items: items.collect(), unowned_shards })
}
