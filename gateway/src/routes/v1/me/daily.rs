//! `/v1/me/daily`.

use axum::Json;
use mansfield_api::daily::{DailyTries, DayQuery};

use crate::{error::Result, http::Query, identity::Caller, routes::app::App};

/// My tries at a day's deals
#[utoipa::path(get, path = "/v1/me/daily", tag = "The daily deal", params(DayQuery),
    responses((status = 200, description = "One for each game that the caller has begun", body = DailyTries)))]
pub async fn list_my_daily_tries(
    app: App,
    caller: Caller,
    Query(query): Query<DayQuery>,
) -> Result<Json<DailyTries>> {
    app.daily.tries(caller.id, query.day).await.map(Json)
}
