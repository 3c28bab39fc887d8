//! What a moderator does. A ban, a silence or a new name answers every open report of its player.

use std::sync::Arc;

use mansfield_api::{
    admin::{AdminLogEntry, History},
    moderation::{Dismissal, Renaming, Sanction},
    notices::NoticeAbout,
    players::Player,
    staff::Role,
};
use mansfield_proto::engine::{Command, Look, Void, command};
use mansfield_runtime::{
    clients::Engines,
    clock,
    database::{Connection, Pool},
    jobs::Job,
};
use uuid::Uuid;

use super::{
    log::{check_reason, logged},
    store::{
        log::{self, Act},
        sanctions::{self, Kind},
    },
};
use crate::{
    error::{Code, Error, Result},
    idempotency::Attempt,
    identity::{Sessions, Staff, claim_name},
    notices::{NewNotice, Notices},
    players::{
        self,
        names::{self, Name},
    },
    privacy, reports, rooms,
};

const ENDED_AT_ONCE: u32 = 500;
const ACTS_IN_A_HISTORY: u32 = 200;

pub struct Moderation {
    pub pool: Pool,
    pub sessions: Arc<Sessions>,
    pub notices: Notices,
    pub engines: Engines,
}

impl Moderation {
    pub async fn impose(
        &self,
        attempt: Attempt,
        by: Staff,
        player: Uuid,
        kind: Kind,
        given: &Sanction,
    ) -> Result<()> {
        let (reason, until) = (check_reason(&given.reason)?, given.until);
        if attempt.done != Some(true) && until.is_some_and(|until| until.to_ms() <= clock::now_ms()) {
            return Err(Error::new(
                Code::InvalidMember,
                "`until` has passed. Leave it out to mean for good.",
            ));
        }
        let (name, outcome) = if kind == Kind::Ban { ("ban", "banned") } else { ("silence", "silenced") };
        let sanction = Sanction { reason: reason.to_owned(), until };
        let impose = async |connection: &mut Connection| {
            set(connection, player, kind, Some(&sanction)).await?;
            let about = NoticeAbout { reason: Some(reason.to_owned()), until, ..NoticeAbout::default() };
            answer_reports(connection, NewNotice { player, kind: outcome, cause: attempt.id, about }).await
        };
        self.judge(attempt, Act { reason, until, ..Act::new(attempt.id, by, name, player) }, impose).await
    }

    pub async fn lift(&self, attempt: Attempt, by: Staff, player: Uuid, kind: Kind) -> Result<()> {
        let is_silence = kind == Kind::Silence;
        let is_news =
            is_silence && players::in_full(&self.pool, player).await.is_ok_and(|it| it.silence.is_some());
        let lift = async |connection: &mut Connection| {
            set(connection, player, kind, None).await?;
            let notice =
                NewNotice { player, kind: "unsilenced", cause: attempt.id, about: NoticeAbout::default() };
            Ok(Vec::from_iter(is_news.then_some(notice)))
        };
        let name = if is_silence { "unsilence" } else { "unban" };
        self.judge(attempt, Act::new(attempt.id, by, name, player), lift).await
    }

    /// The new name reaches the player's rooms too, a little later.
    pub async fn rename(&self, attempt: Attempt, by: Staff, player: Uuid, given: Renaming) -> Result<Player> {
        let reason = check_reason(&given.reason)?;
        let name = match given.name {
            Some(name) => Name::check(&name)?.shown,
            None => names::invent_rare_name(),
        };
        let old_look = names::folded_skeleton(&players::find(&self.pool, player).await?.name);
        names::fold_accounts(&self.pool).await?;
        let rename = async |connection: &mut Connection| {
            let renamed = sanctions::rename(connection, player, &name, &old_look).await?;
            claim_name(connection, &renamed.ok_or(Code::PlayerNotFound)?.into()).await?;
            privacy::note_renaming(connection, player).await?;
            let (reason, outcome) = (Some(reason.to_owned()), Some(name.clone()));
            let about = NoticeAbout { reason, outcome, ..NoticeAbout::default() };
            answer_reports(connection, NewNotice { player, kind: "renamed", cause: attempt.id, about }).await
        };
        self.judge(attempt, Act { reason, ..Act::new(attempt.id, by, "rename", player) }, rename).await?;
        Ok(players::find(&self.pool, player).await?.into())
    }

