//! The log of what staff have done.

use mansfield_api::admin::{AdminLog, PageQuery};
use mansfield_runtime::{
    database::Pool,
    paging::{cut_page, page_size},
};

pub use super::store::log::prune;
use super::store::log::{self as store, Act};
use crate::{error::Result, wire::one_line};

const LONGEST_REASON: usize = 200;

/// Writes the act down, does it, and writes down how it went if that is known.
pub(super) async fn logged<Done>(
    pool: &Pool,
    act: Act<'_>,
    doing: impl Future<Output = Result<Done>>,
) -> Result<Done> {
    store::begin(pool, &act).await?;
    let by = act.by.account.map(tracing::field::display);
    tracing::info!(act = act.name, by, on = %act.target, amount = act.amount, "a member of staff acts");
    let outcome = doing.await;
    match &outcome {
        Ok(_) => store::end(pool, act.id, "done").await?,
        Err(error) if error.is_refusal() => store::end(pool, act.id, &error.code).await?,
        Err(_) => {}
    }
    outcome
}

pub(super) fn check_reason(reason: &str) -> Result<&str> {
    one_line("reason", reason, LONGEST_REASON)
}

pub async fn read(pool: &Pool, page: PageQuery) -> Result<AdminLog> {
    let size = page_size(page.limit);
    let mut items = store::page(pool, page.after, size + 1).await?;
    Ok(AdminLog { next: cut_page(&mut items, size, |entry| entry.id), items })
}
