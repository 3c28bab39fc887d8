//! Fish from the mint. A grant is written down first, and delivered by whichever gateway finds it.

use futures_util::TryFutureExt;
use mansfield_api::notices::NoticeAbout;
use mansfield_proto::{
    common::Refusal,
    ledger::{self, instruction::Kind},
};
use mansfield_runtime::{
    clients::Ledger,
    database::{Connection, Pool},
    jobs::Job,
};

use super::store::{self, Grant};
use crate::{
    error::{Code, Result},
    idempotency::Attempt,
    notices::{NewNotice, Notices},
    wakeups::Wakeups,
};

const BY_STAFF: [&str; 2] = ["operator", "partner"];
const DELIVERED_AT_ONCE: u32 = 256;

#[derive(Clone)]
pub struct Grants {
    pub pool: Pool,
    pub ledger: Ledger,
    pub wakeups: Wakeups,
    pub notices: Notices,
}

impl Grants {
    /// `allow` may refuse it, in the transaction that writes it down.
    pub async fn make(
        &self,
        attempt: Attempt,
        grant: Grant,
        allow: impl AsyncFnOnce(&mut Connection) -> Result<()>,
    ) -> Result<()> {
        let promise = async |connection: &mut Connection| {
            allow(connection).await?;
            store::promise(connection, &grant).await?.then_some(()).ok_or(Code::PlayerNotFound.into())
        };
        attempt.once(&self.pool, promise).await?;
        Ok(self.deliver(grant).await??)
    }

    /// For one that is written down. After the outer error it is still owed; the inner is the ledger's last word.
    pub async fn deliver(&self, grant: Grant) -> Result<Result<(), Refusal>> {
        let Grant { id, player, amount, reason, note } = grant;
        // The player asked for any other, or expects it.
        let words = match BY_STAFF.contains(&reason.as_str()) {
            true => store::reasons(&self.pool, &[id]).await?.remove(&id),
            false => None,
        };
        let about = words.map(|words| NoticeAbout {
            amount: Some(amount),
            reason: Some(words),
            ..Default::default()
        });
        let instruction = Kind::Grant(ledger::Grant { player: player.to_string(), amount, reason, note });
        let outcome = self.ledger.apply(format!("grant:{id}"), instruction).await?;
        let word = outcome.as_ref().map_or_else(|refusal| refusal.code.as_str(), |()| "done");
        if let (Ok(()), Some(about)) = (&outcome, about) {
            self.notices.tell(vec![NewNotice { player, kind: "grant", cause: id, about }]).await?;
        }
        store::finish(&self.pool, id, word).await?;
        self.wakeups.wake(player);
        Ok(outcome)
    }

    /// Delivers what a crash or an outage left behind.
    pub async fn deliver_overdue(&self, job: Job<'_>) {
        let claim = |most| store::claim(&self.pool, most);
        job.work(DELIVERED_AT_ONCE, claim, |grant| self.deliver(grant).map_ok(drop)).await;
    }
}
