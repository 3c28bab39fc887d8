//! Changing a room: its deeds are committed, and only then is anyone told.

use std::sync::Weak;

use futures_util::future::join_all;
use mansfield_api::Code;
use mansfield_games::Fish;
use mansfield_proto::{
    common::RefusalKind,
    ledger::{Hold, instruction::Kind},
};
use mansfield_room::{Deed, Failure, Opening, Origin, Refusal, Room, Sitter};
use mansfield_runtime::clock;
use uuid::Uuid;

use super::HostedRoom;
use crate::{
    error::{Error, Result},
    rooms::{facts, outbox::Owed, watchers::Unsent},
    store::{Listing, Write},
};

/// One to write, one to find nothing left, and as many again for a log that was being packed.
const TRIES_AT_RENAMING: usize = 4;

impl HostedRoom {
    pub async fn open(&mut self, mut opening: Opening) -> Result {
        let (buy_in, has_purses) = (opening.buy_in(), opening.has_purses());
        let (write, voided) = match self.hold(&mut opening.players, buy_in).await {
            // The house cannot pay for its seats. Opening the room only to void it repays the guests and
            // tells them why, and no later try can seat them with purses that have gone home.
            Err(Error::Refused(refusal)) if has_purses && refusal.kind() == RefusalKind::TooFewFish => {
                opening.players.retain(|sitter| sitter.level.is_none());
                (self.write(), Some(Deed::Voided { reason: refusal.detail }))
            }
            held => (held?, None),
        };
        let (room, opened) = opening.into_room(self.id);
        self.room = Some(room);
        let write = Write { cleared: write.cleared, ..self.write() };
        self.enact_with([opened].into_iter().chain(voided), write).await
    }

    pub async fn seat(&mut self, mut sitters: Vec<Sitter>) -> Result {
        let write = self.hold(&mut sitters, self.room()?.buy_in()).await?;
        self.enact_with(sitters.into_iter().map(Deed::Sat), write).await
    }

    pub async fn enact(&mut self, deeds: impl IntoIterator<Item = Deed>) -> Result {
        self.enact_with(deeds, self.write()).await
    }

    pub(super) fn write(&self) -> Write {
        let is_partners = self.room.as_ref().is_some_and(|it| it.charter().terms().origin == Origin::Partner);
        Write { room: self.id, epoch: self.shard.epoch, is_partners, ..Write::default() }
    }

    /// Also in a room that is left for a later release. Memory goes first, so that no write can bring the old name back.
    pub async fn rename(&mut self, player: Uuid, name: &str) -> Result {
        self.room.iter_mut().for_each(|room| room.rename(player, name));
        self.shared_updates = Weak::new();
        for _ in 0..TRIES_AT_RENAMING {
            if !self.services.store.rename(self.id, self.shard.epoch, player, name).await? {
                return Ok(());
            }
        }
        Err(Error::NoDatabase)
    }

    async fn enact_with(&mut self, deeds: impl IntoIterator<Item = Deed>, mut write: Write) -> Result {
        let now = clock::now_ms();
        let room = self.room.as_mut().ok_or(Refusal::NoSuchRoom)?;
        let (mut unsent, mut owed, mut left, mut relist) = (Unsent::default(), Vec::new(), Vec::new(), false);
        let awaited = room.awaited();
        let enacted = room.enact(deeds, now, |room, entry, step| {
            write.entries.push((room.seq(), serde_json::to_string(&entry).unwrap_or_default()));
            self.watchers.render(room, step, &mut unsent);
            owed.extend(room.debt(step).map(|debt| self.outbox.draft(room, debt, now)));
            facts::after(room, step, now, &mut write.facts);
            facts::of_start_or_end(room, step, now, self.watchers.present(room, now), &mut write.facts);
            facts::of_invitations(room, step, now, &mut write.facts);
            left.extend(step.left.as_ref().map(|sitter| sitter.id));
            relist |= room.changes_lists(step);
        });
        write.listing = relist.then(|| Box::new(listing(room, left)));
        write.owed.extend(owed.iter().map(Owed::row));
        if enacted.is_ok() && !write.entries.is_empty() {
            facts::of_new_turn(room, &awaited, now, &mut write.facts);
            self.set_alarm(&mut write, now);
        }
        let committed = match enacted {
            Ok(()) if write.entries.is_empty() => return Ok(()),
            Ok(()) => self.services.commit(&self.shard, write).await,
            Err(Failure::Refused(refusal)) => return Err(refusal.into()),
            Err(Failure::Spoilt(refusal)) => Err(refusal.into()),
        };
        committed.inspect_err(|_| self.unload())?;
        self.outbox.extend(owed);
        self.watchers.publish(unsent, self.room.as_ref().ok_or(Refusal::NoSuchRoom)?, now);
        Ok(())
    }

