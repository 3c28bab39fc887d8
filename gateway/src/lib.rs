//! The REST gateway: identity, routes, event streams and the card room. It keeps no state of its own
//! that another replica would miss.

use std::time::Duration;

use mansfield_runtime::Context;
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

use self::app::App;
pub use self::settings::{Registration, Settings, Switch};

mod account;
mod admin;
mod app;
mod chores;
mod clearing;
mod codes;
mod games;
mod house;
mod http;
mod identity;
mod limits;
mod link;
mod openapi;
mod players;
mod problem;
mod redis;
mod rooms;
mod routes;
mod settings;
mod tickets;
mod wakeups;
mod wallet;
mod webhooks;
mod wire;

/// Serves until the role is told to stop; then ends the streams and answers the requests under way.
pub async fn serve(context: Context, listener: TcpListener, settings: Settings) -> anyhow::Result<()> {
    let app = App::new(context, settings)?;
    let _close_on_return = app.closing.clone().drop_guard();
    let router = routes::router(&app)?;
    let _chores = AbortOnDropHandle::new(tokio::spawn(chores::run(app.clone())));
    let closing = async {
        app.context.shutdown.cancelled().await;
        tokio::time::sleep(Duration::from_millis(app.settings.lame_duck_ms)).await;
        app.closing.cancel();
    };
    tokio::join!(http::listener::serve(&app, listener, router), closing);
    Ok(())
}
