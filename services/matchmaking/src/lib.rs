//! Matchmaking: tickets, pairing and ratings.
//!
//! `pairing` and `rating` are pure. Everything else is kept in rows, so any replica can do any of the work.

use std::{sync::Arc, time::Duration};

use mansfield_proto::matchmaking::matchmaking_service_server::MatchmakingServiceServer;
use mansfield_runtime::{Context, Role, engines::Engines, grpc, ledger::Ledger};
use sqlx::PgPool;
use tokio::{net::TcpListener, sync::Notify};
use tonic::service::Routes;

pub use store::lists::list_purses;

mod desk;
mod errands;
mod metrics;
pub mod pairing;
pub mod rating;
mod results;
mod rounds;
mod service;
mod store;
mod ticket;

#[derive(Clone, clap::Args)]
#[group(id = "matchmaking")]
#[command(next_help_heading = "Matchmaking")]
pub struct Settings {
    /// A ticket expires this long after its owner was last seen
    #[arg(long, env = "MANSFIELD_TICKET_EXPIRY_SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    pub ticket_expiry_seconds: u64,
    /// The most queues that one player may wait in at once
    #[arg(long, env = "MANSFIELD_TICKETS_PER_PLAYER", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=100))]
    pub tickets_per_player: u16,
}

struct Matchmaker {
    context: Context,
    pool: PgPool,
    expiry: Duration,
    tickets_per_player: u16,
    ledger: Ledger,
    engines: Engines,
    /// These only save waiting for the next look.
    ticket_arrived: Notify,
    errand_due: Notify,
    metrics: metrics::Metrics,
}

pub async fn serve(context: Context, listener: TcpListener, settings: Settings) -> anyhow::Result<()> {
    let matchmaker = Arc::new(Matchmaker {
        context: context.clone(),
        pool: context.pool.clone(),
        expiry: Duration::from_secs(settings.ticket_expiry_seconds),
        tickets_per_player: settings.tickets_per_player,
        ledger: Ledger::new(context.peers(Role::Ledger)?),
        engines: Engines::new(&context)?,
        ticket_arrived: Notify::new(),
        errand_due: Notify::new(),
        metrics: metrics::Metrics::new(),
    });
    let routes = Routes::new(MatchmakingServiceServer::from_arc(matchmaker.clone()));
    let working = async {
        let looking = async {
            tokio::join!(matchmaker.pair(), matchmaker.expire(), matchmaker.clear(), matchmaker.rate())
        };
        tokio::join!(context.shutdown.run_until_cancelled(looking), matchmaker.run_errands());
        Ok(())
    };
    context.readiness.set_serving(true);
    tokio::try_join!(grpc::serve(&context, listener, routes, context.shutdown.cancelled()), working).map(drop)
}

impl Matchmaker {
    /// Logs the failure of background work, unless readiness is saying already that Postgres is away.
    fn note<Value>(&self, work: &str, outcome: Result<Value, impl std::fmt::Display>) -> Option<Value> {
        if let (Err(error), true) = (&outcome, self.context.readiness.database_answers()) {
            tracing::warn!(%error, "could not {work}");
        }
        outcome.ok()
    }
}
