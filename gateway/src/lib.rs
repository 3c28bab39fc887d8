//! The REST gateway: identity, routes, event streams and the card room. It keeps no state of its own
//! that another replica would miss.
//!
//! `routes` has the handlers, laid out as the URLs are, and `jobs` the background loops. Both call the
//! folders of logic, which know no HTTP. `http` knows nothing else.

use std::time::Duration;

pub use mansfield_api::platform::Registration;
use mansfield_runtime::Context;
use tokio::net::TcpListener;
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

pub use self::settings::{Settings, Switch};
use self::{
    jobs::Jobs,
    limits::{Address, Places},
    routes::App,
};

mod admin;
mod audit;
mod clubs;
mod daily;
mod error;
mod friends;
mod http;
mod idempotency;
mod identity;
mod jobs;
mod limits;
mod link;
mod mail;
mod notices;
mod openapi;
mod pages;
mod players;
mod privacy;
mod redis;
mod reports;
mod rooms;
mod routes;
mod settings;
mod signer;
mod site;
mod standing;
mod tickets;
mod tournaments;
mod wakeups;
mod wallet;
mod webhooks;
mod wire;

/// Serves until the role is told to stop; then ends the streams and answers the requests under way.
pub async fn serve(context: Context, listener: TcpListener, mut settings: Settings) -> anyhow::Result<()> {
    settings.most_connections = limits::most_connections(settings.most_connections);
    let closing = CancellationToken::new();
    let _close_on_return = closing.clone().drop_guard();
    let app = App::new(context, settings, &closing)?;
    let router = routes::router(&app)?;
    let _jobs = AbortOnDropHandle::new(tokio::spawn(run_jobs(app.clone())));
    let lame_duck = async {
        app.context.shutdown.cancelled().await;
        tokio::time::sleep(Duration::from_millis(app.settings.lame_duck_ms)).await;
        closing.cancel();
    };
    let places = Places::new(app.settings.most_connections);
    let is_proxy = |peer| app.settings.trusted_proxies.iter().any(|proxy| proxy.contains(peer));
    let admit = |peer| places.take((!is_proxy(peer)).then(|| Address::from(peer)));
    let idle = |peer| match is_proxy(peer) {
        true => Duration::from_secs(app.settings.proxy_idle_seconds),
        false => http::listener::USUAL_IDLE,
    };
    tokio::join!(http::listener::serve(listener, router, admit, idle, &closing), lame_duck);
    Ok(())
}

async fn run_jobs(app: App) {
    let jobs = Jobs {
        context: &app.context,
        settings: &app.settings,
        engines: &app.engines,
        links: &app.links,
        matchmaking: &app.matchmaking,
        sessions: &app.sessions,
        limits: &app.limits,
        grants: &app.grants,
        auditor: &app.admin.auditor,
        notices: &app.notices,
        daily: &app.daily,
        lookout: &app.standings.lookout,
        outbox: &app.outbox,
        sender: &app.partners.sender,
        moderation: &app.moderation,
        erasures: &app.admin.erasures,
        watches: &app.tournaments.watches,
    };
    jobs.run().await;
}
