//! A player's fish: how things stand, the statement and the daily top-up.

use axum::{Json, extract::State};
use mansfield_proto::{
    engine::ListRoomsRequest,
    ledger::{
        GetStatementRequest, GetWalletRequest, GetWalletResponse, ledger_service_client::LedgerServiceClient,
    },
};
use mansfield_runtime::engines;
use serde::{Deserialize, Serialize};
use time::{Duration, OffsetDateTime};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use self::grants::Grant;
use crate::{
    app::App,
    http::{Query, RequestId},
    identity::{self, Caller, Player, Playing},
    problem::{Code, Problem},
    tickets,
    wire::{Time, present},
};

pub mod grants;
pub mod store;

const TOP_UP_INTERVAL: Duration = Duration::DAY;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_me)).routes(routes!(get_statement)).routes(routes!(top_up))
}

#[derive(Serialize, ToSchema)]
pub struct Standing {
    /// Fish to spend.
    pub balance: i64,
    /// Fish at tables or in queues.
    pub held: i64,
    /// Unfinished rooms.
    pub rooms: Vec<String>,
    /// Waiting tickets.
    pub tickets: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct Me {
    #[serde(flatten)]
    player: Player,
    #[serde(flatten)]
    standing: Standing,
    can_top_up: bool,
    /// Null unless there was a top-up in the last 24 hours.
    #[schema(required)]
    next_top_up_at: Option<Time>,
    created_at: Time,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct StatementQuery {
    /// The `next` of the page before.
    after: Option<String>,
    /// Lines on a page.
    limit: Option<u32>,
    /// Also list buy-ins held and returned, which win and lose nothing.
    holds: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Statement {
    items: Vec<StatementLine>,
    #[schema(required)]
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct StatementLine {
    /// Won or lost. A whole statement adds up to `balance` plus `held`.
    amount: i64,
    /// `welcome`, `top_up`, `operator`, or a game's own word, such as `ante`, `pot`, `stake` or `lurch`.
    reason: String,
    #[schema(required)]
    room: Option<String>,
    at: Time,
    /// The operator's reason for a grant.
    #[schema(required)]
    note: Option<String>,
    /// On a buy-in's line: the fish set aside, negative when they return.
    held: i64,
}

#[derive(Serialize, ToSchema)]
struct TopUp {
    amount: i64,
    balance: i64,
}

pub async fn wallet(app: &App, player: Uuid) -> Result<GetWalletResponse, Problem> {
    let request = || GetWalletRequest { player: player.to_string() };
    Ok(app.ledger.call(|wire| async { LedgerServiceClient::new(wire).get_wallet(request()).await }).await?)
}

/// While matchmaking is away a player is shown no tickets, rather than no fish either.
pub async fn standing(app: &App, player: Uuid) -> Result<Standing, Problem> {
    let request =
        || ListRoomsRequest { player: player.to_string(), hidden: true, limit: 200, ..Default::default() };
    let rooms = app.engines.any.call(|wire| async { engines::client(wire).list_rooms(request()).await });
    let (wallet, rooms, tickets) = tokio::join!(wallet(app, player), rooms, tickets::waiting(app, player));
    let GetWalletResponse { balance, held } = wallet?;
    let rooms = rooms?.rooms.into_iter().map(|room| room.id).collect();
    let tickets = tickets.unwrap_or_default().into_iter().map(|ticket| ticket.id).collect();
    Ok(Standing { balance, held, rooms, tickets })
}

pub async fn statement(app: &App, player: Uuid, query: StatementQuery) -> Result<Statement, Problem> {
    let request = &GetStatementRequest {
        player: player.to_string(),
        after: query.after.unwrap_or_default(),
        limit: query.limit.unwrap_or_default(),
        holds: query.holds.unwrap_or_default(),
    };
    let page =
        app.ledger.call(|wire| async { LedgerServiceClient::new(wire).get_statement(request.clone()).await });
    let page = page.await?;
    Problem::unless(page.refusal)?;
    let items = page.lines.into_iter().map(|line| StatementLine {
        amount: line.amount,
        reason: line.reason,
        room: present(line.room),
        at: Time::from_ms(line.at),
        note: present(line.note),
        held: line.held,
    });
    Ok(Statement { items: items.collect(), next: present(page.next) })
}

/// Who am I
///
/// The caller, their fish, and what they have not finished.
#[utoipa::path(get, path = "/v1/me", tag = "Me", responses((status = 200, description = "The caller", body = Me)))]
async fn get_me(State(app): State<App>, caller: Caller) -> Result<Json<Me>, Problem> {
    let (me, standing) = tokio::join!(identity::store::find(&app.pool, caller.id), standing(&app, caller.id));
    let (me, standing) = (me?.ok_or(Code::InvalidToken)?, standing?);
    let next_top_up_at =
        me.topped_up_at.map(|at| at + TOP_UP_INTERVAL).filter(|at| *at > OffsetDateTime::now_utc()).map(Time);
    let can_top_up = next_top_up_at.is_none() && check_need(&app, standing.balance + standing.held).is_ok();
    Ok(Json(Me { player: me.player, standing, can_top_up, next_top_up_at, created_at: Time(me.created_at) }))
}

/// My statement
///
/// Every fish won or lost, newest first.
#[utoipa::path(get, path = "/v1/me/statement", tag = "Me", params(StatementQuery),
    responses((status = 200, description = "A page of the statement", body = Statement)))]
async fn get_statement(
    State(app): State<App>,
    caller: Caller,
    Query(query): Query<StatementQuery>,
) -> Result<Json<Statement>, Problem> {
    statement(&app, caller.id, query).await.map(Json)
}

/// Ask for a top-up
///
/// For a player who has run out of fish, once in 24 hours. `GET /v1/settings` gives the amounts.
#[utoipa::path(post, path = "/v1/me/top-up", tag = "Me",
    responses((status = 200, description = "The fish are in the wallet", body = TopUp)))]
async fn top_up(
    State(app): State<App>,
    caller: Playing,
    RequestId(id): RequestId,
) -> Result<Json<TopUp>, Problem> {
    let amount = app.settings.top_up;
    let owed = store::owed(&app.pool, caller.id).await?;
    let GetWalletResponse { balance, held } = wallet(&app, caller.id).await?;
    check_need(&app, balance + held + owed)?;
    let grant = Grant { id, player: caller.id, amount, reason: "top_up".into(), note: String::new() };
    if !store::promise_top_up(&app.pool, &grant, TOP_UP_INTERVAL).await? {
        return Err(Code::TopUpTooSoon.into());
    }
    grants::deliver(&app, grant).await??;
    Ok(Json(TopUp { amount, balance: balance + amount }))
}

fn check_need(app: &App, fish: i64) -> Result<(), Problem> {
    let below = app.settings.top_up_below;
    match app.settings.top_up {
        0 => Err(Code::TopUpOff.into()),
        _ if fish < below => Ok(()),
        _ => {
            Err(Code::TopUpNotNeeded
                .because(format!("A top-up is for a player with fewer than {below} fish.")))
        }
    }
}
