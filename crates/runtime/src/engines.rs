//! Which engine has which room.

use std::{collections::HashMap, sync::Arc, time::Duration};

use mansfield_proto::{
    common::{Refusal, RefusalKind},
    engine::{
        ActRequest, ActResponse, Command, GetShardMapRequest, engine_service_client::EngineServiceClient,
    },
    shard_of,
};
use tokio::{
    sync::{Notify, watch},
    time::{Instant, sleep, timeout},
};
use uuid::Uuid;

use crate::{
    Context, Role,
    grpc::{LARGEST_MESSAGE_BYTES, Security, Wire},
    peers::Peers,
    telemetry,
};

/// Long enough to outlast a takeover, so that a caller notices only a pause.
pub const FOLLOW_FOR: Duration = Duration::from_secs(8);
/// The least time between two tries at a room, and between two readings of the map.
pub const RETRY_PAUSE: Duration = Duration::from_millis(40);
const REFRESH_INTERVAL: Duration = Duration::from_secs(1);
/// Short, because every room waits on the map while a paused engine is being asked for it.
const MAP_PATIENCE: Duration = Duration::from_millis(750);
/// Engines that are starting, or being replaced, are not worth a warning.
const REPORT_AFTER: Duration = Duration::from_secs(3);

pub fn client(wire: Wire) -> EngineServiceClient<Wire> {
    EngineServiceClient::new(wire).max_decoding_message_size(LARGEST_MESSAGE_BYTES)
}

#[derive(Clone)]
pub struct Engines {
    /// For the calls that any engine serves.
    pub any: Peers,
    map: watch::Receiver<ShardMap>,
    doubted: Arc<Notify>,
}

#[derive(Clone)]
pub struct Owner {
    pub url: Arc<str>,
    pub epoch: i64,
    pub wire: Wire,
}

#[derive(Default)]
pub struct ShardMap(Vec<Option<Owner>>);

impl ShardMap {
    pub fn owner(&self, shard: u8) -> Option<&Owner> {
        self.0.get(usize::from(shard))?.as_ref()
    }

    pub fn owners(&self) -> impl Iterator<Item = &Owner> {
        self.0.iter().flatten()
    }

    fn terms(&self) -> impl Iterator<Item = Option<(&str, i64)>> {
        self.0.iter().map(|owner| owner.as_ref().map(|owner| (&*owner.url, owner.epoch)))
    }
}

impl Engines {
    /// Keeps the map fresh until the last clone is dropped.
    pub fn new(context: &Context) -> anyhow::Result<Self> {
        let any = context.peers(Role::Engine)?;
        let (publish, map) = watch::channel(ShardMap::default());
        let doubted = Arc::new(Notify::new());
        tokio::spawn(follow_map(any.clone(), context.security.clone(), publish, doubted.clone()));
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
        self.map.borrow().owners().count() == mansfield_proto::SHARDS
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
}

async fn follow_map(any: Peers, security: Security, publish: watch::Sender<ShardMap>, doubted: Arc<Notify>) {
    let mut wires: HashMap<Arc<str>, Wire> = HashMap::new();
    let mut report_at = Instant::now() + REPORT_AFTER;
    while !publish.is_closed() {
        let answer = any.call_within(MAP_PATIENCE, |wire| async {
            client(wire).get_shard_map(GetShardMapRequest {}).await
        });
        let answer = answer.await;
        // A wrong secret or certificate would otherwise show only as a caller that is never ready.
        match &answer {
            Ok(_) => report_at = Instant::now() + REPORT_AFTER,
            Err(status) if Instant::now() >= report_at => {
                tracing::warn!(error = status.message(), "no engine gives the shard map");
                report_at = Instant::now() + 10 * REPORT_AFTER;
            }
            Err(_) => {}
        }
        if let Ok(response) = answer {
            wires.retain(|url, _| response.engines.iter().any(|engine| engine.url == **url));
            for engine in response.engines.iter().filter(|engine| engine.shards > 0) {
                if !wires.contains_key(engine.url.as_str()) {
                    match security.wire(&engine.url, None) {
                        Ok(wire) => drop(wires.insert(engine.url.as_str().into(), wire)),
                        Err(error) => {
                            tracing::error!(url = engine.url, %error, "an engine's address is unusable")
                        }
                    }
                }
            }
            let owners = response.shards.iter().map(|shard| {
                let (url, wire) = wires.get_key_value(shard.owner_url.as_str())?;
                Some(Owner { url: url.clone(), epoch: shard.epoch, wire: wire.clone() })
            });
            let fresh = ShardMap(owners.collect());
            publish.send_if_modified(|map| {
                let changed = !map.terms().eq(fresh.terms());
                *map = fresh;
                changed
            });
        }
        sleep(RETRY_PAUSE).await;
        let whole = publish.borrow().owners().count() == mansfield_proto::SHARDS;
        let _ = timeout(if whole { REFRESH_INTERVAL } else { 4 * RETRY_PAUSE }, doubted.notified()).await;
    }
}
