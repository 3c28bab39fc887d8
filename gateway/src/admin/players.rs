//! The operator's dealings with one player.

use axum::{Json, extract::State};
use http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::{
    OperatorReason, check_reason,
    log::{Act, logged},
    store,
};
use crate::{
    app::App,
    http::{Body, Path, Query, RequestId},
    identity::{Operator, Player, store::Particulars},
    players,
    problem::{Code, Problem},
    settings::LARGEST_GRANT,
    wallet::{
        self, Standing, Statement, StatementQuery,
        grants::{self, Grant},
    },
    wire::Time,
};

const MOST_FOUND: i64 = 50;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(admin_find_players))
        .routes(routes!(admin_get_player))
        .routes(routes!(admin_get_statement))
        .routes(routes!(admin_grant_fish))
        .routes(routes!(admin_ban_player, admin_unban_player))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct SearchQuery {
    /// An id, or the start of a name in any case.
    search: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct AdminPlayer {
    #[serde(flatten)]
    player: Player,
    /// Null unless the player is banned.
    #[schema(required)]
    ban_reason: Option<String>,
    created_at: Time,
    /// To within about an hour.
    seen_at: Time,
}

#[derive(Serialize, ToSchema)]
struct AdminPlayers {
    items: Vec<AdminPlayer>,
}

#[derive(Serialize, ToSchema)]
struct AdminPlayerStanding {
    #[serde(flatten)]
    player: AdminPlayer,
    #[serde(flatten)]
    standing: Standing,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"amount": 500, "reason": "For the evening that the server spoilt"})))]
struct NewGrant {
    /// Negative to take fish away. Fish at tables cannot be taken.
    #[schema(minimum = -1_000_000_000, maximum = 1_000_000_000)]
    amount: i64,
    /// Goes in the log, and on the player's statement.
    #[schema(min_length = 1, max_length = 200)]
    reason: String,
}

#[derive(Serialize, ToSchema)]
struct Granted {
    balance: i64,
}

impl From<Particulars> for AdminPlayer {
    fn from(Particulars { player, ban_reason, created_at, seen_at, .. }: Particulars) -> Self {
        Self { player, ban_reason, created_at: Time(created_at), seen_at: Time(seen_at) }
    }
}

/// Find players
#[utoipa::path(get, path = "/v1/admin/players", tag = "Admin", params(SearchQuery),
    responses((status = 200, description = "The first 50 by name", body = AdminPlayers)))]
async fn admin_find_players(
    State(app): State<App>,
    _: Operator,
    Query(query): Query<SearchQuery>,
) -> Result<Json<AdminPlayers>, Problem> {
    let found = store::search(&app.pool, query.search.unwrap_or_default().trim(), MOST_FOUND).await?;
    Ok(Json(AdminPlayers { items: found.into_iter().map(AdminPlayer::from).collect() }))
}

/// Look at a player
#[utoipa::path(get, path = "/v1/admin/players/{id}", tag = "Admin", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The player, their fish and their rooms", body = AdminPlayerStanding)))]
async fn admin_get_player(
    State(app): State<App>,
    _: Operator,
    Path(id): Path<Uuid>,
) -> Result<Json<AdminPlayerStanding>, Problem> {
    let player = players::find(&app, id).await?.into();
    // Asking matchmaking for the tickets counts as seeing their owner, for one more minute.
    Ok(Json(AdminPlayerStanding { player, standing: wallet::standing(&app, id).await? }))
}

/// Read a player's statement
///
/// A deleted player's can still be read.
#[utoipa::path(get, path = "/v1/admin/players/{id}/statement", tag = "Admin", params(("id" = Uuid, Path), StatementQuery),
    responses((status = 200, description = "A page of the statement", body = Statement)))]
async fn admin_get_statement(
    State(app): State<App>,
    _: Operator,
    Path(id): Path<Uuid>,
    Query(query): Query<StatementQuery>,
) -> Result<Json<Statement>, Problem> {
    wallet::statement(&app, id, query).await.map(Json)
}

/// Grant or take fish
///
/// After a 503 the grant may be written down, and is then made when the ledger is back. So send an
/// `Idempotency-Key`, and retry with it.
#[utoipa::path(post, path = "/v1/admin/players/{id}/grants", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = NewGrant, responses((status = 200, description = "The new balance", body = Granted)))]
async fn admin_grant_fish(
    State(app): State<App>,
    Operator(by): Operator,
    RequestId(id): RequestId,
    Path(player): Path<Uuid>,
    Body(NewGrant { amount, reason }): Body<NewGrant>,
) -> Result<Json<Granted>, Problem> {
    let reason = check_reason(&reason)?;
    if amount == 0 || !(-LARGEST_GRANT..=LARGEST_GRANT).contains(&amount) {
        return Err(
            Code::InvalidMember.because(format!("Make `amount` 1 to {LARGEST_GRANT}, or as much below 0."))
        );
    }
    let granting = async {
        players::find(&app, player).await?;
        let grant = Grant { id, player, amount, reason: "operator".into(), note: reason.into() };
        wallet::store::promise(&app.pool, &grant).await?;
        Ok(grants::deliver(&app, grant).await??)
    };
    logged(&app, Act { id, by, name: "grant", target: player, amount: Some(amount), reason }, granting)
        .await?;
    Ok(Json(Granted { balance: wallet::wallet(&app, player).await?.balance }))
}

/// Ban a player
///
/// Their tokens and streams stop within five seconds, and they leave the leaderboards. The house plays
/// out their matches when their clocks run down.
#[utoipa::path(put, path = "/v1/admin/players/{id}/ban", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = OperatorReason, responses((status = 204, description = "Banned")))]
async fn admin_ban_player(
    State(app): State<App>,
    Operator(by): Operator,
    Path(target): Path<Uuid>,
    Body(OperatorReason { reason }): Body<OperatorReason>,
) -> Result<StatusCode, Problem> {
    let reason = check_reason(&reason)?;
    let act = Act { id: Uuid::now_v7(), by, name: "ban", target, amount: None, reason };
    logged(&app, act, set_ban(&app, target, Some(reason))).await
}

/// Lift a ban
///
/// The player's tokens work again.
#[utoipa::path(delete, path = "/v1/admin/players/{id}/ban", tag = "Admin", params(("id" = Uuid, Path)),
    responses((status = 204, description = "Not banned")))]
async fn admin_unban_player(
    State(app): State<App>,
    Operator(by): Operator,
    Path(target): Path<Uuid>,
) -> Result<StatusCode, Problem> {
    let act = Act { id: Uuid::now_v7(), by, name: "unban", target, amount: None, reason: "" };
    logged(&app, act, set_ban(&app, target, None)).await
}

async fn set_ban(app: &App, player: Uuid, reason: Option<&str>) -> Result<StatusCode, Problem> {
    if !store::set_ban(&app.pool, player, reason).await? {
        return Err(Code::PlayerNotFound.into());
    }
    app.sessions.refresh(player).await;
    Ok(StatusCode::NO_CONTENT)
}
