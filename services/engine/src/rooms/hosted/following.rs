//! Looking at a room, following it and talking at it.

use std::{ops::RangeInclusive, sync::Arc};

use mansfield_room::{Deed, Hosting, Refusal};
use mansfield_runtime::clock;
use uuid::Uuid;

use super::HostedRoom;
use crate::{
    error::Result,
    rooms::{
        catch_up::{Missed, PAGE, Viewer},
        replies::{Gate, Replies},
        watchers::Watcher,
        wire::to_json,
    },
};

impl HostedRoom {
    pub fn snapshot(&self, viewer: Option<Uuid>, talk_off: bool) -> Result<Vec<u8>> {
        let (now, connected) = (clock::now_ms(), &self.connected()?);
        let hosting = Hosting { now, connected, settled: self.is_settled(), talk_off };
        Ok(to_json(&self.room()?.snapshot(viewer, &hosting)))
    }

    pub fn connected(&self) -> Result<Vec<Uuid>> {
        Ok(self.watchers.present(self.room()?, clock::now_ms()).collect())
    }

    /// Any request keeps an ended or a slow room in memory a little longer, and a player's shows them present.
    pub fn heard_from(&mut self, caller: Option<Uuid>) {
        self.used_at = clock::now_ms();
        if let Some(player) = self.room.as_ref().and_then(|room| room.player(caller)) {
            self.watchers.heard_from(player.sitter.id, self.used_at);
        }
    }

    /// Someone who is sitting down is there for the start that this may bring.
    pub fn welcome(&mut self, player: Uuid) {
        self.watchers.heard_from(player, clock::now_ms());
    }

    /// Gives those who may hear it.
    pub fn say(&self, speaker: Option<Uuid>, text: String) -> Result<Vec<Uuid>> {
        let room = self.room()?;
        let talk = room.talk(speaker, text, clock::now_ms())?;
        if room.is_over() && !self.watchers.has_streams() {
            return Err(Refusal::Over.into());
        }
        self.watchers.tell_seated(room, &talk);
        Ok(room.people().map(|player| player.sitter.id).collect())
    }

    /// Gives the first page that a resumed stream has missed. If that is all of it, the watcher is attached, behind a
    /// gate; otherwise it must come again.
    pub fn watch(
        &mut self,
        mut watcher: Watcher,
        after: Option<u32>,
    ) -> Result<Option<(Missed, Option<Arc<Gate>>)>> {
        let (seq, viewer) = (self.room()?.seq(), watcher.viewer);
        self.watchers.check_place(self.room()?, viewer)?;
        self.services.shards.check(&self.shard)?;
        self.used_at = clock::now_ms();
        let after = after.filter(|after| *after <= seq);
        let missed = after
            .filter(|after| *after < seq)
            .map(|after| self.missed(viewer, after + 1..=seq.min(after + PAGE)));
        if missed.as_ref().is_some_and(|missed| *missed.seqs.end() < seq) {
            return Ok(missed.map(|missed| (missed, None)));
        }
        let behind = missed.map(|missed| (missed, Some(watcher.hold_back())));
        let (settled, room) = (self.is_settled(), self.room.as_ref().ok_or(Refusal::NoSuchRoom)?);
        self.watchers.attach(watcher, after.is_some(), room, settled, self.used_at);
        Ok(behind)
    }

    /// Whoever is watching must show the new invite, unless they have a seat.
    pub async fn reinvite(&mut self, host: Option<Uuid>, invite: String) -> Result {
        let Some(deed) = self.room()?.reinviting(host, invite)? else { return Ok(()) };
        self.watchers.send_away();
        self.enact([deed]).await
    }

    /// Whoever was invited hears of it, and must then show an invite like anyone else.
    pub async fn end_invitation(&mut self, deed: Option<Deed>) -> Result {
        let Some(deed) = deed else { return Ok(()) };
        self.enact([deed]).await.inspect(|()| self.watchers.send_away())
    }

    pub fn unwatch(&mut self, replies: &Arc<Replies>, id: u64) {
        self.watchers.detach(replies, id, clock::now_ms());
    }

    fn missed(&mut self, viewer: Option<Uuid>, seqs: RangeInclusive<u32>) -> Missed {
        let has_sat =
            |id: &Uuid| self.room().is_ok_and(|room| room.player(viewer).is_some() || room.has_left(*id));
        let viewer = viewer.filter(has_sat).map(Viewer::Player).unwrap_or_else(|| {
            let shared = self.shared_updates.upgrade().unwrap_or_default();
            self.shared_updates = Arc::downgrade(&shared);
            Viewer::Spectator(shared)
        });
        Missed { room: self.id, seqs, viewer }
    }
}
