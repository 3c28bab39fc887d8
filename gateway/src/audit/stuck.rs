//! Fish that should have moved and have not, and the two ways to move them.

use mansfield_api::{
    Time,
    admin::{OverduePurse, Stuck, UnsentSettlement},
};
use mansfield_proto::{
    engine::{Command, Resend, command},
    ledger::{Release, Settle, instruction::Kind},
};
use mansfield_runtime::audit::WaitsFor;
use uuid::Uuid;

use super::{Auditor, store};
use crate::{
    error::{Code, Result},
    privacy,
    wire::present,
};

/// A younger settlement is merely on its way, unless it has been refused.
const LATE_MS: i64 = 10_000;

impl Auditor {
    pub async fn stuck(&self) -> Result<Stuck> {
        let unsent = self.engines.unsent().await?.into_iter();
        let settlements =
            unsent.filter(|it| it.age_ms > LATE_MS || !it.refusal.is_empty()).map(|it| UnsentSettlement {
                room: it.room,
                since: Time::from_ms(it.written_at),
                instructions: it.instructions,
                refusal: present(it.refusal),
            });
        let overdue = store::overdue(&self.pool).await?;
        // The ledger being away is the usual reason for looking.
        let open = self.ledger.purses(overdue.iter().map(|it| it.purse.into()).collect()).await.ok();
        let purses = overdue.into_iter().filter_map(|store::Overdue { purse: id, waits_for, since }| {
            let purse = match &open {
                Some(open) => Some(open.iter().find(|purse| purse.id == id.to_string())?),
                None => None,
            };
            Some(OverduePurse {
                id,
                since: since.into(),
                waits_for,
                player: purse.and_then(|purse| purse.player.parse().ok()),
                room: purse.and_then(|purse| purse.room.parse().ok()),
                fish: purse.map(|purse| purse.balance),
            })
        });
        Ok(Stuck {
            settlements: settlements.collect(),
            purses: purses.collect(),
            erasures: privacy::overdue(&self.pool).await?,
        })
    }

    pub async fn resend(&self, room: Uuid) -> Result<()> {
        let command = Command { kind: Some(command::Kind::Resend(Resend {})), ..Command::default() };
        Ok(self.engines.act(room, command).await.map(drop)?)
    }

    /// Only a purse that no service answers for, as seen afresh: any other may yet be paid from.
    pub async fn release(&self, attempt: Uuid, purse: Uuid) -> Result<()> {
        if self.look_at_purses().await?.overdue.get(&purse.to_string()) != Some(&WaitsFor::Operator) {
            return Err(Code::PurseNotAstray.into());
        }
        let purse = self.ledger.purses(vec![purse.into()]).await?.pop().ok_or(Code::PurseNotAstray)?;
        // Nothing could ever be paid from the pot after its room's last purse.
        let kind = match purse.is_last_in_room {
            true => Kind::Settle(Settle {
                room: purse.room,
                payments: Vec::new(),
                closing_purses: vec![purse.id],
            }),
            false => Kind::Release(Release { purse: purse.id }),
        };
        Ok(self.ledger.apply(format!("astray/{attempt}"), kind).await??)
    }
}
