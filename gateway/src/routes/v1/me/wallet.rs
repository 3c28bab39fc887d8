//! `/v1/me/statement` and `/v1/me/top-up`.

use axum::Json;
use mansfield_api::wallet::{Statement, StatementQuery, TopUp};

use crate::{
    error::Result,
    http::Query,
    idempotency::Attempt,
    identity::Caller,
    routes::{app::App, callers::Playing},
    wallet,
};

/// My statement
///
/// Every fish won or lost, newest first.
#[utoipa::path(get, path = "/v1/me/statement", tag = "Me", params(StatementQuery),
    responses((status = 200, description = "A page of the statement", body = Statement)))]
pub async fn get_statement(
    app: App,
    caller: Caller,
    Query(query): Query<StatementQuery>,
) -> Result<Json<Statement>> {
    wallet::statement(&app.pool, &app.ledger, caller.id, query).await.map(Json)
}

/// Ask for a top-up
///
/// For a player who has run out of fish, once in 24 hours. `GET /v1/settings` gives the amounts.
#[utoipa::path(post, path = "/v1/me/top-up", tag = "Me",
    responses((status = 200, description = "The fish are in the wallet", body = TopUp)))]
pub async fn top_up(app: App, caller: Playing, attempt: Attempt) -> Result<Json<TopUp>> {
    app.top_ups.give(attempt, caller.id).await.map(Json)
}
