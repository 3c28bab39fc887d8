//! `/v1/admin/players`.

use axum::{Extension, Json, response::NoContent};
use http::{HeaderMap, StatusCode};
use mansfield_api::{
    admin::{AdminPlayerStanding, AdminPlayers, Granted, NewGrant, SearchQuery},
    partners::{NewLink, NewPlayer, SignInLink},
    players::Player,
    staff::RoleChange,
    wallet::{Statement, StatementQuery},
};
use uuid::Uuid;

use crate::{
    error::Result,
    http::{Body, Created, Path, Query},
    idempotency::Attempt,
    players,
    routes::{
        app::App,
        callers::{Moderator, Operator, Partner},
        idempotency::Unrecorded,
    },
    wallet,
};

/// Find players
///
/// For moderators.
#[utoipa::path(get, path = "/v1/admin/players", tag = "Admin", params(SearchQuery),
    responses((status = 200, description = "The first 50 by name", body = AdminPlayers)))]
pub async fn admin_find_players(
    app: App,
    _: Moderator,
    Query(query): Query<SearchQuery>,
) -> Result<Json<AdminPlayers>> {
    Ok(Json(AdminPlayers { items: players::search(&app.pool, query).await? }))
}

/// Look at a player
///
/// For moderators.
#[utoipa::path(get, path = "/v1/admin/players/{id}", tag = "Admin", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The player, their fish and their rooms", body = AdminPlayerStanding)))]
pub async fn admin_get_player(
    app: App,
    _: Moderator,
    Path(id): Path<Uuid>,
) -> Result<Json<AdminPlayerStanding>> {
    let player = players::in_full(&app.pool, id).await?;
    Ok(Json(AdminPlayerStanding { player, standing: app.standings.of(id, &[]).await? }))
}

/// Read a player's statement
///
/// For moderators. An erased player's can still be read.
#[utoipa::path(get, path = "/v1/admin/players/{id}/statement", tag = "Admin", params(("id" = Uuid, Path), StatementQuery),
    responses((status = 200, description = "A page of the statement", body = Statement)))]
pub async fn admin_get_statement(
    app: App,
    _: Moderator,
    Path(id): Path<Uuid>,
    Query(query): Query<StatementQuery>,
) -> Result<Json<Statement>> {
    wallet::statement(&app.pool, &app.ledger, id, query).await.map(Json)
}

/// Grant or take fish
///
/// For partners, of their own players and within their cap. After a 503 the grant may be written down,
/// and is then made when the ledger is back. So send an
/// `Idempotency-Key`, and retry with it.
#[utoipa::path(post, path = "/v1/admin/players/{id}/grants", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = NewGrant, responses((status = 200, description = "The new balance", body = Granted)))]
pub async fn admin_grant_fish(
    app: App,
    Partner(by): Partner,
    attempt: Attempt,
    Path(player): Path<Uuid>,
    Body(grant): Body<NewGrant>,
) -> Result<Json<Granted>> {
    app.partners.grant(attempt, by, player, grant).await.map(Json)
}

/// Make a player
///
/// For partners, even when registration is closed. The player is given a welcome of fish, within the partner's cap. The same
/// `external_id` always gives that partner the same player.
#[utoipa::path(post, path = "/v1/admin/players", tag = "Admin", request_body = NewPlayer,
    responses((status = 201, description = "A new player", body = Player),
        (status = 200, description = "The player who has that `external_id`", body = Player)))]
pub async fn admin_make_player(
    app: App,
    Partner(by): Partner,
    attempt: Attempt,
    Body(player): Body<NewPlayer>,
) -> Result<(StatusCode, Json<Player>)> {
    let (is_new, player) = app.partners.make_player(attempt, by, player).await?;
    Ok((if is_new { StatusCode::CREATED } else { StatusCode::OK }, Json(player)))
}

/// Make a sign-in link
///
/// For partners, of their own players. It works once, for an hour, and only while its maker could make it again.
#[utoipa::path(post, path = "/v1/admin/players/{id}/links", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = NewLink, responses((status = 201, description = "The link", body = SignInLink)))]
pub async fn admin_make_link(
    app: App,
    Partner(by): Partner,
    attempt: Attempt,
    Path(player): Path<Uuid>,
    headers: HeaderMap,
    Body(link): Body<NewLink>,
) -> Result<(Extension<Unrecorded>, Created<SignInLink>)> {
    let link = app.partners.make_link(attempt, by, player, link, &app.address_of_site(&headers)).await?;
    Ok((Extension(Unrecorded), Created(link)))
}

/// Give or take away a role
///
/// It has effect on every gateway within five seconds. Any change ends the `admin` scope of the player's keys, and
/// removes their webhook.
#[utoipa::path(put, path = "/v1/admin/players/{id}/role", tag = "Admin", params(("id" = Uuid, Path)),
    request_body = RoleChange, responses((status = 204, description = "The player holds that role, or none")))]
pub async fn admin_set_role(
    app: App,
    Operator(by): Operator,
    attempt: Attempt,
    Path(player): Path<Uuid>,
    Body(RoleChange { role }): Body<RoleChange>,
) -> Result<NoContent> {
    app.admin.set_role(attempt, by, player, role).await.and(Ok(NoContent))
}

/// Erase a player
///
/// As `DELETE /v1/me` does, whatever they have under way: the house plays out their matches.
#[utoipa::path(delete, path = "/v1/admin/players/{id}", tag = "Admin", params(("id" = Uuid, Path)),
    responses((status = 204, description = "The player is gone, and their name is on its way out of every room")))]
pub async fn admin_erase_player(
    app: App,
    Operator(by): Operator,
    attempt: Attempt,
    Path(player): Path<Uuid>,
) -> Result<NoContent> {
    app.admin.erase(attempt, by, player).await.and(Ok(NoContent))
}
