//! Queueing for a table.

use axum::{Json, extract::State};
use http::StatusCode;
use mansfield_proto::{
    common::Refusal,
    matchmaking::{
        self, CancelTicketRequest, CreateTicketRequest, GetTicketRequest, ListQueuesRequest,
        ListTicketsRequest, matchmaking_service_client::MatchmakingServiceClient as Client,
    },
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use crate::{
    app::App,
    games::GameOptions,
    http::{Body, Path, RequestId},
    identity::{Caller, Playing},
    problem::Problem,
    wire::{Time, present, raw},
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_ticket, list_tickets))
        .routes(routes!(get_ticket, cancel_ticket))
        .routes(routes!(list_queues))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"game": "cassino", "seats": 2, "stake": 10, "bots_after_seconds": 20})))]
struct NewTicket {
    game: String,
    seats: u32,
    stake: i64,
    #[schema(value_type = Option<GameOptions>)]
    options: Option<Box<RawValue>>,
    /// Two players whose tickets name each other are seated as partners.
    partner: Option<Uuid>,
    /// After this wait the house fills the seats that are left.
    bots_after_seconds: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct Ticket {
    id: String,
    status: TicketStatus,
    /// Once it is matched.
    #[schema(required)]
    room: Option<String>,
    game: String,
    seats: u32,
    stake: i64,
    #[schema(value_type = GameOptions)]
    options: Box<RawValue>,
    buy_in: i64,
    #[schema(required)]
    partner: Option<String>,
    #[schema(required)]
    bots_after_seconds: Option<u32>,
    created_at: Time,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum TicketStatus {
    Waiting,
    Matched,
    Cancelled,
    Expired,
}

#[derive(Serialize, ToSchema)]
struct Tickets {
    items: Vec<Ticket>,
}

#[derive(Serialize, ToSchema)]
pub struct Queues {
    items: Vec<Queue>,
}

#[derive(Serialize, ToSchema)]
struct Queue {
    game: String,
    seats: u32,
    stake: i64,
    #[schema(value_type = GameOptions)]
    options: Box<RawValue>,
    waiting: u32,
    oldest_at: Time,
}

impl From<matchmaking::Ticket> for Ticket {
    fn from(ticket: matchmaking::Ticket) -> Self {
        use matchmaking::TicketStatus as Status;
        Self {
            status: match ticket.status() {
                Status::Waiting | Status::Unspecified => TicketStatus::Waiting,
                Status::Matched => TicketStatus::Matched,
                Status::Cancelled => TicketStatus::Cancelled,
                Status::Expired => TicketStatus::Expired,
            },
            id: ticket.id,
            room: present(ticket.room),
            game: ticket.game,
            seats: ticket.seats,
            stake: ticket.stake,
            options: raw(ticket.options_json),
            buy_in: ticket.buy_in,
            partner: present(ticket.partner),
            bots_after_seconds: ticket.bots_after_seconds,
            created_at: Time::from_ms(ticket.created_at),
        }
    }
}

fn answer(ticket: Option<matchmaking::Ticket>, refusal: Option<Refusal>) -> Result<Json<Ticket>, Problem> {
    Problem::unless(refusal)?;
    ticket.map(|ticket| Json(ticket.into())).ok_or_else(|| Problem::internal("matchmaking gave no ticket"))
}

pub async fn waiting(app: &App, player: Uuid) -> Result<Vec<matchmaking::Ticket>, Problem> {
    let request = || ListTicketsRequest { player: player.to_string(), ended_since: None };
    Ok(app.matchmaking.call(|wire| async { Client::new(wire).list_tickets(request()).await }).await?.tickets)
}

pub async fn queues(app: &App) -> Result<Queues, Problem> {
    let listed =
        app.matchmaking.call(|wire| async { Client::new(wire).list_queues(ListQueuesRequest {}).await });
    let items = listed.await?.queues.into_iter().map(|queue| Queue {
        game: queue.game,
        seats: queue.seats,
        stake: queue.stake,
        options: raw(queue.options_json),
        waiting: queue.waiting,
        oldest_at: Time::from_ms(queue.oldest_at),
    });
    Ok(Queues { items: items.collect() })
}

/// Queue for a table
///
/// Holds the buy-in. Tickets meet when game, seats, stake and options are equal. Asking again for the
/// same queue returns the waiting ticket. A ticket expires a minute after its owner was last seen, so
/// poll it or keep `/v1/me/events` open.
#[utoipa::path(post, path = "/v1/tickets", tag = "Tickets", request_body = NewTicket,
    responses((status = 201, description = "The ticket", body = Ticket)))]
async fn create_ticket(
    State(app): State<App>,
    caller: Playing,
    RequestId(id): RequestId,
    Body(ticket): Body<NewTicket>,
) -> Result<(StatusCode, Json<Ticket>), Problem> {
    app.check_stake(ticket.stake)?;
    let request = &CreateTicketRequest {
        id: id.to_string(),
        player: Some(caller.player()),
        game: ticket.game,
        seats: ticket.seats,
        stake: ticket.stake,
        options_json: ticket.options.map(|options| options.get().to_owned()),
        partner: ticket.partner.map(String::from).unwrap_or_default(),
        bots_after_seconds: ticket.bots_after_seconds,
    };
    let made =
        app.matchmaking.call(|wire| async { Client::new(wire).create_ticket(request.clone()).await }).await?;
    app.wake(caller.id);
    Ok((StatusCode::CREATED, answer(made.ticket, made.refusal)?))
}

/// My waiting tickets
#[utoipa::path(get, path = "/v1/tickets", tag = "Tickets",
    responses((status = 200, description = "The tickets", body = Tickets)))]
async fn list_tickets(State(app): State<App>, caller: Caller) -> Result<Json<Tickets>, Problem> {
    Ok(Json(Tickets { items: waiting(&app, caller.id).await?.into_iter().map(Ticket::from).collect() }))
}

/// Look at a ticket
#[utoipa::path(get, path = "/v1/tickets/{id}", tag = "Tickets", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The ticket", body = Ticket)))]
async fn get_ticket(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Uuid>,
) -> Result<Json<Ticket>, Problem> {
    let request = || GetTicketRequest { id: id.to_string(), player: caller.id.to_string() };
    let found = app.matchmaking.call(|wire| async { Client::new(wire).get_ticket(request()).await }).await?;
    answer(found.ticket, found.refusal)
}

/// Cancel a ticket
///
/// Returns the buy-in. Cancelling a matched ticket is a 409 that names the room.
#[utoipa::path(delete, path = "/v1/tickets/{id}", tag = "Tickets", params(("id" = Uuid, Path)),
    responses((status = 200, description = "The ticket, no longer waiting", body = Ticket)))]
async fn cancel_ticket(
    State(app): State<App>,
    caller: Playing,
    Path(id): Path<Uuid>,
) -> Result<Json<Ticket>, Problem> {
    let request = || CancelTicketRequest { id: id.to_string(), player: caller.id.to_string() };
    let ended =
        app.matchmaking.call(|wire| async { Client::new(wire).cancel_ticket(request()).await }).await?;
    app.wake(caller.id);
    answer(ended.ticket, ended.refusal)
}

/// Where people are waiting
#[utoipa::path(get, path = "/v1/queues", tag = "Tickets",
    responses((status = 200, description = "The queues that have a waiting ticket", body = Queues)))]
async fn list_queues(State(app): State<App>, _: Caller) -> Result<Json<Queues>, Problem> {
    queues(&app).await.map(Json)
}
