//! The gRPC face of the engine. It only translates.

use std::sync::Arc;

use futures_util::{StreamExt, stream::BoxStream};
use mansfield_proto::{
    SHARDS,
    common::Refusal,
    engine::{
        self as wire, AcknowledgeFactsRequest, AcknowledgeFactsResponse, ActRequest, ActResponse,
        ClaimFactsRequest, ClaimFactsResponse, GetShardMapRequest, GetShardMapResponse, LinkRequest,
        LinkResponse, ListPursesRequest, ListPursesResponse, ListRoomsRequest, ListRoomsResponse,
        engine_service_server::{EngineService, EngineServiceServer},
    },
};
use mansfield_runtime::{clock, database::unavailable};
use tonic::{Request, Response, Status, Streaming, service::Routes};
use uuid::Uuid;

use crate::{
    host::{Engine, Link},
    room::{opening::id_of, refused, status_word},
    store::{self, lists::Search},
};

const USUAL_PAGE: u32 = 50;
const LARGEST_PAGE: u32 = 200;

struct Service(Arc<Engine>);

pub fn routes(engine: Arc<Engine>) -> Routes {
    let service = EngineServiceServer::new(Service(engine));
    Routes::new(service.max_decoding_message_size(mansfield_runtime::grpc::LARGEST_MESSAGE_BYTES))
}

type Answer<Message> = Result<Response<Message>, Status>;

#[tonic::async_trait]
impl EngineService for Service {
    type LinkStream = BoxStream<'static, Result<LinkResponse, Status>>;

    async fn act(&self, request: Request<ActRequest>) -> Answer<ActResponse> {
        let (engine, command) = (self.0.clone(), request.into_inner().command.unwrap_or_default());
        let obeyed = tokio::spawn(async move {
            let _permit = engine.admit()?;
            engine.obey(command, None).await
        });
        Ok(Response::new(match obeyed.await.map_err(|_| Status::unavailable("the engine is stopping"))? {
            Ok(json) => ActResponse { json: json.into(), refusal: None },
            Err(refusal) => ActResponse { refusal: Some(refusal), ..ActResponse::default() },
        }))
    }

    async fn link(&self, request: Request<Streaming<LinkRequest>>) -> Answer<Self::LinkStream> {
        Ok(Response::new(Link::open(self.0.clone(), request.into_inner()).boxed()))
    }

    async fn get_shard_map(&self, _: Request<GetShardMapRequest>) -> Answer<GetShardMapResponse> {
        let tenants = store::leases::tenants(&self.0.context.pool).await;
        // Asked every second by every gateway, so an outage is left to the lease's own log line.
        let tenants = tenants.map_err(|_| Status::unavailable("the database did not answer"))?;
        let mut shards = vec![wire::Shard::default(); SHARDS];
        for tenant in &tenants {
            for (number, epoch) in &tenant.shards {
                shards[usize::from(*number)] = wire::Shard { owner_url: tenant.url.clone(), epoch: *epoch };
            }
        }
        if shards.iter().any(|shard| shard.owner_url.is_empty()) {
            self.0.tenancy.hurry();
        }
        let engines = tenants.into_iter().map(|tenant| wire::Engine {
            id: tenant.id.to_string(),
            url: tenant.url,
            shards: tenant.shards.len() as u32,
            live_rooms: tenant.live_rooms as u32,
        });
        Ok(Response::new(GetShardMapResponse { shards, engines: engines.collect() }))
    }

    async fn list_rooms(&self, request: Request<ListRoomsRequest>) -> Answer<ListRoomsResponse> {
        let mut search = match search(request.into_inner()) {
            Ok(search) => search,
            Err(refusal) => {
                return Ok(Response::new(ListRoomsResponse { refusal: Some(refusal), ..Default::default() }));
            }
        };
        let page = search.limit as usize;
        search.limit += 1;
        let mut rooms = store::lists::rooms(&self.0.context.pool, &search).await.map_err(unavailable)?;
        let more = rooms.len() > page;
        rooms.truncate(page);
        let next = rooms.last().filter(|_| more).map(|room| room.id.clone()).unwrap_or_default();
        Ok(Response::new(ListRoomsResponse { rooms, next, refusal: None }))
    }

    async fn list_purses(&self, _: Request<ListPursesRequest>) -> Answer<ListPursesResponse> {
        store::lists::list_purses(&self.0.context.pool).await.map(Response::new).map_err(unavailable)
    }

    async fn claim_facts(&self, request: Request<ClaimFactsRequest>) -> Answer<ClaimFactsResponse> {
        let request = request.into_inner();
        let facts = store::facts::claim(&self.0.context.pool, request.consumer(), request.limit).await;
        Ok(Response::new(ClaimFactsResponse { facts: facts.map_err(unavailable)? }))
    }

    async fn acknowledge_facts(
        &self,
        request: Request<AcknowledgeFactsRequest>,
    ) -> Answer<AcknowledgeFactsResponse> {
        let request = request.into_inner();
        store::facts::acknowledge(&self.0.context.pool, request.consumer(), &request.ids)
            .await
            .map_err(unavailable)?;
        Ok(Response::new(AcknowledgeFactsResponse {}))
    }
}

fn search(request: ListRoomsRequest) -> Result<Search, Refusal> {
    if request.limit > LARGEST_PAGE {
        return Err(Refusal::invalid("bad_limit", format!("`limit` may be at most {LARGEST_PAGE}.")));
    }
    let forged = || Refusal::invalid("bad_cursor", "`after` must be the `next` of the page before.");
    let mut statuses: Vec<_> = request.statuses().map(status_word).collect();
    statuses.sort_unstable();
    statuses.dedup();
    let given = |text: &'_ String| !text.is_empty();
    let game =
        given(&request.game).then(|| mansfield_games::find(&request.game).map_err(refused)).transpose()?;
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
        limit: if request.limit == 0 { USUAL_PAGE } else { request.limit },
    })
}
