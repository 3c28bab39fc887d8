//! Matchmaking: tickets, ratings, tournaments and clubs.
//!
//! `pairing`, `rating` and `results` are pure. Everything else is kept in rows, so any replica can do any of the work.

use std::time::Duration;

use mansfield_proto::matchmaking::matchmaking_service_server::MatchmakingServiceServer;
use mansfield_runtime::{
    Context, Role,
    clients::{Engines, Ledger},
    grpc,
};
use tokio::net::TcpListener;
use tonic::service::Routes;

pub use store::lists::list_purses;

use self::{
    metrics::Metrics, queues::Queues, service::Service, steps::Steps, tickets::Tickets,
    tournaments::Tournaments,
};

mod asker;
mod clubs;
mod failure;
mod jobs;
mod metrics;
pub mod pairing;
mod queues;
pub mod rating;
mod results;
mod service;
mod steps;
mod store;
mod ticket;
mod tickets;
mod tournaments;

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
    /// How many different accounts a player must have met at a game to be on its leaderboard
    #[arg(long, env = "MANSFIELD_LEADERBOARD_OPPONENTS", default_value_t = 5, value_parser = clap::value_parser!(u8).range(0..=i64::from(results::MOST_OPPONENTS)))]
    pub leaderboard_opponents: u8,
}

pub async fn serve(context: Context, listener: TcpListener, settings: Settings) -> anyhow::Result<()> {
    let (pool, metrics) = (&context.database, Metrics::new());
    let (ledger, engines) = (Ledger::new(context.peers(Role::Ledger)?), Engines::new(&context)?);
    let tournaments = Tournaments::new(pool, ledger.clone(), engines.clone(), &metrics);
    let steps = Steps::new(pool, ledger, engines.clone(), &metrics);
    let ticket_life = Duration::from_secs(settings.ticket_expiry_seconds);
    let queues = Queues::new(pool, ticket_life, &metrics);
    let tickets = Tickets::new(pool, steps.clone(), settings.tickets_per_player, &metrics);
    let enough_opponents = settings.leaderboard_opponents;
    let service = Service {
        pool: pool.clone(),
        tickets,
        tournaments: tournaments.clone(),
        ticket_life,
        enough_opponents,
    };
    let routes = Routes::new(MatchmakingServiceServer::new(service));
    let working = async {
        jobs::run(&context, &queues, &steps, &tournaments, &engines, &metrics, enough_opponents).await;
        Ok(())
    };
    context.readiness.set_serving(true);
    tokio::try_join!(grpc::serve(&context, listener, routes, context.shutdown.cancelled()), working).map(drop)
}
