//! Reports. The talk that goes with one is copied from what the server kept, so no reporter can forge it.

use std::sync::Arc;

use mansfield_api::{
    moderation::{self as api, NewReport, ReportMade, ReportsQuery},
    notices::NoticeAbout,
    staff::Role,
};
use mansfield_runtime::database::{Connection, Pool};
use uuid::Uuid;

pub use self::store::{count, prune, talk_of_player};
use crate::{
    error::{Code, Error, Result},
    idempotency::Attempt,
    identity::{Staff, lock_player},
    limits::{Limits, Policy},
    notices::NewNotice,
    players,
    wire::{cut_page, page_size},
};

mod store;

const LONGEST_REASON: usize = 1000;
const MOST_OPEN: i64 = 20;
const STATUSES: [&str; 5] = ["open", "dismissed", "silenced", "renamed", "banned"];

pub struct Reports {
    pub pool: Pool,
    pub limits: Arc<Limits>,
}

impl Reports {
    /// Reporting the same player and room again, while the first is open, adds to that one.
    pub async fn make(&self, attempt: Attempt, reporter: Uuid, given: NewReport) -> Result<ReportMade> {
        let NewReport { player, room, reason } = given;
        let reason = check_reason(&reason)?;
        if player == reporter {
            return Err(Code::BadReport.into());
        }
        players::find(&self.pool, player).await?;
        self.limits.charge(Policy::Reports, reporter).await?;
        let mut id = attempt.id;
        let make = async |connection: &mut Connection| {
            lock_player(connection, reporter).await?;
            let (same, open) = store::open_of(connection, reporter, player, room).await?;
            if same.is_none() && open >= MOST_OPEN {
                let detail = format!("You have {MOST_OPEN} reports that no moderator has come to yet.");
                return Err(Error::new(Code::TooManyReports, detail));
            }
            id = same.unwrap_or(id);
            Ok(store::add(connection, id, reporter, player, room, &reason).await?)
        };
        attempt.once(&self.pool, make).await?;
        Ok(ReportMade { id })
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

fn check_reason(typed: &str) -> Result<String> {
    let reason = typed.trim().replace("\r\n", "\n");
    let is_unseen = |sign: char| sign.is_control() && !matches!(sign, '\n' | '\t');
    if !(1..=LONGEST_REASON).contains(&reason.chars().count()) || reason.contains(is_unseen) {
        let detail = format!("Make `reason` 1 to {LONGEST_REASON} characters of plain text.");
        return Err(Error::new(Code::InvalidMember, detail));
    }
    Ok(reason)
}
