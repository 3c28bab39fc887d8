//! `/v1/games` and `/v1/leaderboards`.

use axum::{Json, response::IntoResponse};
use http::header;
use mansfield_api::{
    platform::{Game, GameList},
    players::{Leaderboard, LeadersQuery},
    rules_page::RulesPage,
};
use mansfield_games::Rules;
use mansfield_runtime::paging::page_size;

use crate::{
    error::{Code, Error, Result},
    http::{Path, Query},
    players::leaderboards,
    routes::{app::App, callers::Visitor},
};

/// List the games
///
/// With their seats, options, buy-ins and house players.
#[utoipa::path(get, path = "/v1/games", tag = "Games", security(()),
    responses((status = 200, description = "Every game", body = GameList)))]
pub async fn list_games(_: Visitor) -> Json<GameList> {
    Json(GameList { items: mansfield_games::all().iter().map(|&rules| Game::of(rules)).collect() })
}

/// Describe a game
#[utoipa::path(get, path = "/v1/games/{id}", tag = "Games", security(()),
    params(("id" = String, Path, example = "cassino")),
    responses((status = 200, description = "The game", body = Game)))]
pub async fn get_game(_: Visitor, Path(id): Path<String>) -> Result<Json<Game>> {
    Ok(Json(Game::of(named(&id)?)))
}

/// Read a game's rules
#[utoipa::path(get, path = "/v1/games/{id}/rules", tag = "Games", security(()),
    params(("id" = String, Path, example = "cassino")),
    responses((status = 200, description = "The rules, for players", body = String, content_type = "text/markdown")))]
pub async fn get_rules(_: Visitor, Path(id): Path<String>) -> Result<impl IntoResponse> {
    Ok(([(header::CONTENT_TYPE, "text/markdown; charset=utf-8")], named(&id)?.rules_page()))
}

/// Read a game's rules as a tree
///
/// The same page, already parsed, for a client that draws it.
#[utoipa::path(get, path = "/v1/games/{id}/rules/tree", tag = "Games", security(()),
    params(("id" = String, Path, example = "cassino")),
    responses((status = 200, description = "The rules, for players", body = RulesPage)))]
pub async fn get_rules_tree(_: Visitor, Path(id): Path<String>) -> Result<Json<RulesPage>> {
    Ok(Json(RulesPage::parse(named(&id)?.rules_page())))
}

/// A game's leaderboard
///
/// By rating. Guests, banned players and those who have met too few different accounts are left out.
#[utoipa::path(get, path = "/v1/leaderboards/{game}", tag = "Players", security(()),
    params(("game" = String, Path, example = "cassino"), LeadersQuery),
    responses((status = 200, description = "The best first", body = Leaderboard)))]
pub async fn get_leaderboard(
    app: App,
    _: Visitor,
    Path(game): Path<String>,
    Query(query): Query<LeadersQuery>,
) -> Result<Json<Leaderboard>> {
    leaderboards::read(&app.pool, &app.matchmaking, named(&game)?.name(), page_size(query.limit))
        .await
        .map(Json)
}

/// An unknown game is a 404 in a path, where it is a 422 in a body.
pub(super) fn named(id: &str) -> Result<&'static dyn Rules> {
    let found = mansfield_games::find(id);
    found.map_err(|refusal| Error { status: 404, ..Error::new(Code::Rules(refusal.code), refusal.detail) })
}
