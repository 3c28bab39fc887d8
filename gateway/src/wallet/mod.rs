//! A player's fish: the statement, grants from the mint and the daily top-up.

use mansfield_api::{
    Time,
    wallet::{Statement, StatementLine, StatementQuery},
};
use mansfield_proto::ledger::GetStatementRequest;
use mansfield_runtime::{clients::Ledger, database::Pool};
use uuid::Uuid;

pub use self::{grants::Grants, store::Grant, top_ups::TopUps};
use crate::{
    error::{Error, Result},
    wire::present,
};

mod grants;
mod store;
mod top_ups;

pub async fn statement(
    pool: &Pool,
    ledger: &Ledger,
    player: Uuid,
    query: StatementQuery,
) -> Result<Statement> {
    let request = GetStatementRequest {
        player: player.to_string(),
        after: query.after.unwrap_or_default(),
        limit: query.limit.unwrap_or_default(),
        holds: query.holds.unwrap_or_default(),
    };
    let page = ledger.statement(&request).await?;
    Error::unless(page.refusal)?;
    let grant_of = |instruction: &str| instruction.strip_prefix("grant:")?.parse::<Uuid>().ok();
    let grants = Vec::from_iter(page.lines.iter().filter_map(|line| grant_of(&line.instruction)));
    let mut reasons = store::reasons(pool, &grants).await?;
    let items = page.lines.into_iter().map(|line| StatementLine {
        amount: line.amount,
        reason: line.reason,
        room: present(line.room),
        at: Time::from_ms(line.at),
        note: present(grant_of(&line.instruction).and_then(|id| reasons.remove(&id)).unwrap_or(line.note)),
        held: line.held,
    });
    Ok(Statement { items: items.collect(), next: present(page.next) })
}
