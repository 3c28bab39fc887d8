//! Webhooks. The engine's facts are copied into an outbox here, and sent from it until they arrive.

use std::{collections::HashMap, sync::LazyLock};

use futures_util::{FutureExt, future::join_all};
use mansfield_api::{
    admin::{FailedWebhook, FailedWebhooks, PageQuery},
    webhooks::TournamentMessage,
};
use mansfield_proto::engine::{Consumer, Fact};
use mansfield_runtime::{
    clients::Engines,
    database::{Connection, Pool},
    jobs::Job,
    paging::{cut_page, page_size},
    telemetry,
};
use opentelemetry::{KeyValue, metrics::Counter};
use parking_lot::Mutex;
use uuid::Uuid;

use self::store::WebhookRow;
pub use self::{sender::Sender, store::prune};
use crate::{
    error::{Code, Result},
    idempotency::Attempt,
    identity::{issuer_of_partner, partner_of_issuer},
};

mod failure;
mod message;
mod public;
pub mod receivers;
pub mod references;
mod sender;
mod store;

const FACTS_AT_ONCE: u32 = 1000;
/// To one receiver, from one gateway.
const SENT_AT_ONCE: u32 = 32;
const SENT_TO_PARTNERS_AT_ONCE: u32 = 512;

static ATTEMPTS: LazyLock<Counter<u64>> = LazyLock::new(|| {
    telemetry::meter()
        .u64_counter("mansfield.gateway.webhooks")
        .with_description("Attempts at webhooks")
        .build()
});

/// With no receiver the facts are only acknowledged, or the engine would keep them for ever.
pub async fn collect(job: Job<'_>, pool: &Pool, engines: &Engines, sender: &Sender) {
    let add = |facts: Vec<Fact>| async move {
        let references = references::of(pool, &facts).await?;
        let message = |fact: &Fact| message::of(fact, references.get(&fact.room));
        for url in &sender.urls {
            store::add(pool, url, &Vec::from_iter(facts.iter().filter_map(message))).await?;
        }
        let mut for_partners = HashMap::<_, Vec<_>>::new();
        for fact in &facts {
            if let Some(reference) = references.get(&fact.room).filter(|it| it.has_receiver) {
                for_partners.entry(reference.partner).or_default().extend(message(fact));
            }
        }
        for (partner, messages) in for_partners {
            store::add(pool, &issuer_of_partner(partner), &messages).await?;
        }
        Ok(())
    };
    job.consume(engines, Consumer::Webhooks, FACTS_AT_ONCE, add).await;
}

/// Safe to repeat.
pub async fn add_for_tournament(pool: &Pool, sender: &Sender, body: &TournamentMessage) -> sqlx::Result<()> {
    let message = message::of_tournament(body);
    for url in &sender.urls {
        store::add(pool, url, message.as_slice()).await?;
    }
    Ok(())
}

/// Each of the operator's receivers has its own loop, so a slow one holds up no other.
pub async fn send(job: Job<'_>, pool: &Pool, sender: &Sender) {
    let loops = sender.urls.iter().map(|url| {
        job.work(SENT_AT_ONCE, |most| store::claim(pool, url, most), |due| attempt(pool, sender, due))
    });
    tokio::join!(join_all(loops), send_to_partners(job, pool, sender));
}

/// Partners share one loop, in which none may have more than its share under way.
async fn send_to_partners(job: Job<'_>, pool: &Pool, sender: &Sender) {
    let under_way = &Mutex::new(HashMap::<String, u32>::new());
    let claim = |most: u32| {
        let mut counts = under_way.lock();
        counts.retain(|_, count| *count > 0);
        let busy = counts.iter().filter(|(_, count)| **count >= SENT_AT_ONCE).map(|(url, _)| url.clone());
        store::claim_for_partners(pool, busy.collect(), most.min(2 * SENT_AT_ONCE))
    };
    let work = |due: WebhookRow| {
        let url = due.url.clone();
        *under_way.lock().entry(url.clone()).or_default() += 1;
        attempt(pool, sender, due).inspect(move |_| {
            under_way.lock().entry(url).and_modify(|count| *count -= 1);
        })
    };
    job.work(SENT_TO_PARTNERS_AT_ONCE, claim, work).await;
}

async fn attempt(pool: &Pool, sender: &Sender, webhook: WebhookRow) -> sqlx::Result<()> {
    let outcome = match partner_of_issuer(&webhook.url) {
        None => sender.send(&webhook.url, None, &webhook.message, webhook.body).await,
        Some(partner) => match receivers::find(pool, partner).await? {
            Some((url, secret)) => sender.send(&url, Some(&secret), &webhook.message, webhook.body).await,
            None => return store::failed(pool, webhook.id, "the partner has no receiver", None).await,
        },
    };
    ATTEMPTS.add(1, &[KeyValue::new("outcome", if outcome.is_ok() { "delivered" } else { "failed" })]);
    let Err(failure) = outcome else { return store::delivered(pool, webhook.id).await };
    let wait = failure.wait_seconds(webhook.attempts as usize);
    if let Some(hold) = failure.hold(wait) {
        store::hold(pool, &webhook.url, hold).await?;
    }
    store::failed(pool, webhook.id, &failure.error, wait).await
}

pub async fn list_failed(pool: &Pool, page: PageQuery) -> Result<FailedWebhooks> {
    let size = page_size(page.limit);
    let mut rows = store::list_failed(pool, page.after, size + 1).await?;
    let next = cut_page(&mut rows, size, |row| row.id);
    let items = rows.into_iter().map(|row| FailedWebhook {
        id: row.id,
        message: row.message,
        url: row.url,
        r#type: row.r#type,
        attempts: row.attempts,
        error: row.error.unwrap_or_default(),
        next_attempt_at: row.due_at.map(Into::into),
        created_at: row.created_at.into(),
    });
    Ok(FailedWebhooks { items: items.collect(), next })
}

pub async fn retry(pool: &Pool, attempt: Attempt, id: Uuid) -> Result<()> {
    let make_due = async |connection: &mut Connection| {
        store::make_due(connection, id).await?.then_some(()).ok_or(Code::WebhookNotFound.into())
    };
    attempt.once(pool, make_due).await
}
