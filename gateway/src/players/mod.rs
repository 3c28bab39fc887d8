//! What players may know of each other: profiles, past matches and leaderboards.

use std::collections::HashMap;

use axum::{Json, extract::State};
use mansfield_proto::{
    engine::{ListRoomsRequest, RoomStatus},
    matchmaking::{
        GetRatingsRequest, ListLeadersRequest, matchmaking_service_client::MatchmakingServiceClient as Client,
    },
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use crate::{
    app::App,
    games,
    http::{Path, Query},
    identity::{self, Caller, Player, Visitor, store::Particulars},
    problem::{Code, Problem},
    rooms::{self, RoomList},
    wire::{Time, page_size},
};

pub mod listings;
mod store;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(find_players))
        .routes(routes!(get_profile))
        .routes(routes!(list_matches))
        .routes(routes!(get_leaderboard))
}

#[derive(Serialize, ToSchema)]
pub struct Players {
    pub items: Vec<Player>,
}

#[derive(Serialize, ToSchema)]
struct Profile {
    #[serde(flatten)]
    player: Player,
    created_at: Time,
    /// One for each game in which the player has finished a rated match.
    ratings: Vec<Rating>,
}

#[derive(Serialize, ToSchema)]
struct Rating {
    game: String,
    rating: i32,
    /// Weng-Lin's sigma, which falls as matches are played.
    uncertainty: f64,
    matches: u32,
    wins: u32,
}

#[derive(Serialize, ToSchema)]
struct Leaderboard {
    items: Vec<Leader>,
}

#[derive(Serialize, ToSchema)]
struct Leader {
    rank: u32,
    player: Player,
    rating: i32,
    matches: u32,
    wins: u32,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct NameQuery {
    /// An account's whole name, in any case.
    name: String,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct MatchesQuery {
    game: Option<String>,
    /// The `next` of the page before.
    after: Option<String>,
    /// 50 by default, and at most 200.
    limit: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct LeadersQuery {
    /// 50 by default, and at most 200.
    limit: Option<u32>,
}

pub async fn find(app: &App, id: Uuid) -> Result<Particulars, Problem> {
    Ok(identity::store::find(&app.pool, id).await?.ok_or(Code::PlayerNotFound)?)
}

/// Find an account by its name
#[utoipa::path(get, path = "/v1/players", tag = "Players", params(NameQuery),
    responses((status = 200, description = "That account, or none", body = Players)))]
async fn find_players(
    State(app): State<App>,
    _: Caller,
    Query(query): Query<NameQuery>,
) -> Result<Json<Players>, Problem> {
    let account = identity::store::find_account(&app.pool, &query.name).await?;
    Ok(Json(Players { items: account.into_iter().map(|account| account.player).collect() }))
}

/// A player's profile
#[utoipa::path(get, path = "/v1/players/{id}", tag = "Players", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The player and their ratings", body = Profile)))]
async fn get_profile(
    State(app): State<App>,
    _: Caller,
    Path(id): Path<Uuid>,
) -> Result<Json<Profile>, Problem> {
    let Particulars { player, created_at, .. } = find(&app, id).await?;
    let request = || GetRatingsRequest { player: id.to_string() };
    let found = app.matchmaking.call(|wire| async { Client::new(wire).get_ratings(request()).await }).await?;
    let ratings = found.ratings.into_iter().map(|it| Rating {
        game: it.game,
        rating: it.rating,
        uncertainty: it.uncertainty,
        matches: it.matches,
        wins: it.wins,
    });
    Ok(Json(Profile { player, created_at: Time(created_at), ratings: ratings.collect() }))
}

/// A player's past matches
///
/// Finished and void rooms, newest first. Private ones are shown only in the caller's own history.
#[utoipa::path(get, path = "/v1/players/{id}/matches", tag = "Players", params(("id" = Uuid, Path), MatchesQuery),
    responses((status = 200, description = "A page of rooms", body = RoomList)))]
async fn list_matches(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Uuid>,
    Query(query): Query<MatchesQuery>,
) -> Result<Json<RoomList>, Problem> {
    find(&app, id).await?;
    let request = ListRoomsRequest {
        game: query.game.unwrap_or_default(),
        statuses: vec![RoomStatus::Finished.into(), RoomStatus::Void.into()],
        player: id.to_string(),
        hidden: id == caller.id,
        ended_since: None,
        after: query.after.unwrap_or_default(),
        limit: page_size(query.limit),
    };
    rooms::list(&app, request).await.map(Json)
}

/// A game's leaderboard
///
/// By rating. Guests and banned players are left out.
#[utoipa::path(get, path = "/v1/leaderboards/{game}", tag = "Players", security(()),
    params(("game" = String, Path, example = "cassino"), LeadersQuery),
    responses((status = 200, description = "The best first", body = Leaderboard)))]
async fn get_leaderboard(
    State(app): State<App>,
    _: Visitor,
    Path(game): Path<String>,
    Query(query): Query<LeadersQuery>,
) -> Result<Json<Leaderboard>, Problem> {
    let game = games::named(&game)?.name();
    let request = || ListLeadersRequest { game: game.to_owned(), limit: page_size(query.limit) };
    let best =
        app.matchmaking.call(|wire| async { Client::new(wire).list_leaders(request()).await }).await?.ratings;
    let ids: Vec<Uuid> = best.iter().filter_map(|rating| rating.player.parse().ok()).collect();
    let listed = store::listed_among(&app.pool, &ids).await?.into_iter();
    let mut players: HashMap<_, _> = listed.map(|player| (player.id.to_string(), player)).collect();
    let leaders = best.into_iter().filter_map(|rating| Some((players.remove(&rating.player)?, rating)));
    let items = leaders.zip(1..).map(|((player, it), rank)| Leader {
        rank,
        player,
        rating: it.rating,
        matches: it.matches,
        wins: it.wins,
    });
    Ok(Json(Leaderboard { items: items.collect() }))
}
