//! Follows one room without a gap, from engine to engine, by asking each for what came after the last `seq`.

use std::{sync::Arc, time::Duration};

use mansfield_proto::{
    common::{Player, Refusal, RefusalKind},
    engine::{self, Command, Ending, Frame, FrameKind, Reply, command::Kind},
};
use mansfield_runtime::engines::FOLLOW_FOR;
use tokio::{sync::mpsc, time::sleep};
use uuid::Uuid;

use super::{
    Links,
    connection::{Connection, Place},
};

const OUTAGE_PAUSE: Duration = Duration::from_millis(500);

pub struct Watch {
    links: Links,
    room: Uuid,
    viewer: Player,
    invite: String,
    request: engine::Watch,
    attached: Option<(Place, mpsc::Receiver<Box<Reply>>)>,
    over: bool,
}

impl Watch {
    pub fn new(links: &Links, room: Uuid, viewer: Player, invite: String, request: engine::Watch) -> Self {
        Self { links: links.clone(), room, viewer, invite, request, attached: None, over: false }
    }

    /// The first frames, or why the room cannot be watched.
    pub async fn attach(&mut self) -> Result<Vec<Frame>, Refusal> {
        let (caller, kind) = (Some(self.viewer.clone()), Some(Kind::Watch(self.request)));
        let command = Command { caller, invite: self.invite.clone(), kind, ..Command::default() };
        let send = async |connection: Arc<Connection>, term, command| {
            let (place, mut replies) = connection.watch(term, command)?;
            Some((*replies.recv().await?, (place, replies)))
        };
        let (reply, attached) = self.links.follow(self.room, command, FOLLOW_FOR, send).await?;
        self.attached = Some(attached);
        Ok(self.note(reply))
    }

    /// None when the room is over, or may no longer be seen. Waits out any outage, and is safe to cancel.
    pub async fn next(&mut self) -> Option<Vec<Frame>> {
        while !self.over {
            if let Some((_, replies)) = &mut self.attached {
                match replies.recv().await {
                    Some(reply) => return Some(self.note(*reply)),
                    None => self.attached = None,
                }
            }
            // Boxed, so that an idle stream does not carry the room for it.
            match Box::pin(self.attach()).await {
                Ok(frames) => return Some(frames),
                Err(refusal) if refusal.kind() == RefusalKind::Unavailable => {
                    Box::pin(sleep(OUTAGE_PAUSE.mul_f32(rand::random_range(0.5..1.5)))).await;
                }
                Err(_) => self.over = true,
            }
        }
        None
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    fn note(&mut self, reply: Reply) -> Vec<Frame> {
        let numbered = |frame: &&Frame| matches!(frame.kind(), FrameKind::Snapshot | FrameKind::Update);
        self.request.after =
            reply.frames.iter().rfind(numbered).map(|frame| frame.seq).or(self.request.after);
        if reply.ending() != Ending::Unspecified {
            self.over = reply.ending() == Ending::Over;
            self.attached.take().into_iter().for_each(|(place, _)| place.ended());
        }
        reply.frames
    }
}
