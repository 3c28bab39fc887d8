//! Calls to the engines: a room's to its owner, and the rest to any.

use std::{sync::Arc, time::Duration};

use mansfield_proto::{
    common::{Refusal, RefusalKind},
    engine::{
        AcknowledgeFactsRequest, ActRequest, ActResponse, ClaimFactsRequest, Command, Consumer, Fact,
        GetDayRequest, GetDayResponse, GetShardMapRequest, GetShardMapResponse, GetSummariesRequest,
        ListMentionsRequest, ListPursesRequest, ListPursesResponse, ListRecordsRequest, ListRecordsResponse,
        ListRoomsRequest, ListRoomsResponse, ListSeatsRequest, ListUnsentRequest, ListedRoom, Seats, Unsent,
    },
    shard_of,
};
use tokio::{
    sync::{Notify, watch},
    time::{Instant, sleep, timeout},
};
use tonic::Status;
use uuid::Uuid;

pub use super::shards::{Owner, RETRY_PAUSE, ShardMap, client};
use super::{many, shards};
use crate::{context::Context, peers::Peers, role::Role, telemetry};

/// Long enough to outlast a takeover, so that a caller notices only a pause.
pub const FOLLOW_FOR: Duration = Duration::from_secs(8);
/// An engine rests between pages of records, and every gateway may be ahead in its queue.
const RECORDS_PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub struct Engines {
    /// For the calls that any engine serves.
    pub any: Peers,
    map: watch::Receiver<ShardMap>,
    doubted: Arc<Notify>,
}

impl Engines {
    /// Keeps the map fresh until the last clone is dropped.
    pub fn new(context: &Context) -> anyhow::Result<Self> {
        let any = context.peers(Role::Engine)?;
        let (publish, map) = watch::channel(ShardMap::default());
        let doubted = Arc::new(Notify::new());
        tokio::spawn(shards::follow(any.clone(), context.security.clone(), publish, doubted.clone()));
        Ok(Self { any, map, doubted })
    }

    pub fn owner(&self, room: Uuid) -> Option<Owner> {
        self.with_owner(room, Owner::clone)
    }

    /// Cheaper than [`Self::owner`], which clones a channel.
    pub fn with_owner<Part>(&self, room: Uuid, read: impl FnOnce(&Owner) -> Part) -> Option<Part> {
        self.map.borrow().owner(shard_of(room)).map(read)
    }

    /// Changes when an owner or an epoch does.
    pub fn map(&self) -> watch::Receiver<ShardMap> {
        self.map.clone()
    }

    /// Whether every room has somewhere to go.
    pub fn is_whole(&self) -> bool {
        self.map.borrow().is_whole()
    }

    /// Asks for the map to be read again soon.
    pub fn doubt(&self) {
        self.doubted.notify_one();
    }

    /// Sends one command to the room's owner, following the room if it moves.
    /// After an `Unavailable` refusal the command may or may not have been done.
    pub async fn act(&self, room: Uuid, mut command: Command) -> Result<ActResponse, Refusal> {
        command.room = room.to_string();
        command.traceparent = telemetry::traceparent();
        let give_up = Instant::now() + FOLLOW_FOR;
        while Instant::now() < give_up {
            if let Some(owner) = self.owner(room) {
                let request = ActRequest { command: Some(command.clone()) };
                if let Ok(Ok(response)) = timeout(FOLLOW_FOR / 2, client(owner.wire).act(request)).await {
                    let mut response = response.into_inner();
                    match response.refusal.take() {
                        None => return Ok(response),
                        Some(refusal) if refusal.kind() == RefusalKind::NotMine => {}
                        Some(refusal) => return Err(refusal),
                    }
                }
            }
            self.doubt();
            sleep(RETRY_PAUSE).await;
        }
        Err(Refusal::unavailable("No engine has the room just now. Send the request again."))
    }

    /// As an engine gives it now, with the engines that own nothing.
    pub async fn shard_map(&self) -> Result<GetShardMapResponse, Status> {
        self.any.call(|channel| async { client(channel).get_shard_map(GetShardMapRequest {}).await }).await
    }

    pub async fn list_rooms(&self, request: &ListRoomsRequest) -> Result<ListRoomsResponse, Status> {
        self.any.call(|channel| async { client(channel).list_rooms(request.clone()).await }).await
    }

    /// Of those of up to 200 rooms that exist, newest first.
    pub async fn summaries(&self, rooms: Vec<String>) -> Result<Vec<ListedRoom>, Status> {
        let request = GetSummariesRequest { rooms };
        Ok(self
            .any
            .call(|channel| async { client(channel).get_summaries(request.clone()).await })
            .await?
            .rooms)
    }

    pub async fn list_records(&self, request: &ListRecordsRequest) -> Result<ListRecordsResponse, Status> {
        let call = |channel| async { client(channel).list_records(request.clone()).await };
        self.any.call_within(RECORDS_PATIENCE, call).await
    }

    /// For each player, their unfinished rooms and those that have ended since the time given.
    pub async fn seats(&self, asked: &[(Uuid, i64)]) -> Result<Vec<Seats>, Status> {
        let request = ListSeatsRequest { players: many::write(asked) };
        let together = self.any.call(|channel| async { client(channel).list_seats(request.clone()).await });
        let singly = |(player, since): (Uuid, i64)| async move {
            let (player, ended_since) = (player.into(), Some(since));
            let request =
                ListRoomsRequest { player, hidden: true, ended_since, limit: 200, ..Default::default() };
            Ok(Seats {
                rooms: self.list_rooms(&request).await?.rooms.into_iter().map(|room| room.id).collect(),
                unseated: Vec::new(),
            })
        };
        many::or_singly(together.await.map(|answer| answer.seats), asked, singly).await
    }

    /// The rooms whose logs name the player, in order of id.
    pub async fn mentions(&self, player: Uuid, after: Uuid, limit: u32) -> Result<Vec<Uuid>, Status> {
        let request = ListMentionsRequest { player: player.into(), after: after.into(), limit };
        let listed = self.any.call(|channel| async { client(channel).list_mentions(request.clone()).await });
        Ok(listed.await?.rooms.iter().filter_map(|room| room.parse().ok()).collect())
    }

    /// Of the daily deal; by default today.
    pub async fn day(&self, day: Option<time::Date>) -> Result<GetDayResponse, Status> {
        let request = GetDayRequest { day: day.map(|day| day.to_string()).unwrap_or_default() };
        self.any.call(|channel| async { client(channel).get_day(request.clone()).await }).await
    }

    pub async fn unsent(&self) -> Result<Vec<Unsent>, Status> {
        Ok(self
            .any
            .call(|channel| async { client(channel).list_unsent(ListUnsentRequest {}).await })
            .await?
            .rooms)
    }

    pub async fn claim_facts(&self, consumer: Consumer, limit: u32) -> Result<Vec<Fact>, Status> {
        let request = ClaimFactsRequest { consumer: consumer.into(), limit };
        Ok(self.any.call(|channel| async { client(channel).claim_facts(request).await }).await?.facts)
    }

    pub async fn acknowledge_facts(&self, consumer: Consumer, ids: Vec<String>) -> Result<(), Status> {
        let request = AcknowledgeFactsRequest { consumer: consumer.into(), ids };
        self.any
            .call(|channel| async { client(channel).acknowledge_facts(request.clone()).await })
            .await
            .map(drop)
    }
}

pub(crate) async fn list_purses(peers: &Peers, patience: Duration) -> Result<ListPursesResponse, Status> {
    peers
        .call_within(patience, |channel| async { client(channel).list_purses(ListPursesRequest {}).await })
        .await
}
