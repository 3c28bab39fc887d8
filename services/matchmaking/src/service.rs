//! Matchmaking's gRPC service.

use std::time::Duration;

use mansfield_api::Code;
use mansfield_proto::{
    common::Refusal,
    matchmaking::{self as wire, matchmaking_service_server::MatchmakingService, *},
};
use mansfield_runtime::{
    clients::many,
    clock,
    database::{Pool, unavailable},
};
use tonic::{Request, Response, Status};
use uuid::Uuid;

use crate::{
    asker::{Asker, refusal},
    clubs,
    failure::Failure,
    store::{bulletins, lists, privacy, ratings, tickets, to_json, tournament_lists},
    ticket::{self, Ticket, id},
    tickets::Tickets,
    tournaments::Tournaments,
};

const USUAL_LEADERS: u32 = 50;
const MOST_LEADERS: u32 = 200;
const RATINGS_IN_A_PAGE: u32 = 1_000;
const MOST_IDS: usize = 10_000;

type Answer<Message> = Result<Response<Message>, Status>;

pub struct Service {
    pub pool: Pool,
    pub tickets: Tickets,
    pub tournaments: Tournaments,
    pub ticket_life: Duration,
    pub enough_opponents: u8,
}

#[tonic::async_trait]
impl MatchmakingService for Service {
    async fn create_ticket(&self, request: Request<CreateTicketRequest>) -> Answer<CreateTicketResponse> {
        let created = async { self.tickets.create(Ticket::check(request.into_inner())?).await };
        let (ticket, refusal) = either(created.await)?;
        Ok(Response::new(CreateTicketResponse { ticket, refusal }))
    }

    async fn get_ticket(&self, request: Request<GetTicketRequest>) -> Answer<GetTicketResponse> {
        let (request, player) = (request.get_ref(), player(&request.get_ref().player)?);
        tickets::see(&self.pool, player).await.map_err(unavailable)?;
        let (ticket, refusal) =
            either(async { self.tickets.find(id("id", &request.id)?, player).await }.await)?;
        Ok(Response::new(GetTicketResponse { ticket, refusal }))
    }

    async fn cancel_ticket(&self, request: Request<CancelTicketRequest>) -> Answer<CancelTicketResponse> {
        let (request, player) = (request.get_ref(), player(&request.get_ref().player)?);
        let (ticket, refusal) =
            either(async { self.tickets.cancel(id("id", &request.id)?, player).await }.await)?;
        Ok(Response::new(CancelTicketResponse { ticket, refusal }))
    }

    async fn list_tickets(&self, request: Request<ListTicketsRequest>) -> Answer<ListTicketsResponse> {
        let (since, player) = (request.get_ref().ended_since, player(&request.get_ref().player)?);
        let found = tickets::of(&self.pool, player, since.map(clock::from_ms)).await.map_err(unavailable)?;
        // Most who ask have no ticket, and so cost one statement.
        if !found.is_empty() {
            tickets::see(&self.pool, player).await.map_err(unavailable)?;
        }
        Ok(Response::new(ListTicketsResponse { tickets: found.into_iter().map(Into::into).collect() }))
    }

    async fn see_players(&self, request: Request<SeePlayersRequest>) -> Answer<SeePlayersResponse> {
        let (players, since) = many::read(&request.get_ref().players)?;
        let news = tickets::see_all(&self.pool, &players, &since, self.ticket_life / 6).await;
        Ok(Response::new(SeePlayersResponse { news: news.map_err(unavailable)? }))
    }

    async fn set_avoided(&self, request: Request<SetAvoidedRequest>) -> Answer<SetAvoidedResponse> {
        let request = request.get_ref();
        let avoided = ticket::avoided(&request.avoided).map_err(|it| Status::invalid_argument(it.detail))?;
        tickets::set_avoided(&self.pool, player(&request.player)?, &avoided).await.map_err(unavailable)?;
        Ok(Response::new(SetAvoidedResponse {}))
    }

    async fn list_queues(&self, _: Request<ListQueuesRequest>) -> Answer<ListQueuesResponse> {
        let queues = lists::queues(&self.pool).await.map_err(unavailable)?;
        Ok(Response::new(ListQueuesResponse { queues }))
    }

    async fn list_purses(&self, _: Request<ListPursesRequest>) -> Answer<ListPursesResponse> {
        lists::list_purses(&self.pool).await.map(Response::new).map_err(unavailable)
    }

    async fn get_ratings(&self, request: Request<GetRatingsRequest>) -> Answer<GetRatingsResponse> {
        let ratings =
            ratings::of(&self.pool, player(&request.get_ref().player)?).await.map_err(unavailable)?;
        Ok(Response::new(GetRatingsResponse { ratings }))
    }

    async fn list_leaders(&self, request: Request<ListLeadersRequest>) -> Answer<ListLeadersResponse> {
        let ListLeadersRequest { game, limit } = request.into_inner();
        let game =
            mansfield_games::find(&game).map_err(|refusal| Status::invalid_argument(refusal.detail))?;
        let limit = if limit == 0 { USUAL_LEADERS } else { limit.min(MOST_LEADERS) };
        let ratings = ratings::leaders(&self.pool, game.name(), limit, self.enough_opponents)
            .await
            .map_err(unavailable)?;
        Ok(Response::new(ListLeadersResponse { ratings }))
    }

