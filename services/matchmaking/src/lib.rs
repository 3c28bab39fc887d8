//! Matchmaking: tickets, pairing and ratings.

use mansfield_runtime::{Context, grpc};
use tokio::net::TcpListener;

#[derive(Clone, clap::Args)]
#[group(id = "matchmaking")]
pub struct Settings {}

pub async fn serve(context: Context, listener: TcpListener, _: Settings) -> anyhow::Result<()> {
    context.readiness.set_serving(true);
    grpc::serve(&context, listener, Default::default(), context.shutdown.cancelled()).await
}

pub async fn list_purses(_: &sqlx::PgPool) -> sqlx::Result<mansfield_proto::matchmaking::ListPursesResponse> {
    Ok(Default::default())
}
