//! What every hosted room calls on.

use std::sync::Arc;

use mansfield_api::Code;
use mansfield_games::Catalogue;
use mansfield_proto::engine::Consumer;
use mansfield_runtime::{batch::Unanswered, clients::Ledger};

use super::catch_up::Replays;
use crate::{
    bots::{Adviser, Players},
    days::Days,
    downtime::Downtime,
    entropy::Entropy,
    error::{Error, Result},
    gateways::Gateways,
    metrics::Metrics,
    settings::Settings,
    shards::{Shard, Shards},
    store::{Outcome, Store, Write},
};

/// Handles, each to a part that keeps its own state.
pub struct Services {
    pub settings: Settings,
    pub catalogue: Catalogue,
    pub entropy: &'static dyn Entropy,
    pub store: Store,
    pub days: Days,
    pub shards: Arc<Shards>,
    pub gateways: Gateways,
    pub downtime: Downtime,
    pub ledger: Ledger,
    pub bots: Players,
    pub adviser: Adviser,
    pub replays: Replays,
    pub metrics: Metrics,
}

impl Services {
    pub async fn commit(&self, shard: &Arc<Shard>, mut write: Write) -> Result {
        let is_heard = || write.is_partners || self.gateways.may_send_webhooks();
        write.facts.retain(|(consumer, ..)| *consumer != Consumer::Webhooks || is_heard());
        match self.store.commit(write).await {
            Ok(Outcome::Committed) => Ok(()),
            Ok(Outcome::Failed) => Err(Error::NoDatabase),
            Err(Unanswered::Full) => Err(Error::new(Code::Overloaded, "The database is too far behind.")),
            // A statement whose outcome is unknown may still be on its way. Taking the shard again,
            // under a new epoch, fences it out before the room is read back.
            Ok(Outcome::Fenced | Outcome::Unknown) | Err(Unanswered::Dropped) => {
                self.shards.close(shard);
                Err(self.shards.not_mine())
            }
        }
    }
}