    async fn set_listed(&self, request: Request<SetListedRequest>) -> Answer<SetListedResponse> {
        let request = request.into_inner();
        ratings::set_listed(&self.pool, player(&request.player)?, request.listed)
            .await
            .map_err(unavailable)?;
        Ok(Response::new(SetListedResponse {}))
    }

    async fn list_unlisted(&self, request: Request<ListUnlistedRequest>) -> Answer<ListUnlistedResponse> {
        let after = &request.get_ref().after;
        let after = if after.is_empty() { Uuid::nil() } else { player(after)? };
        let (players, last) =
            ratings::unlisted(&self.pool, after, RATINGS_IN_A_PAGE).await.map_err(unavailable)?;
        let (players, next) = (players.into_iter().map(String::from).collect(), last.map(String::from));
        Ok(Response::new(ListUnlistedResponse { players, next: next.unwrap_or_default() }))
    }

    async fn forget_players(&self, request: Request<ForgetPlayersRequest>) -> Answer<ForgetPlayersResponse> {
        let named = &request.get_ref().players;
        if named.len() > RATINGS_IN_A_PAGE as usize {
            return Err(Status::invalid_argument(format!(
                "a call takes at most {RATINGS_IN_A_PAGE} players"
            )));
        }
        let players: Vec<_> = named.iter().map(|id| player(id)).collect::<Result<_, _>>()?;
        ratings::forget(&self.pool, &players).await.map_err(unavailable)?;
        self.tournaments.forget_players(&players).await?;
        Ok(Response::new(ForgetPlayersResponse {}))
    }

    async fn act_on_tournament(
        &self,
        request: Request<ActOnTournamentRequest>,
    ) -> Answer<ActOnTournamentResponse> {
        let ActOnTournamentRequest { id, caller, invite, kind } = request.into_inner();
        let obeying = async {
            let kind = kind.ok_or_else(|| refusal(Code::BadCommand))?;
            self.tournaments.obey(&id, &Asker::new(caller, &invite)?, kind).await
        };
        Ok(Response::new(match obeying.await {
            Ok(response) => response,
            Err(failure) => {
                ActOnTournamentResponse { refusal: failure.into_refusal()?, ..Default::default() }
            }
        }))
    }

    async fn get_versions(&self, request: Request<GetVersionsRequest>) -> Answer<GetVersionsResponse> {
        let versions = tournament_lists::versions(&self.pool, &ids(&request.get_ref().tournaments)).await;
        Ok(Response::new(GetVersionsResponse { versions: versions.map_err(unavailable)? }))
    }

    async fn act_on_club(&self, request: Request<ActOnClubRequest>) -> Answer<ActOnClubResponse> {
        let ActOnClubRequest { id: club, caller, invite, kind } = request.into_inner();
        let obeying = async {
            let (asker, kind) =
                (Asker::new(caller, &invite)?, kind.ok_or_else(|| refusal(Code::BadCommand))?);
            if asker.id.is_none() && matches!(kind, act_on_club_request::Kind::Close(_)) {
                self.tournaments.cancel_all_of(id("id", &club)?, &asker).await?;
            }
            clubs::obey(&self.pool, &club, &asker, kind).await
        };
        Ok(Response::new(match obeying.await {
            Ok(response) => response,
            Err(failure) => ActOnClubResponse { refusal: failure.into_refusal()?, ..Default::default() },
        }))
    }

    async fn update_player(&self, request: Request<UpdatePlayerRequest>) -> Answer<UpdatePlayerResponse> {
        let UpdatePlayerRequest { player: named, banned } = request.into_inner();
        let named = named.unwrap_or_default();
        self.tournaments.update_player(player(&named.id)?, &named, banned).await?;
        Ok(Response::new(UpdatePlayerResponse {}))
    }

    async fn export_player(&self, request: Request<ExportPlayerRequest>) -> Answer<ExportPlayerResponse> {
        let kept =
            privacy::export(&self.pool, player(&request.get_ref().player)?).await.map_err(unavailable)?;
        Ok(Response::new(ExportPlayerResponse { json: to_json(&kept).into() }))
    }

    async fn claim_bulletins(
        &self,
        request: Request<ClaimBulletinsRequest>,
    ) -> Answer<ClaimBulletinsResponse> {
        let bulletins = bulletins::claim(&self.pool, request.get_ref().limit).await.map_err(unavailable)?;
        Ok(Response::new(ClaimBulletinsResponse { bulletins }))
    }

    async fn acknowledge_bulletins(
        &self,
        request: Request<AcknowledgeBulletinsRequest>,
    ) -> Answer<AcknowledgeBulletinsResponse> {
        bulletins::acknowledge(&self.pool, &ids(&request.get_ref().ids)).await.map_err(unavailable)?;
        Ok(Response::new(AcknowledgeBulletinsResponse {}))
    }
}

fn either(outcome: Result<Ticket, Failure>) -> Result<(Option<wire::Ticket>, Option<Refusal>), Status> {
    match outcome {
        Ok(ticket) => Ok((Some(ticket.into()), None)),
        Err(failure) => Ok((None, failure.into_refusal()?)),
    }
}

fn player(text: &str) -> Result<Uuid, Status> {
    ticket::id("player", text).map_err(|refusal| Status::invalid_argument(refusal.detail))
}

/// What is not an id names nothing.
fn ids(texts: &[String]) -> Vec<Uuid> {
    texts.iter().take(MOST_IDS).filter_map(|text| text.parse().ok()).collect()
}
