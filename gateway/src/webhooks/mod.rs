//! Webhooks. The engine's facts are copied into an outbox here, and sent from it until they arrive.

use std::{sync::LazyLock, time::Duration};

use futures_util::future::{join_all, try_join_all};
use mansfield_proto::engine::{AcknowledgeFactsRequest, ClaimFactsRequest, Consumer};
use mansfield_runtime::{engines, telemetry};
use opentelemetry::{KeyValue, metrics::Counter};

pub use self::{message::Message, sender::Sender};
use crate::{app::App, chores::repeat, problem::Problem};

mod message;
mod public;
mod sender;
pub mod store;

const POLL_INTERVAL: Duration = Duration::from_millis(500);
const FACTS_AT_ONCE: u32 = 1000;
/// To one receiver, from one gateway.
const SENT_AT_ONCE: usize = 32;
/// The wait after each failure. They come to about three days, and then the webhook is given up.
const BACK_OFF_SECONDS: [u32; 14] =
    [1, 2, 5, 10, 30, 60, 300, 1800, 3600, 7200, 18_000, 43_200, 86_400, 86_400];

static ATTEMPTS: LazyLock<Counter<u64>> = LazyLock::new(|| {
    telemetry::meter()
        .u64_counter("mansfield.gateway.webhooks")
        .with_description("Attempts at webhooks")
        .build()
});

/// Runs until it is dropped. Each receiver has its own loop, so a slow one holds up no other.
pub async fn run(app: &App) {
    let sending =
        app.webhooks.urls.iter().map(|url| repeat(app, POLL_INTERVAL, move |app| send_due(app, url)));
    tokio::join!(repeat(app, POLL_INTERVAL, collect_facts), join_all(sending));
}

/// With no receiver the facts are only acknowledged, or the engine would keep them for ever.
async fn collect_facts(app: &App) -> Result<bool, Problem> {
    if !app.engines.is_whole() {
        return Ok(false);
    }
    let (any, consumer) = (&app.engines.any, Consumer::Webhooks.into());
    let claim = ClaimFactsRequest { consumer, limit: FACTS_AT_ONCE };
    let facts = any.call(|wire| async { engines::client(wire).claim_facts(claim).await }).await?.facts;
    if facts.is_empty() {
        return Ok(false);
    }
    if !app.webhooks.urls.is_empty() {
        let messages: Vec<_> = facts.iter().filter_map(message::of).collect();
        store::add(&app.pool, &app.webhooks.urls, &messages).await?;
    }
    let done = &AcknowledgeFactsRequest { consumer, ids: facts.into_iter().map(|fact| fact.id).collect() };
    any.call(|wire| async { engines::client(wire).acknowledge_facts(done.clone()).await }).await?;
    Ok(done.ids.len() == FACTS_AT_ONCE as usize)
}

async fn send_due(app: &App, url: &str) -> Result<bool, Problem> {
    let due = store::claim(&app.pool, url, SENT_AT_ONCE as i64).await?;
    let sending = due.into_iter().map(|webhook| async move {
        let outcome = app.webhooks.send(url, &webhook.message, webhook.body).await;
        ATTEMPTS.add(1, &[KeyValue::new("outcome", if outcome.is_ok() { "delivered" } else { "failed" })]);
        match outcome {
            Ok(()) => store::delivered(&app.pool, webhook.id).await,
            Err(error) => {
                let wait = BACK_OFF_SECONDS.get(webhook.failures as usize).map(|seconds| f64::from(*seconds));
                // Spread out, so that a receiver that comes back is not met by everything at once.
                let wait = wait.map(|seconds| seconds * rand::random_range(0.8..1.2));
                store::failed(&app.pool, webhook.id, &error, wait).await
            }
        }
    });
    Ok(try_join_all(sending).await?.len() == SENT_AT_ONCE)
}
