//! Who is following a room, what each is told, and who counts as present.

use std::sync::Arc;

use bytes::Bytes;
use mansfield_proto::{
    common::Refusal,
    engine::{Brief, Ending, Frame, FrameKind, Reply, Watch},
};
use mansfield_runtime::clock;
use uuid::Uuid;

use super::{Engine, Link, desk::Desk, no_database};
use crate::room::{Room, Step};

/// For spectators. The seated are bounded by the gateway's limit on a player's streams.
const MOST_WATCHERS: usize = 1000;
/// Missed updates go in pages, so that a slow reader is sent no more than it has asked for.
const PAGE: u32 = 200;
/// A player with no stream counts as present this long after a request.
const PRESENT_MS: i64 = 15_000;
/// And this long after a stream closes, so that reconnecting shows no flicker.
const GRACE_MS: i64 = 2000;

#[derive(Default)]
pub struct Watchers {
    all: Vec<Watcher>,
    /// Until when each player is present without a stream.
    heard: Vec<(Uuid, i64)>,
    announced: Vec<Uuid>,
}

struct Watcher {
    link: Arc<Link>,
    id: u64,
    viewer: Option<Uuid>,
    present: bool,
    /// Only a brief watcher has one: what it was last told.
    brief: Option<Box<Brief>>,
}

impl Watcher {
    fn send(&self, frames: Vec<Frame>, ending: Ending) {
        self.link.send_frames(Reply { id: self.id, frames, ending: ending.into(), ..Reply::default() });
    }
}

fn frame(kind: FrameKind, seq: u32, json: impl Into<Bytes>) -> Frame {
    Frame { kind: kind.into(), seq, json: json.into(), ..Frame::default() }
}

fn brief_frame(brief: Brief) -> Frame {
    Frame { kind: FrameKind::Brief.into(), brief: Some(brief), ..Frame::default() }
}

impl Watchers {
    fn streams(&self) -> impl Iterator<Item = &Watcher> {
        self.all.iter().filter(|watcher| watcher.brief.is_none())
    }

    /// Adds the last entry's frame to each stream's list. Nothing is sent until it is committed.
    pub fn render(&self, room: &Room, step: &Step, lists: &mut Vec<Vec<Frame>>) {
        lists.resize_with(self.streams().count(), Vec::new);
        let mut spectators: Option<Bytes> = None;
        for (watcher, list) in self.streams().zip(lists) {
            let json = match room.player(watcher.viewer) {
                Some(_) => room.update(watcher.viewer, step).into(),
                None => spectators.get_or_insert_with(|| room.update(None, step).into()).clone(),
            };
            list.reserve_exact(1);
            list.push(frame(FrameKind::Update, room.seq, json));
        }
    }

    pub fn publish(&mut self, lists: Vec<Vec<Frame>>, over: bool) {
        let ending = if over { Ending::Over } else { Ending::Unspecified };
        self.streams().zip(lists).for_each(|(watcher, frames)| watcher.send(frames, ending));
        self.all.retain(|watcher| !over || watcher.brief.is_some());
    }

    pub fn tell_seated(&self, room: &Room, speaker: Uuid, json: Vec<u8>) {
        let talk = Frame { speaker: speaker.to_string(), ..frame(FrameKind::Talk, 0, json) };
        let seated = self.streams().filter(|watcher| room.player(watcher.viewer).is_some());
        seated.for_each(|watcher| watcher.send(vec![talk.clone()], Ending::Unspecified));
    }

    /// Sends what has changed outside the log, and says when someone's presence next lapses.
    pub fn announce(&mut self, room: &Room, settled: bool, now: i64) -> Option<i64> {
        self.all.retain_mut(|watcher| {
            let shut_out = watcher.viewer.is_some_and(|viewer| room.has_removed(viewer));
            let fresh = watcher.brief.as_mut().and_then(|told| {
                let brief = room.brief(watcher.viewer, settled);
                (std::mem::replace(&mut **told, brief) != brief).then(|| brief_frame(brief))
            });
            if fresh.is_some() || shut_out {
                let ending = if settled || shut_out { Ending::Over } else { Ending::Unspecified };
                watcher.send(fresh.into_iter().collect(), ending);
            }
            !settled && !shut_out
        });
        self.heard.retain(|(_, until)| *until > now);
        if !self.present(room, now).eq(self.announced.iter().copied()) {
            self.announced = self.connected(room, now);
            let presence = frame(FrameKind::Presence, 0, Room::presence(&self.announced));
            self.streams().for_each(|watcher| watcher.send(vec![presence.clone()], Ending::Unspecified));
        }
        let streamless = self.heard.iter().filter(|(player, _)| !self.is_streaming(*player));
        streamless.map(|(_, until)| *until).min().filter(|_| self.streams().next().is_some())
    }

