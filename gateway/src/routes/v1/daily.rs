//! `/v1/daily`.

use axum::Json;
use mansfield_api::{
    daily::{DailyDeals, DailyStandings, DailyStandingsQuery, DayQuery},
    rooms::Room,
};

use super::games::named;
use crate::{
    error::Result,
    http::{Path, Query, RawJson},
    routes::{
        app::App,
        callers::{Playing, Visitor},
    },
};

/// A day's deals
///
/// The day's commitment, and who leads at each game. Tomorrow's commitment can be read today, and a day's secret
/// once it is over.
#[utoipa::path(get, path = "/v1/daily", tag = "The daily deal", security(()), params(DayQuery),
    responses((status = 200, description = "The day", body = DailyDeals)))]
pub async fn list_daily_deals(
    app: App,
    _: Visitor,
    Query(query): Query<DayQuery>,
) -> Result<Json<DailyDeals>> {
    app.daily.deals(query.day).await.map(Json)
}

/// Play today's deal
///
/// For accounts. Each has one try a day at each game, so asking again gives the same room, finished or not.
#[utoipa::path(post, path = "/v1/daily/{game}", tag = "The daily deal",
    params(("game" = String, Path, example = "cassino")),
    responses((status = 200, description = "The caller's room for today", body = Room)))]
pub async fn play_daily_deal(app: App, caller: Playing, Path(game): Path<String>) -> Result<RawJson> {
    app.daily.play(&caller, named(&game)?).await.map(RawJson)
}

/// A daily deal's standings
///
/// A result is listed about a second after its match ends. Banned players are left out.
#[utoipa::path(get, path = "/v1/daily/{game}", tag = "The daily deal", security(()),
    params(("game" = String, Path, example = "cassino"), DailyStandingsQuery),
    responses((status = 200, description = "A page of the standings", body = DailyStandings)))]
pub async fn get_daily_standings(
    app: App,
    _: Visitor,
    Path(game): Path<String>,
    Query(query): Query<DailyStandingsQuery>,
) -> Result<Json<DailyStandings>> {
    app.daily.standings(named(&game)?, query).await.map(Json)
}
