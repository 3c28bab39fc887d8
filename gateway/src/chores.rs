//! What every gateway does by itself. Any number may do it at once.

use std::time::Duration;

use tokio::time::sleep;

use crate::{
    app::App, clearing, identity::credentials, players::listings, problem::Problem, wallet::grants, webhooks,
};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const TOUCHES_AT_ONCE: usize = 2000;

/// Runs until it is dropped.
pub async fn run(app: App) {
    tokio::join!(
        become_ready(&app),
        app.sessions.follow_changes(),
        repeat(&app, SECOND, grants::deliver_overdue),
        repeat(&app, SECOND, listings::tell),
        repeat(&app, MINUTE, tidy),
        repeat(&app, 10 * MINUTE, clearing::clear),
        webhooks::run(&app),
    );
}

/// Readiness does not follow the engines after that: a takeover would take every gateway out of service.
async fn become_ready(app: &App) {
    while !app.engines.is_whole() {
        sleep(Duration::from_millis(25)).await;
    }
    app.context.readiness.set_serving(true);
}

/// A chore says whether it has more to do at once. Its failures were logged when they became problems.
pub async fn repeat<'a, Round>(app: &'a App, interval: Duration, chore: impl Fn(&'a App) -> Round)
where
    Round: Future<Output = Result<bool, Problem>>,
{
    loop {
        if !app.context.readiness.database_answers() {
            sleep(SECOND / 4).await;
        } else if !matches!(chore(app).await, Ok(true)) {
            sleep(interval).await;
        }
    }
}

async fn tidy(app: &App) -> Result<bool, Problem> {
    app.limits.tidy();
    for hashes in app.sessions.tidy().chunks(TOUCHES_AT_ONCE) {
        credentials::touch(&app.pool, hashes).await?;
    }
    Ok(false)
}
