//! The gRPC face of the engine. It only translates.

use std::sync::Arc;

use futures_util::{StreamExt, stream::BoxStream};
use mansfield_api::{Code, rooms::RoomStatus};
use mansfield_proto::{
    SHARDS,
    engine::{
        self as wire, AcknowledgeFactsRequest, AcknowledgeFactsResponse, ActRequest, ActResponse,
        ClaimFactsRequest, ClaimFactsResponse, GetDayRequest, GetDayResponse, GetShardMapRequest,
        GetShardMapResponse, GetSummariesRequest, GetSummariesResponse, LinkRequest, LinkResponse,
        ListMentionsRequest, ListMentionsResponse, ListPursesRequest, ListPursesResponse, ListRecordsRequest,
        ListRecordsResponse, ListRoomsRequest, ListRoomsResponse, ListSeatsRequest, ListSeatsResponse,
        ListUnsentRequest, ListUnsentResponse,
        engine_service_server::{EngineService, EngineServiceServer},
    },
};
use mansfield_runtime::{
    clients::many,
    clock,
    database::unavailable,
    paging::{LARGEST_PAGE, page_size},
};
use tokio_util::sync::CancellationToken;
use tonic::{Request, Response, Status, Streaming, service::Routes};
use uuid::Uuid;

use crate::{
    error::{Error, id_of},
    link,
    records::Records,
    rooms::{self, Rooms},
    shards::Shards,
    store::{Search, Store},
};

struct Service {
    rooms: Arc<Rooms>,
    shards: Arc<Shards>,
    store: Store,
    records: Records,
    /// Cancelled once the shards are handed back, to end the links.
    stopped: CancellationToken,
}

pub fn routes(
    rooms: Arc<Rooms>,
    shards: Arc<Shards>,
    store: Store,
    records: Records,
    stopped: CancellationToken,
) -> Routes {
    let service = EngineServiceServer::new(Service { rooms, shards, store, records, stopped });
    Routes::new(service.max_decoding_message_size(mansfield_runtime::grpc::LARGEST_MESSAGE_BYTES))
}

type Answer<Message> = Result<Response<Message>, Status>;

#[tonic::async_trait]
impl EngineService for Service {
    type LinkStream = BoxStream<'static, Result<LinkResponse, Status>>;

    async fn act(&self, request: Request<ActRequest>) -> Answer<ActResponse> {
        let (rooms, command) = (self.rooms.clone(), request.into_inner().command.unwrap_or_default());
        let obeyed = tokio::spawn(async move {
            let _permit = rooms.admit()?;
            rooms::obey(&rooms, command.into(), None).await
        });
        Ok(Response::new(match obeyed.await.map_err(|_| Status::unavailable("the engine is stopping"))? {
            Ok(json) => ActResponse { json: json.into(), refusal: None },
            Err(error) => ActResponse { refusal: Some(error.into()), ..ActResponse::default() },
        }))
    }

    async fn link(&self, request: Request<Streaming<LinkRequest>>) -> Answer<Self::LinkStream> {
        Ok(Response::new(
            link::open(self.rooms.clone(), request.into_inner(), self.stopped.child_token()).boxed(),
        ))
    }

    async fn get_shard_map(&self, _: Request<GetShardMapRequest>) -> Answer<GetShardMapResponse> {
        let leases = self.store.leases().await;
        // Asked every second by every gateway, so an outage is left to the lease's own log line.
        let leases = leases.map_err(|_| Status::unavailable("the database did not answer"))?;
        let mut shards = vec![wire::Shard::default(); SHARDS];
        for lease in &leases {
            for (number, epoch) in lease.shards() {
                shards[usize::from(number)] = wire::Shard { owner_url: lease.url.clone(), epoch };
            }
        }
        if shards.iter().any(|shard| shard.owner_url.is_empty()) {
            self.shards.hurry();
        }
        let engines = leases.into_iter().map(|lease| wire::Engine {
            id: lease.id.to_string(),
            shards: lease.shards().len() as u32,
            url: lease.url.clone(),
            live_rooms: lease.live_rooms as u32,
        });
        Ok(Response::new(GetShardMapResponse { shards, engines: engines.collect() }))
    }

    async fn list_rooms(&self, request: Request<ListRoomsRequest>) -> Answer<ListRoomsResponse> {
        let wants_unseated = request.get_ref().unseated;
        let mut search = match search(request.into_inner()) {
            Ok(search) => search,
            Err(error) => {
                return Ok(Response::new(ListRoomsResponse {
                    refusal: Some(error.into()),
                    ..Default::default()
                }));
            }
        };
        let page = search.limit as usize;
        search.limit += 1;
        let mut rooms = self.store.rooms(&search).await.map_err(unavailable)?;
        let more = rooms.len() > page;
        rooms.truncate(page);
        let next = rooms.last().filter(|_| more).map(|room| room.id.clone()).unwrap_or_default();
        let unseated = match search.player.filter(|_| wants_unseated) {
            Some(player) => self.store.unseated(&[player]).await.map_err(unavailable)?.concat(),
            None => Vec::new(),
        };
        Ok(Response::new(ListRoomsResponse { rooms, next, unseated, refusal: None }))
    }

