//! What a moderator does about a club or a tournament. Each act answers the open reports of it.

use mansfield_api::{clubs::ClubChange, moderation::Retitling, notices::NoticeAbout};
use mansfield_proto::matchmaking::{Cancel, act_on_tournament_request::Kind};
use mansfield_runtime::database::Connection;

use super::{
    log::{check_reason, logged},
    store::log::Act,
};
use crate::{
    clubs::Clubs,
    error::{Code, Result},
    idempotency::Attempt,
    identity::Staff,
    notices::{NewNotice, Notices},
    players::names,
    reports::{self, Event},
    tournaments::Tournaments,
};

pub struct EventModeration {
    pub notices: Notices,
    pub tournaments: Tournaments,
    pub clubs: Clubs,
}

impl EventModeration {
    pub async fn rename(&self, attempt: Attempt, by: Staff, event: Event, given: Retitling) -> Result<()> {
        let (name, reason) = (names::check_title(&given.name)?, check_reason(&given.reason)?);
        let renaming = async {
            match event {
                Event::Club(id) => {
                    self.clubs.change(id, None, ClubChange { name: Some(name.clone()), open: None }).await
                }
                Event::Tournament(id) => {
                    self.tournaments.ask(id, None, None, Kind::Rename(name.clone())).await.map(drop)
                }
            }
        };
        let act = if let Event::Club(_) = event { "rename_club" } else { "rename_tournament" };
        let act = Act { reason, ..Act::new(attempt.id, by, act, event.id()) };
        self.judge(attempt, act, event, "renamed", renaming).await
    }

    /// Cancels a tournament, or closes a club and cancels its tournaments. Every fee is returned.
    pub async fn close(&self, attempt: Attempt, by: Staff, event: Event, reason: &str) -> Result<()> {
        let reason = check_reason(reason)?;
        let closing = async {
            match event {
                Event::Club(id) => self.clubs.close(id, None).await,
                Event::Tournament(id) => {
                    let cancel =
                        Cancel { reason: "A moderator cancelled it.".to_owned(), keep_repeating: false };
                    self.tournaments.ask(id, None, None, Kind::Cancel(cancel)).await.map(drop)
                }
            }
        };
        let act = if let Event::Club(_) = event { "close_club" } else { "cancel_tournament" };
        let act = Act { reason, ..Act::new(attempt.id, by, act, event.id()) };
        self.judge(attempt, act, event, "closed", closing).await
    }

    /// It is an act on whoever answers for the event, who is told the reason.
    async fn judge(
        &self,
        attempt: Attempt,
        act: Act<'_>,
        event: Event,
        outcome: &'static str,
        doing: impl Future<Output = Result<()>>,
    ) -> Result<()> {
        let (by, reason, pool) = (act.by, act.reason, &self.notices.pool);
        let judging = async {
            let answerable = event.identify(&self.tournaments, &self.clubs, None, None).await?.0;
            if let Some(player) = answerable {
                by.reach(pool, player)
                    .await
                    .map(drop)
                    .or_else(|it| if it.is(Code::PlayerNotFound) { Ok(()) } else { Err(it) })?;
            }
            doing.await?;
            let (club, tournament) = event.ids();
            let (reason, outcome_word) = (Some(reason.to_owned()), Some(outcome.to_owned()));
            let about =
                NoticeAbout { club, tournament, reason, outcome: outcome_word, ..NoticeAbout::default() };
            let own = answerable.map(|player| NewNotice {
                player,
                kind: "event_moderated",
                cause: attempt.id,
                about,
            });
            let answer = async |connection: &mut Connection| {
                Ok(reports::close_of_event(connection, event, outcome)
                    .await?
                    .into_iter()
                    .chain(own)
                    .collect())
            };
            self.notices.with_change(attempt, answer).await
        };
        logged(pool, act, judging).await
    }
}
