//! The game engine: it keeps the rooms of the shards that it has leased, and runs them.
//!
//! `service` and `link` translate gRPC for `rooms`, which stands on `shards`, `bots` and `store`.

mod bots;
mod days;
mod downtime;
mod entropy;
mod error;
mod gateways;
mod link;
mod metrics;
mod records;
mod rooms;
mod service;
mod settings;
mod shards;
mod store;

use std::{net::SocketAddr, time::Duration};

use anyhow::ensure;
use mansfield_runtime::{Context, grpc, jobs::Job};
use tokio::net::TcpListener;
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

pub use entropy::{Entropy, ShuffleKey, SystemEntropy};
pub use mansfield_games::Catalogue;
use records::Records;
use rooms::Rooms;
pub use settings::Settings;
use shards::Shards;
use store::Store;
pub use store::{list_purses, unpack_rooms};

pub async fn serve(context: Context, listener: TcpListener, settings: Settings) -> anyhow::Result<()> {
    serve_games(context, listener, settings, mansfield_games::catalogue()).await
}

/// [`serve`], with the games given.
pub async fn serve_games(
    context: Context,
    listener: TcpListener,
    settings: Settings,
    catalogue: Catalogue,
) -> anyhow::Result<()> {
    serve_with(context, listener, settings, catalogue, &SystemEntropy).await
}

/// [`serve`], with the games and the source of chance given.
pub async fn serve_with(
    context: Context,
    listener: TcpListener,
    settings: Settings,
    catalogue: Catalogue,
    entropy: &'static dyn Entropy,
) -> anyhow::Result<()> {
    let url = advertised(&context, &settings, listener.local_addr()?)?;
    let (store, (shards, changes)) = (Store::new(&context.database), Shards::new());
    let rooms = Rooms::new(&context, settings.clone(), store.clone(), shards.clone(), catalogue, entropy)?;
    let _running = AbortOnDropHandle::new(tokio::spawn(rooms.clone().run(changes)));
    let stopped = CancellationToken::new();
    let records = Records::new(store.clone(), catalogue, settings.records_percent);
    let routes = service::routes(rooms.clone(), shards.clone(), store.clone(), records, stopped.clone());
    let handed_over = async {
        let lease = Duration::from_millis(settings.lease_ms);
        tokio::join!(
            shards::keep_lease(&context, &shards, &url, lease, rooms.downtime(), || rooms.report()),
            rooms.wake_the_due(Job::new(&context, "wake slow rooms", Duration::from_secs(1))),
            Job::new(&context, "index old logs", Duration::from_secs(600))
                .in_batches(100, |most| store.index_mentions(most)),
            Job::new(&context, "publish records", Duration::from_secs(60))
                .in_batches(records::PUBLISHED_AT_ONCE, |most| store.publish(most)),
            pack(&context, &store, settings.pack_rooms_days),
            prune(&context, &store, settings.keep_rooms_days),
            Job::new(&context, "prune old days", Duration::from_secs(3600))
                .prune(100, |most| store.prune_days(most)),
        );
        // Callers hear "not mine" for a moment, which sends them on sooner than a closed port would.
        tokio::time::sleep(Duration::from_millis(200)).await;
        stopped.cancel();
    };
    grpc::serve(&context, listener, routes, handed_over).await
}

async fn pack(context: &Context, store: &Store, days: u32) {
    if days > 0 {
        let job = Job::new(context, "pack old logs", Duration::from_secs(10));
        job.in_batches(100, |most| store.pack_rooms(days, most)).await;
    }
}

async fn prune(context: &Context, store: &Store, keep_days: Option<u32>) {
    let Some(days @ 1..) = keep_days else { return };
    let job = Job::new(context, "prune old rooms", Duration::from_secs(10));
    job.prune(200, |most| store.prune_rooms(days, most)).await;
}

fn advertised(context: &Context, settings: &Settings, address: SocketAddr) -> anyhow::Result<String> {
    let url = settings.advertise_url.clone().unwrap_or_else(|| {
        format!("{}://{address}", if context.security.serves_tls() { "https" } else { "http" })
    });
    ensure!(
        settings.advertise_url.is_some() || !address.ip().is_unspecified(),
        "nobody can call {address}: set MANSFIELD_ADVERTISE_URL to this engine's own address"
    );
    ensure!(
        (url.starts_with("http://") || url.starts_with("https://"))
            && context.security.wire(&url, None).is_ok(),
        "MANSFIELD_ADVERTISE_URL must be of the form http://HOST:PORT"
    );
    Ok(url)
}
