//! The engine's end of a gateway's link: batches of commands in, and of replies out.

use std::{collections::HashMap, sync::Arc};

use futures_util::Stream;
use mansfield_proto::{
    common::Refusal,
    engine::{Command, Ending, LinkRequest, LinkResponse, Reply, command::Kind},
};
use mansfield_runtime::batch::receive_batch;
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use tonic::{Status, Streaming};
use uuid::Uuid;

use super::Engine;

/// A gateway this far behind is cut off, and resumes by `seq`; it never slows a room.
const MOST_WAITING: usize = 131_072;
const LARGEST_BATCH: usize = 256;

pub struct Link {
    replies: mpsc::Sender<Reply>,
    /// The room of each watch, from when its command arrives until it ends.
    watches: Mutex<HashMap<u64, Uuid>>,
    cut: CancellationToken,
}

impl Link {
    pub fn open(
        engine: Arc<Engine>,
        requests: Streaming<LinkRequest>,
    ) -> impl Stream<Item = Result<LinkResponse, Status>> {
        let (replies, waiting) = mpsc::channel(MOST_WAITING);
        let cut = engine.stopped.child_token();
        tokio::spawn(Arc::new(Self { replies, watches: Mutex::default(), cut }).listen(engine, requests));
        // The stream ends when the last command and watcher have let go of the link.
        futures_util::stream::unfold(waiting, async |mut waiting| {
            let mut replies = Vec::new();
            receive_batch(&mut waiting, &mut replies, LARGEST_BATCH)
                .await
                .then(|| (Ok(LinkResponse { replies }), waiting))
        })
    }

    async fn listen(self: Arc<Self>, engine: Arc<Engine>, mut requests: Streaming<LinkRequest>) {
        while let Some(Ok(Some(request))) = self.cut.run_until_cancelled(requests.message()).await {
            for command in request.commands {
                self.begin(&engine, command);
            }
            for id in request.unwatch {
                if let Some(room) = self.watches.lock().remove(&id) {
                    tokio::spawn(self.clone().unwatch(engine.clone(), room, id));
                }
            }
        }
        self.cut.cancel();
        let watches = std::mem::take(&mut *self.watches.lock());
        for (id, room) in watches {
            self.clone().unwatch(engine.clone(), room, id).await;
        }
    }

    fn begin(self: &Arc<Self>, engine: &Arc<Engine>, command: Command) {
        let (id, is_watch) = (command.id, matches!(command.kind, Some(Kind::Watch(_))));
        let permit = match engine.admit() {
            Ok(permit) => permit,
            Err(refusal) => return self.refuse(id, refusal),
        };
        if let Some(room) = Uuid::try_parse(&command.room).ok().filter(|_| is_watch) {
            self.watches.lock().insert(id, room);
        }
        let (link, engine) = (self.clone(), engine.clone());
        tokio::spawn(async move {
            match engine.obey(command, Some(link.clone())).await {
                Ok(_) if is_watch => {}
                Ok(json) => link.send(Reply { id, json: json.into(), ..Reply::default() }),
                Err(refusal) => link.refuse(id, refusal),
            }
            drop(permit);
        });
    }

    async fn unwatch(self: Arc<Self>, engine: Arc<Engine>, room: Uuid, id: u64) {
        if let Some(mut desk) = engine.lock_if_present(room).await {
            desk.watchers.remove(&self, id);
            engine.finish(desk);
        }
    }

    /// False if the watch was ended before it could be attached.
    pub(super) fn wants(&self, id: u64) -> bool {
        self.watches.lock().contains_key(&id)
    }

    pub(super) fn send_frames(&self, reply: Reply) {
        if reply.ending() != Ending::Unspecified {
            self.watches.lock().remove(&reply.id);
        }
        self.send(reply);
    }

    fn refuse(&self, id: u64, refusal: Refusal) {
        self.watches.lock().remove(&id);
        self.send(Reply { id, refusal: Some(refusal), ..Reply::default() });
    }

    /// After one reply is dropped none may follow it, or a stream would have a gap.
    fn send(&self, reply: Reply) {
        if !self.cut.is_cancelled() && self.replies.try_send(reply).is_err() {
            self.cut.cancel();
        }
    }
}
