//! Fish from the mint. A grant is written down first, and delivered by whichever gateway finds it.

use futures_util::future::try_join_all;
use mansfield_proto::{
    common::Refusal,
    ledger::{self, instruction::Kind},
};
use uuid::Uuid;

use super::store;
use crate::{app::App, problem::Problem};

const LARGEST_BATCH: i64 = 256;

pub struct Grant {
    pub id: Uuid,
    pub player: Uuid,
    pub amount: i64,
    pub reason: String,
    pub note: String,
}

impl Grant {
    pub fn welcome(player: Uuid, amount: i64) -> Self {
        Self { id: player, player, amount, reason: "welcome".into(), note: String::new() }
    }
}

/// After the outer error the grant is still owed. The inner is the ledger's last word.
pub async fn deliver(app: &App, grant: Grant) -> Result<Result<(), Refusal>, Problem> {
    let Grant { id, player, amount, reason, note } = grant;
    let instruction = Kind::Grant(ledger::Grant { player: player.to_string(), amount, reason, note });
    let outcome = app.instructions.apply(format!("grant:{id}"), instruction).await?;
    let word = outcome.as_ref().map_or_else(|refusal| refusal.code.as_str(), |()| "done");
    store::finish(&app.pool, id, word).await?;
    app.wake(player);
    Ok(outcome)
}

/// Delivers what a crash or an outage left behind, and says whether there may be more.
pub async fn deliver_overdue(app: &App) -> Result<bool, Problem> {
    let overdue = store::claim(&app.pool, LARGEST_BATCH).await?;
    let delivered = try_join_all(overdue.into_iter().map(|grant| deliver(app, grant))).await?;
    Ok(delivered.len() as i64 == LARGEST_BATCH)
}