    /// Gives a purse to each sitter without one, and returns the write that must seat them.
    ///
    /// Each purse's release goes into the outbox *before* its hold, and that write takes it out again.
    /// So whatever fails in between, whoever next loads the room sends the fish home.
    async fn hold(&mut self, sitters: &mut [Sitter], buy_in: Option<Fish>) -> Result<Write> {
        let Some(Fish(amount)) = buy_in else { return Ok(self.write()) };
        let (mut releases, mut holds) = (Vec::new(), Vec::new());
        for sitter in sitters.iter_mut().filter(|sitter| sitter.purse.is_none()) {
            let purse = *sitter.purse.insert(Uuid::now_v7());
            let player = if sitter.level.is_some() { String::new() } else { sitter.id.into() };
            releases.push(self.outbox.draft_release(purse, clock::now_ms()));
            holds.push(Hold { purse: purse.into(), player, amount, room: self.id.into() });
        }
        if !holds.is_empty() {
            // Holds that are refused, or undone because another was, would each leave their mark in the books.
            if let Some(refusal) =
                self.services.ledger.foresee_refusal(holds.iter().cloned().map(Kind::Hold)).await
            {
                return Err(Error::Refused(refusal));
            }
            let write = Write { owed: releases.iter().map(Owed::row).collect(), ..self.write() };
            self.services.commit(&self.shard, write).await?;
        }
        // People first, so that the house's bankroll is not drawn on for a player who cannot pay.
        let (house, people): (Vec<_>, Vec<_>) = holds.into_iter().partition(|hold| hold.player.is_empty());
        for holds in [people, house] {
            let ask = async |hold: Hold| {
                let away = "The ledger did not answer, and nothing was taken. Try again shortly.";
                let outcome =
                    self.services.ledger.apply(format!("hold/{}", hold.purse), Kind::Hold(hold)).await;
                outcome.map_err(|_| Error::new(Code::Unavailable, away))?.map_err(Error::Refused)
            };
            if let Some(error) = join_all(holds.into_iter().map(ask)).await.into_iter().find_map(Result::err)
            {
                self.outbox.extend(releases);
                return Err(error);
            }
        }
        Ok(Write { cleared: releases.iter().map(|release| release.position).collect(), ..self.write() })
    }
}

pub(super) fn listing(room: &Room, left: Vec<Uuid>) -> Listing {
    let host = room.unseated_host().filter(|_| !room.is_over());
    let unseated = Vec::from_iter(room.kept_for().iter().map(|invitee| invitee.id).chain(host));
    Listing {
        game: room.charter().game.clone(),
        status: room.status().as_str(),
        public: room.charter().terms().listed,
        purses: if room.is_over() { Vec::new() } else { room.purses_by_seat() },
        summary: serde_json::to_string(&room.summary()).unwrap_or_default(),
        ended_at: room.ended_at(),
        people: room.people().map(|player| player.sitter.id).collect(),
        left,
        host: room.host().map(|(host, _)| host).filter(|_| !unseated.is_empty()),
        unseated,
        alarm: None,
    }
}