    pub fn connected(&self, room: &Room, now: i64) -> Vec<Uuid> {
        self.present(room, now).collect()
    }

    fn present(&self, room: &Room, now: i64) -> impl Iterator<Item = Uuid> {
        let was_heard = move |id| self.heard.iter().any(|(player, until)| *player == id && *until > now);
        room.people()
            .map(|player| player.sitter.id)
            .filter(move |id| self.is_streaming(*id) || was_heard(*id))
    }

    fn is_streaming(&self, player: Uuid) -> bool {
        self.all.iter().any(|watcher| watcher.present && watcher.viewer == Some(player))
    }

    pub fn heard_from(&mut self, player: Uuid, now: i64) {
        self.present_until(player, now + PRESENT_MS);
    }

    fn present_until(&mut self, player: Uuid, until: i64) {
        self.heard.retain(|(heard, _)| *heard != player);
        self.heard.push((player, until));
    }

    pub fn remove(&mut self, link: &Arc<Link>, id: u64) {
        let Some(place) = self.all.iter().position(|it| it.id == id && Arc::ptr_eq(&it.link, link)) else {
            return;
        };
        let watcher = self.all.swap_remove(place);
        if let Some(viewer) = watcher
            .viewer
            .filter(|viewer| watcher.present && watcher.brief.is_none() && self.announced.contains(viewer))
        {
            self.present_until(viewer, clock::now_ms() + GRACE_MS);
        }
    }

    pub fn send_away(&mut self) {
        self.all.drain(..).for_each(|watcher| watcher.send(Vec::new(), Ending::Again));
    }
}

impl Engine {
    pub(super) async fn watch(
        &self,
        desk: &mut Desk,
        link: Arc<Link>,
        id: u64,
        viewer: Option<Uuid>,
        watch: Watch,
    ) -> Result<(), Refusal> {
        let room = desk.room()?;
        if desk.watchers.all.len() >= MOST_WATCHERS && room.player(viewer).is_none() {
            return Err(Refusal::conflict(
                "too_many_watchers",
                format!("A room has places for {MOST_WATCHERS} to watch."),
            ));
        }
        let brief = watch.brief.then(|| Box::new(room.brief(viewer, desk.is_settled())));
        let resumed = watch.after.filter(|after| *after <= room.seq);
        let missed = match resumed {
            Some(after) if after < room.seq && brief.is_none() => self.missed(desk, viewer, after).await?,
            _ => Vec::new(),
        };
        if !self.tenancy.holds(&desk.shard) {
            return Err(self.tenancy.not_mine());
        }
        let ending = match (&brief, missed.last()) {
            (Some(brief), _) if brief.settled => Ending::Over,
            (None, Some(last)) if last.seq < room.seq => Ending::Again,
            (None, _) if room.is_over() => Ending::Over,
            _ => Ending::Unspecified,
        };
        let now = clock::now_ms();
        if let Some(player) = room
            .player(viewer)
            .filter(|_| watch.present && !desk.watchers.announced.iter().any(|it| Some(*it) == viewer))
        {
            // Others are told first, so that this watcher's own opening already shows it present.
            desk.watchers.present_until(player.sitter.id, now + GRACE_MS);
        }
        let (settled, room) = (desk.is_settled(), desk.room.as_ref().ok_or_else(no_database)?);
        desk.watchers.announce(room, settled, now);
        let mut frames = missed;
        match (&brief, resumed) {
            (Some(brief), _) => frames.push(brief_frame(**brief)),
            (None, None) => frames.push(frame(FrameKind::Snapshot, room.seq, desk.snapshot(viewer)?)),
            (None, Some(_)) if ending == Ending::Unspecified => frames.extend([
                frame(FrameKind::Presence, 0, Room::presence(&desk.watchers.announced)),
                frame(FrameKind::Deadline, 0, room.clock(now)),
            ]),
            (None, Some(_)) => {}
        }
        let watcher = Watcher { link, id, viewer, present: watch.present, brief };
        let wanted = watcher.link.wants(id);
        watcher.send(frames, ending);
        if wanted && ending == Ending::Unspecified {
            desk.watchers.all.reserve_exact(1);
            desk.watchers.all.push(watcher);
        }
        Ok(())
    }

    async fn missed(&self, desk: &Desk, viewer: Option<Uuid>, after: u32) -> Result<Vec<Frame>, Refusal> {
        let mut log = self.read_log(desk).await?;
        log.truncate((after + PAGE) as usize);
        let mut frames = Vec::new();
        let visit = |room: &Room, step: &Step| {
            if room.seq > after {
                frames.push(frame(FrameKind::Update, room.seq, room.update(viewer, step)));
            }
        };
        Room::replay(desk.id, &log, self.catalogue, visit).map_err(|_| no_database())?;
        Ok(frames)
    }
}