    /// Of a report that is closed already, it does nothing.
    pub async fn dismiss(&self, attempt: Attempt, by: Staff, report: Uuid, given: Dismissal) -> Result<()> {
        let reason = given.reason.as_deref().map(check_reason).transpose()?;
        let player = reports::subject_of(&self.pool, report).await?;
        let dismiss = async |connection: &mut Connection| {
            let Some(mut notices) =
                reports::close(connection, player, Some(report), "dismissed", reason).await?
            else {
                return Ok(Vec::new());
            };
            notices.push(NewNotice {
                player,
                kind: "report_dismissed",
                cause: report,
                about: NoticeAbout::default(),
            });
            Ok(notices)
        };
        let act =
            Act { reason: reason.unwrap_or_default(), ..Act::new(attempt.id, by, "dismiss_report", player) };
        self.judge(attempt, act, dismiss).await
    }

    /// A void is an act on everyone who sits in the room.
    pub async fn void_room(&self, id: Uuid, by: Staff, room: Uuid, reason: &str) -> Result<()> {
        let reason = check_reason(reason)?;
        let ask = |kind| self.engines.act(room, Command { kind: Some(kind), ..Command::default() });
        let voiding = async {
            if by.role != Role::Operator {
                for seated in rooms::read(&ask(command::Kind::Look(Look {})).await?.json)?.players {
                    match by.reach(&self.pool, seated.id).await {
                        Err(error) if !error.is(Code::PlayerNotFound) => return Err(error),
                        _ => {}
                    }
                }
            }
            Ok(ask(command::Kind::Void(Void { reason: reason.into() })).await.map(drop)?)
        };
        logged(&self.pool, Act { reason, ..Act::new(id, by, "void_room", room) }, voiding).await
    }

    pub async fn history(&self, by: Staff, player: Uuid) -> Result<History> {
        by.reach(&self.pool, player).await?;
        let (reported, reports_made, reports_dismissed) = reports::count(&self.pool, player).await?;
        let acts = log::moderation_of(&self.pool, player, ACTS_IN_A_HISTORY).await?.into_iter();
        let acts = acts.map(|act| AdminLogEntry { address: String::new(), ..act }).collect();
        Ok(History { reported, reports_made, reports_dismissed, acts })
    }

    pub async fn end_sanctions(&self, job: Job<'_>) {
        job.in_batches(ENDED_AT_ONCE, |most| sanctions::end_due(&self.pool, most)).await;
    }

    async fn judge(
        &self,
        attempt: Attempt,
        act: Act<'_>,
        change: impl AsyncFnOnce(&mut Connection) -> Result<Vec<NewNotice>>,
    ) -> Result<()> {
        let (by, player) = (act.by, act.target);
        let judging = async {
            by.may_act(&self.pool, attempt, player).await?;
            self.notices.with_change(attempt, change).await?;
            self.sessions.refresh(player).await;
            Ok(())
        };
        logged(&self.pool, act, judging).await
    }
}

async fn set(
    connection: &mut Connection,
    player: Uuid,
    kind: Kind,
    sanction: Option<&Sanction>,
) -> Result<()> {
    sanctions::set(connection, player, kind, sanction).await?.then_some(()).ok_or(Code::PlayerNotFound.into())
}

/// Gives the player's own notice, whose kind is the reports' outcome, with their reporters'.
async fn answer_reports(connection: &mut Connection, own: NewNotice) -> Result<Vec<NewNotice>> {
    let reporters = reports::close(connection, own.player, None, own.kind, None).await?;
    Ok(reporters.into_iter().flatten().chain([own]).collect())
}
