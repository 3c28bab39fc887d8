//! What only an operator does.

use std::sync::Arc;

use mansfield_api::{notices::NoticeAbout, players::PlayerKind, staff::Role};
use mansfield_runtime::database::{Connection, Pool};
use uuid::Uuid;

use super::{log::logged, store::log::Act};
use crate::{
    audit::Auditor,
    error::{Code, Result},
    idempotency::Attempt,
    identity::{Sessions, Staff, partner_of_issuer, roles},
    notices::{NewNotice, Notices},
    privacy::Erasures,
    webhooks,
};

pub struct Admin {
    pub pool: Pool,
    pub sessions: Arc<Sessions>,
    pub notices: Notices,
    pub erasures: Erasures,
    pub auditor: Auditor,
}

impl Admin {
    pub async fn set_role(
        &self,
        attempt: Attempt,
        by: Staff,
        player: Uuid,
        role: Option<Role>,
    ) -> Result<()> {
        let set = async |connection: &mut Connection| {
            if !roles::set(connection, player, role).await? {
                return Ok(Vec::new());
            }
            webhooks::receivers::remove(connection, player).await?;
            let about =
                NoticeAbout { outcome: role.map(|role| role.as_str().into()), ..NoticeAbout::default() };
            Ok(vec![NewNotice { player, kind: "role_changed", cause: attempt.id, about }])
        };
        let setting = async {
            if attempt.done != Some(true) {
                let found = by.reach(&self.pool, player).await?;
                // A partner can sign in as any of its players.
                let is_partners =
                    found.issuer.as_deref().and_then(partner_of_issuer).is_some_and(|it| !it.is_nil());
                if role.is_some() && (found.player.kind == PlayerKind::Guest || is_partners) {
                    return Err(Code::CannotHoldRole.into());
                }
            }
            self.notices.with_change(attempt, set).await?;
            self.sessions.refresh(player).await;
            Ok(())
        };
        let reason = role.map_or("", Role::as_str);
        logged(&self.pool, Act { reason, ..Act::new(attempt.id, by, "set_role", player) }, setting).await
    }

    pub async fn erase(&self, attempt: Attempt, by: Staff, player: Uuid) -> Result<()> {
        logged(&self.pool, Act::new(attempt.id, by, "erase", player), self.erasures.erase(attempt, player))
            .await
    }

    pub async fn resend(&self, id: Uuid, by: Staff, room: Uuid) -> Result<()> {
        logged(&self.pool, Act::new(id, by, "resend_settlement", room), self.auditor.resend(room)).await
    }

    pub async fn release_purse(&self, id: Uuid, by: Staff, purse: Uuid) -> Result<()> {
        logged(&self.pool, Act::new(id, by, "release_purse", purse), self.auditor.release(id, purse)).await
    }

    pub async fn retry_webhook(&self, attempt: Attempt, by: Staff, webhook: Uuid) -> Result<()> {
        let act = Act::new(attempt.id, by, "retry_webhook", webhook);
        logged(&self.pool, act, webhooks::retry(&self.pool, attempt, webhook)).await
    }
}
