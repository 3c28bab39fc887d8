//! Every route, in one place.

use axum::{Router, middleware};
use utoipa_axum::router::OpenApiRouter;

use crate::{
    account, admin,
    app::App,
    games, house,
    http::{cors, observe::observe, pages},
    identity, players,
    problem::{Code, Problem},
    rooms, tickets, wallet,
};

pub fn api() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .merge(house::routes())
        .merge(games::routes())
        .merge(identity::sign_in::routes())
        .merge(wallet::routes())
        .merge(tickets::routes())
        .merge(rooms::routes())
        .merge(identity::oidc::routes())
        .merge(account::routes())
        .merge(players::routes())
        .merge(admin::routes())
}

pub fn router(app: &App) -> anyhow::Result<Router> {
    let mut router = Router::from(api())
        .fallback(pages::serve_file)
        .method_not_allowed_fallback(|| async { Problem::from(Code::MethodNotAllowed) })
        .layer(middleware::from_fn_with_state(app.clone(), observe));
    if let Some(cors) = cors::layer(&app.settings.cors_origins)? {
        router = router.layer(cors);
    }
    Ok(router.with_state(app.clone()))
}
