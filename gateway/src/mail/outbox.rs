//! Mail that waits. Whether each is still wanted is judged when it is sent, and only then is its link made.

use std::{sync::LazyLock, time::Duration};

use mansfield_api::{notices::NoticeAbout, rooms::RoomStatus};
use mansfield_runtime::{clients::Engines, clock, database::Pool, jobs::Job, telemetry};
use opentelemetry::{KeyValue, metrics::Counter};

use super::{
    address::quota_key,
    kind::{DAY, Kind},
    letter::Letter,
    smtp::Smtp,
    store::{
        emails,
        outbox::{self, Mail},
        quotas,
    },
    unsubscribe::Subscription,
};
use crate::{
    identity::{OneTimeCode, links},
    notices::NewNotice,
    rooms::lists,
    signer::Signer,
    standing::Online,
};

/// From one gateway.
const SENT_AT_ONCE: u32 = 8;
const LONGEST_WAIT: Duration = Duration::from_mins(5);
/// A player who is online may be just leaving, so the mail waits for them to read its notice, act or go.
const WAIT_WHILE_ONLINE: Duration = Duration::from_secs(30);

static ATTEMPTS: LazyLock<Counter<u64>> = LazyLock::new(|| {
    telemetry::meter().u64_counter("mansfield.gateway.mails").with_description("Attempts at mail").build()
});

/// For notices that have been written. Safe to repeat.
pub async fn tell(pool: &Pool, notices: &[NewNotice]) -> sqlx::Result<()> {
    let worth_mail = Vec::from_iter(notices.iter().filter_map(|it| Some((it, Kind::of_notice(it.kind)?))));
    if worth_mail.is_empty() { Ok(()) } else { outbox::add_for_notices(pool, &worth_mail).await }
}

pub struct Outbox {
    pub pool: Pool,
    pub signer: Signer,
    pub engines: Engines,
    pub online: Online,
    pub smtp: Option<Smtp>,
}

impl Outbox {
    pub async fn send(&self, job: Job<'_>) {
        if let Some(smtp) = &self.smtp {
            job.work(SENT_AT_ONCE, |most| outbox::claim(&self.pool, most), |mail| self.attempt(smtp, mail))
                .await;
        }
    }

    async fn attempt(&self, smtp: &Smtp, mail: Mail) -> anyhow::Result<()> {
        let count = |outcome| ATTEMPTS.add(1, &[KeyValue::new("outcome", outcome)]);
        if mail.about.is_some() && !self.online.among(&[mail.player]).await.is_empty() {
            return Ok(outbox::put_off(&self.pool, mail.id, WAIT_WHILE_ONLINE, mail.attempts).await?);
        }
        let Some((to, letter)) = self.write(smtp, &mail).await? else {
            count("dropped");
            return Ok(outbox::finish(&self.pool, mail.id).await?);
        };
        let (kind, quota) = (mail.kind, quota_key(&self.signer, mail.kind, &to));
        let of = if kind == Kind::Confirmation { quota } else { mail.player };
        let unsubscribe = (kind != Kind::Recovery).then(|| Subscription { kind, of }.code(&self.signer));
        match smtp.send(&to, letter, unsubscribe).await {
            Ok(()) => count("sent"),
            Err(failure) if failure.is_final => {
                count("refused");
                tracing::warn!(error = %failure, "a mail was refused, and is given up");
            }
            Err(failure) => {
                count("failed");
                quotas::give_back(&self.pool, quota).await?;
                outbox::put_off(&self.pool, mail.id, wait_after(mail.attempts), mail.attempts + 1).await?;
                return Err(failure.into());
            }
        }
        Ok(outbox::finish(&self.pool, mail.id).await?)
    }

    /// The address and the letter, or `None` for a mail that is no longer wanted or is past the mailbox's quota.
    async fn write(&self, smtp: &Smtp, mail: &Mail) -> anyhow::Result<Option<(String, Letter)>> {
        // Before the transaction, which must not wait for an engine.
        let of_room = self.write_of_room(smtp, mail).await?;
        let mut transaction = self.pool.begin().await?;
        // A link must not be made for an address that is being removed.
        emails::lock(&mut transaction, mail.player).await?;
        let Some(wanted) = outbox::wanted(&mut transaction, mail.id).await? else { return Ok(None) };
        let letter = match (mail.kind, of_room) {
            (Kind::Confirmation, _) => {
                let code = OneTimeCode::for_link();
                emails::set_code(&mut transaction, mail.player, &code.hash, DAY).await?;
                Letter::confirmation(&smtp.site_name, &smtp.link(&format!("#/confirm/{}", code.text)))
            }
            (Kind::Recovery, _) => Letter::recovery(
                &smtp.site_name,
                &wanted.name,
                &smtp.link(&links::issue(&mut transaction, mail.player).await?),
            ),
            (_, Some(letter)) => letter,
            (_, None) => return Ok(None),
        };
        // Past the quota nothing is committed, so the last link that was sent still works.
        if !quotas::take(&mut transaction, quota_key(&self.signer, mail.kind, &wanted.address), mail.kind)
            .await?
        {
            return Ok(None);
        }
        transaction.commit().await?;
        Ok(Some((wanted.address, letter)))
    }

    /// `None` unless the mail has a notice, whose room still waits for the player.
    async fn write_of_room(&self, smtp: &Smtp, mail: &Mail) -> anyhow::Result<Option<Letter>> {
        let about = mail.about.as_deref().and_then(|about| serde_json::from_str(about).ok());
        let Some(NoticeAbout { room: Some(room), by, .. }) = about else { return Ok(None) };
        let room = lists::waiting_for(&self.engines, mail.player, room).await?;
        let room =
            room.filter(|room| room.deadline.is_none_or(|deadline| deadline.to_ms() > clock::now_ms()));
        Ok(room.and_then(|room| {
            let link = smtp.link(&format!("#/rooms/{}", room.id));
            match (mail.kind, room.status) {
                (Kind::Invitation, RoomStatus::Waiting) => Some(Letter::invitation(&room, by, &link)),
                (Kind::Turn, RoomStatus::Playing) => Some(Letter::turn(&room, &link)),
                _ => None,
            }
        }))
    }
}

/// The attempts end when the mail expires.
fn wait_after(earlier_failures: i32) -> Duration {
    Duration::from_secs(2_u64.saturating_pow(earlier_failures.unsigned_abs())).min(LONGEST_WAIT)
}
