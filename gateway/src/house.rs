//! What the platform says of itself.

use axum::{Json, extract::State, response::Response};
use http::HeaderMap;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    app::App,
    identity::Visitor,
    openapi,
    problem::{Code, Problem},
    settings::Registration,
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_settings))
        .routes(routes!(get_liveness))
        .routes(routes!(get_readiness))
        .routes(routes!(get_openapi))
}

#[derive(Serialize, ToSchema)]
struct HouseSettings {
    version: &'static str,
    /// The fish that a new player is given.
    welcome: i64,
    highest_stake: i64,
    registration: Registration,
    table_talk: bool,
    /// The fish in a daily top-up; 0 when there is none.
    top_up: i64,
    /// A top-up is for a player with fewer fish than this.
    top_up_below: i64,
    /// Whose ID tokens sign a player in.
    oidc_issuers: Vec<String>,
    #[schema(required)]
    public_url: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Health {
    status: &'static str,
}

/// The house's settings
#[utoipa::path(get, path = "/v1/settings", tag = "House", security(()),
    responses((status = 200, description = "What a client should know", body = HouseSettings)))]
async fn get_settings(State(app): State<App>, _: Visitor) -> Json<HouseSettings> {
    let settings = &app.settings;
    Json(HouseSettings {
        version: env!("CARGO_PKG_VERSION"),
        welcome: settings.welcome,
        highest_stake: settings.highest_stake,
        registration: settings.registration,
        table_talk: settings.table_talk.is_on(),
        top_up: settings.top_up,
        top_up_below: settings.top_up_below,
        oidc_issuers: app.issuers.urls(),
        public_url: settings.public_url.clone(),
    })
}

/// Liveness
#[utoipa::path(get, path = "/healthz", tag = "House", security(()),
    responses((status = 200, description = "The process is running", body = Health)))]
async fn get_liveness() -> Json<Health> {
    Json(Health { status: "alive" })
}

/// Readiness
///
/// A 503 until every room has been seen to have an engine, while Postgres is away, and once the
/// gateway has been told to stop.
#[utoipa::path(get, path = "/readyz", tag = "House", security(()),
    responses((status = 200, description = "Ready for requests", body = Health)))]
async fn get_readiness(State(app): State<App>) -> Result<Json<Health>, Problem> {
    let readiness = &app.context.readiness;
    let cause = match readiness.is_ready() {
        true => return Ok(Json(Health { status: "ready" })),
        false if app.context.shutdown.is_cancelled() => "This gateway is stopping.",
        false if !readiness.database_answers() => "Postgres does not answer, or needs `mansfield migrate`.",
        false => "The engines have not taken up every room yet.",
    };
    Err(Code::Unavailable.because(cause))
}

/// This document
#[utoipa::path(get, path = "/openapi.json", tag = "House", security(()),
    responses((status = 200, description = "OpenAPI 3.1", body = Object)))]
async fn get_openapi(headers: HeaderMap) -> Response {
    openapi::PAGE.answer(&headers)
}
