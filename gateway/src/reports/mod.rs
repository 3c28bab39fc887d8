//! Reports. The talk that goes with one is copied from what the server kept, so no reporter can forge it.

use std::sync::Arc;

use mansfield_api::{
    moderation::{self as api, NewReport, ReportMade, ReportsQuery},
    notices::NoticeAbout,
    staff::Role,
};
use mansfield_runtime::{
    database::{Connection, Pool},
    paging::{cut_page, page_size},
};
use uuid::Uuid;

use self::store::About;
pub use self::{
    event::Event,
    store::{count, prune, talk_of_player},
};
use crate::{
    clubs::Clubs,
    error::{Code, Error, Result},
    idempotency::Attempt,
    identity::{Caller, Staff, lock_player},
    limits::{Limits, Policy},
    notices::NewNotice,
    players,
    tournaments::Tournaments,
};

mod event;
mod store;

const LONGEST_REASON: usize = 1000;
const MOST_OPEN: i64 = 20;
const STATUSES: [&str; 6] = ["open", "dismissed", "silenced", "renamed", "banned", "closed"];

pub struct Reports {
    pub pool: Pool,
    pub limits: Arc<Limits>,
    pub tournaments: Tournaments,
    pub clubs: Clubs,
}

impl Reports {
    /// Reporting the same player and room again, while the first is open, adds to that one.
    pub async fn make(&self, attempt: Attempt, caller: &Caller, given: NewReport) -> Result<ReportMade> {
        let (reason, reporter) = (check_reason(&given.reason)?, caller.id);
        let about = self.about(caller, given).await?;
        let player = about.player;
        if player == reporter {
            return Err(Code::BadReport.into());
        }
        players::find(&self.pool, player).await?;
        self.limits.charge(Policy::Reports, reporter).await?;
        let mut id = attempt.id;
        let make = async |connection: &mut Connection| {
            lock_player(connection, reporter).await?;
            let (same, open) = store::open_of(connection, reporter, &about).await?;
            if same.is_none() && open >= MOST_OPEN {
                let detail = format!("You have {MOST_OPEN} reports that no moderator has come to yet.");
                return Err(Error::new(Code::TooManyReports, detail));
            }
            id = same.unwrap_or(id);
            Ok(store::add(connection, id, reporter, &about, &reason).await?)
        };
        attempt.once(&self.pool, make).await?;
        Ok(ReportMade { id })
    }

    async fn about(&self, caller: &Caller, given: NewReport) -> Result<About> {
        let NewReport { player, club, tournament, invite, room, .. } = given;
        let event = match (player, club, tournament) {
            (Some(player), None, None) => return Ok(About { player, room, club, tournament, named: None }),
            (None, Some(id), None) => Event::Club(id),
            (None, None, Some(id)) => Event::Tournament(id),
            _ => {
                return Err(Error::new(
                    Code::InvalidMember,
                    "Give one of `player`, `club` and `tournament`.",
                ));
            }
        };
        let (player, name) =
            event.identify(&self.tournaments, &self.clubs, Some(caller), invite.as_deref()).await?;
        Ok(About { player: player.ok_or(Code::PlayerNotFound)?, room, club, tournament, named: Some(name) })
    }

    /// A moderator is not shown those that only an operator may judge, least of all any about themselves.
    pub async fn list(&self, reader: Staff, query: ReportsQuery) -> Result<api::Reports> {
        if query.status.as_deref().is_some_and(|status| !STATUSES.contains(&status)) {
            return Err(Error::new(
                Code::InvalidQuery,
                format!("`status` is one of {}.", STATUSES.join(", ")),
            ));
        }
        let (size, moderator) =
            (page_size(query.limit), reader.account.filter(|_| reader.role != Role::Operator));
        let mut items = store::list(&self.pool, &query, moderator, size + 1).await?;
        let next = cut_page(&mut items, size, |report| report.id);
        store::attach_talk(&self.pool, &mut items).await?;
        Ok(api::Reports { items, next })
    }
}

pub async fn subject_of(pool: &Pool, report: Uuid) -> Result<Uuid> {
    Ok(store::subject_of(pool, report).await?.ok_or(Code::ReportNotFound)?)
}

/// Closes the open reports of a player, or `only` one, and gives their reporters' notices. `None` if none was open.
pub async fn close(
    connection: &mut Connection,
    player: Uuid,
    only: Option<Uuid>,
    outcome: &str,
    reason: Option<&str>,
) -> sqlx::Result<Option<Vec<NewNotice>>> {
    let closed = store::close(connection, player, only, outcome).await?;
    let notices = closed.iter().filter_map(|&(report, reporter)| {
        let (outcome, reason) = (Some(outcome.to_owned()), reason.map(str::to_owned));
        let about = NoticeAbout { report: Some(report), outcome, reason, ..NoticeAbout::default() };
        Some(NewNotice { player: reporter?, kind: "report_closed", cause: report, about })
    });
    Ok((!closed.is_empty()).then(|| notices.collect()))
}

/// Closes the open reports of a club or a tournament, and gives their reporters' notices.
pub async fn close_of_event(
    connection: &mut Connection,
    event: Event,
    outcome: &str,
) -> sqlx::Result<Vec<NewNotice>> {
    let mut notices = Vec::new();
    for (report, player) in store::open_of_event(connection, event.id()).await? {
        notices.extend(close(connection, player, Some(report), outcome, None).await?.unwrap_or_default());
    }
    Ok(notices)
}

fn check_reason(typed: &str) -> Result<String> {
    let reason = typed.trim().replace("\r\n", "\n");
    let is_unseen = |sign: char| sign.is_control() && !matches!(sign, '\n' | '\t');
    if !(1..=LONGEST_REASON).contains(&reason.chars().count()) || reason.contains(is_unseen) {
        let detail = format!("Make `reason` 1 to {LONGEST_REASON} characters of plain text.");
        return Err(Error::new(Code::InvalidMember, detail));
    }
    Ok(reason)
}