    async fn get_summaries(&self, request: Request<GetSummariesRequest>) -> Answer<GetSummariesResponse> {
        let asked = request.get_ref().rooms.iter().take(LARGEST_PAGE as usize);
        let ids = Vec::from_iter(asked.filter_map(|room| Uuid::try_parse(room).ok()));
        Ok(Response::new(GetSummariesResponse {
            rooms: self.store.summaries(&ids).await.map_err(unavailable)?,
        }))
    }

    async fn list_records(&self, request: Request<ListRecordsRequest>) -> Answer<ListRecordsResponse> {
        let refused =
            |error: Error| ListRecordsResponse { refusal: Some(error.into()), ..Default::default() };
        Ok(Response::new(self.records.page(request.into_inner()).await.unwrap_or_else(refused)))
    }

    async fn list_seats(&self, request: Request<ListSeatsRequest>) -> Answer<ListSeatsResponse> {
        let (players, since) = many::read(&request.get_ref().players)?;
        let seats = self.store.seats(&players, &since).await.map_err(unavailable)?;
        Ok(Response::new(ListSeatsResponse { seats }))
    }

    async fn list_mentions(&self, request: Request<ListMentionsRequest>) -> Answer<ListMentionsResponse> {
        let ListMentionsRequest { player, after, limit } = request.into_inner();
        let read = |id: &str| Uuid::try_parse(id).map_err(|_| Status::invalid_argument("that is not an id"));
        let (player, after) = (read(&player)?, if after.is_empty() { Uuid::nil() } else { read(&after)? });
        let rooms =
            self.store.mentions(player, after, limit.clamp(1, LARGEST_PAGE)).await.map_err(unavailable)?;
        let rooms = rooms.ok_or_else(|| Status::failed_precondition("old logs are still being indexed"))?;
        Ok(Response::new(ListMentionsResponse { rooms }))
    }

    async fn list_purses(&self, _: Request<ListPursesRequest>) -> Answer<ListPursesResponse> {
        self.store.purses().await.map(Response::new).map_err(unavailable)
    }

    async fn list_unsent(&self, _: Request<ListUnsentRequest>) -> Answer<ListUnsentResponse> {
        let rooms = self.store.unsent(LARGEST_PAGE).await.map_err(unavailable)?;
        Ok(Response::new(ListUnsentResponse { rooms }))
    }

    async fn get_day(&self, request: Request<GetDayRequest>) -> Answer<GetDayResponse> {
        let asked = Some(request.into_inner().day).filter(|day| !day.is_empty());
        let day = self.rooms.days().describe(asked, clock::now_ms()).await;
        day.map(Response::new).map_err(|_| Status::unavailable("the day could not be read or drawn"))
    }

    async fn claim_facts(&self, request: Request<ClaimFactsRequest>) -> Answer<ClaimFactsResponse> {
        let request = request.into_inner();
        let facts = self.store.claim_facts(request.consumer(), request.limit).await;
        Ok(Response::new(ClaimFactsResponse { facts: facts.map_err(unavailable)? }))
    }

    async fn acknowledge_facts(
        &self,
        request: Request<AcknowledgeFactsRequest>,
    ) -> Answer<AcknowledgeFactsResponse> {
        let request = request.into_inner();
        self.store.acknowledge_facts(request.consumer(), &request.ids).await.map_err(unavailable)?;
        Ok(Response::new(AcknowledgeFactsResponse {}))
    }
}

fn search(request: ListRoomsRequest) -> Result<Search, Error> {
    if request.limit > LARGEST_PAGE {
        return Err(Error::new(Code::BadLimit, format!("`limit` may be at most {LARGEST_PAGE}.")));
    }
    let forged = || Error::new(Code::BadCursor, "`after` must be the `next` of the page before.");
    let mut statuses: Vec<_> = request.statuses().map(word_for).collect();
    statuses.sort_unstable();
    statuses.dedup();
    let given = |text: &'_ String| !text.is_empty();
    let game = given(&request.game).then(|| mansfield_games::find(&request.game)).transpose()?;
    let player = given(&request.player).then(|| id_of("player", &request.player)).transpose()?;
    Ok(Search {
        game: game.map(|rules| rules.name()),
        statuses: if statuses.is_empty() { vec!["waiting", "playing"] } else { statuses },
        player,
        hidden: request.hidden,
        ended_since: player.and(request.ended_since).map(clock::from_ms),
        before: if given(&request.after) {
            Uuid::try_parse(&request.after).map_err(|_| forged())?
        } else {
            Uuid::max()
        },
        limit: page_size(Some(request.limit)),
    })
}

fn word_for(status: wire::RoomStatus) -> &'static str {
    RoomStatus::as_str(match status {
        wire::RoomStatus::Unspecified | wire::RoomStatus::Waiting => RoomStatus::Waiting,
        wire::RoomStatus::Playing => RoomStatus::Playing,
        wire::RoomStatus::Finished => RoomStatus::Finished,
        wire::RoomStatus::Void => RoomStatus::Void,
    })
}
