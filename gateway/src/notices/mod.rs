//! What a player should hear of while away: a row, and then a frame on their stream.

use mansfield_api::{
    Time,
    admin::PageQuery,
    notices::{self as api, NoticeAbout, Sender},
};
use mansfield_proto::engine::{Consumer, Fact, FactKind, RoomStatus};
use mansfield_runtime::{
    clients::Engines,
    database::{Connection, Pool},
    jobs::Job,
    paging::{cut_page, page_size},
};
use uuid::Uuid;

pub use self::store::{NewNotice, mark_read, prune, since};
use crate::{error::Result, idempotency::Attempt, mail, wakeups::Wakeups, wire::present};

mod store;

const FACTS_AT_ONCE: u32 = 500;

#[derive(Clone)]
pub struct Notices {
    pub pool: Pool,
    pub wakeups: Wakeups,
    pub is_mailed: bool,
}

impl Notices {
    /// Safe to repeat. A player who is gone, or who has muted or blocked the sender, is not told.
    pub async fn tell(&self, notices: Vec<NewNotice>) -> sqlx::Result<()> {
        if !notices.is_empty() {
            self.wake(store::add(&mut self.pool.acquire().await?, &notices).await?);
        }
        if self.is_mailed {
            mail::tell(&self.pool, &notices).await?;
        }
        Ok(())
    }

    /// [`Attempt::once`], for a change that gives the notices of it, so that no crash can part the two.
    /// These are not mailed.
    pub async fn with_change(
        &self,
        attempt: Attempt,
        change: impl AsyncFnOnce(&mut Connection) -> Result<Vec<NewNotice>>,
    ) -> Result<()> {
        let mut told = Vec::new();
        let both = async |connection: &mut Connection| {
            let notices = change(connection).await?;
            told = store::add(connection, &notices).await?;
            Ok(())
        };
        attempt.once(&self.pool, both).await?;
        self.wake(told);
        Ok(())
    }

    fn wake(&self, players: Vec<Uuid>) {
        players.into_iter().for_each(|player| self.wakeups.wake(player));
    }

    pub async fn list(&self, player: Uuid, page: PageQuery) -> Result<api::Notices> {
        let size = page_size(page.limit);
        let mut items = store::list(&self.pool, player, page.after, size + 1).await?;
        Ok(api::Notices { next: cut_page(&mut items, size, |notice| notice.id), items })
    }

    /// Tells of what rooms have done in their players' absence.
    pub async fn collect(&self, job: Job<'_>, engines: &Engines) {
        let tell = |facts: Vec<Fact>| self.tell(facts.iter().flat_map(of_room).collect());
        job.consume(engines, Consumer::Notices, FACTS_AT_ONCE, tell).await;
    }
}

fn of_room(fact: &Fact) -> impl Iterator<Item = NewNotice> {
    fact.standings.iter().filter_map(|standing| {
        let kind = match fact.kind() {
            FactKind::Started => "play_began",
            FactKind::Finished if fact.status() == RoomStatus::Finished => "match_finished",
            FactKind::Finished => "room_voided",
            FactKind::Turn => "your_turn",
            FactKind::Invited => "invited",
            FactKind::Declined => "invitation_declined",
            FactKind::Settled | FactKind::Unspecified => return None,
        };
        let by = fact.by.clone().and_then(|by| Some(Sender { id: by.id.parse().ok()?, name: by.name }));
        let (player, room): (_, Uuid) = (standing.player.as_ref()?.id.parse().ok()?, fact.room.parse().ok()?);
        // A room gives each kind once, but for each turn and each player who declines.
        let decliner =
            by.as_ref().filter(|_| fact.kind() == FactKind::Declined).map_or(0, |by| by.id.as_u128());
        let cause = Uuid::from_u128(room.as_u128() ^ decliner ^ u128::from(fact.number));
        let about = NoticeAbout {
            room: Some(room),
            by,
            deadline: fact.deadline.map(Time::from_ms),
            game: Some(fact.game.clone()),
            reason: present(fact.void_reason.clone()),
            amount: Some(standing.net).filter(|net| *net != 0 && !fact.practice),
            ..NoticeAbout::default()
        };
        Some(NewNotice { player, kind, cause, about })
    })
}
