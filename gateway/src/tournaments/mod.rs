//! Tournaments, which matchmaking looks after.

use std::{sync::Arc, time::Duration};

use mansfield_api::{
    rooms::Invitation,
    tournaments::{
        self as api, Cancellation, NewEntry, NewTournament, Tournament, TournamentQuery, TournamentsQuery,
    },
};
use mansfield_proto::matchmaking::{
    ActOnTournamentRequest, ActOnTournamentResponse, Cancel, Enter, Naming, Nothing,
    act_on_tournament_request::Kind,
};
use mansfield_runtime::clients::Matchmaking;
use tokio::time::sleep;
use uuid::Uuid;

pub use self::{bulletins::collect, csv::standings_as_csv, watch::Watches};
use crate::{
    error::{Code, Error, Result},
    identity::Caller,
    limits::{Limits, Policy},
    players::names,
    rooms,
    wire::{from_json, to_json},
};

mod bulletins;
mod csv;
mod excerpt;
mod watch;

#[derive(Clone)]
pub struct Tournaments {
    pub matchmaking: Matchmaking,
    pub limits: Arc<Limits>,
    pub watches: Arc<Watches>,
    pub highest_stake: i64,
}

/// A tournament as everyone sees it, and what it says of one viewer.
struct Seen {
    tournament: Arc<Tournament>,
    organising: bool,
    may_cancel: bool,
}

impl Tournaments {
    pub async fn create(&self, id: Uuid, caller: &Caller, new: NewTournament) -> Result<Tournament> {
        caller.require_voice()?;
        let new = NewTournament { name: names::check_title(&new.name)?, ..new };
        if new.entry_fee.is_some_and(|fee| fee > self.highest_stake) {
            let detail = format!("The highest `entry_fee` here is {} fish.", self.highest_stake);
            return Err(Error::new(Code::StakeTooHigh, detail));
        }
        self.limits.charge(Policy::Events, caller.id).await?;
        self.change(id, caller, Kind::Create(to_json(&new))).await
    }

    pub async fn list(&self, caller: &Caller, query: &TournamentsQuery) -> Result<api::Tournaments> {
        from_json(&self.ask(Uuid::nil(), Some(caller), None, Kind::List(to_json(query))).await?.json)
    }

    /// With `after`, it waits for a later version, for no longer than `patience`.
    pub async fn read(
        &self,
        id: Uuid,
        caller: &Caller,
        query: &TournamentQuery,
        patience: Duration,
    ) -> Result<Tournament> {
        let mut seen = self.look(id, caller, query.invite.as_deref()).await?;
        if query.after == Some(seen.tournament.version) {
            let changed = self.watches.until_later_than(seen.tournament.clone());
            tokio::select! {
                () = changed => seen = self.look(id, caller, query.invite.as_deref()).await?,
                () = caller.ended() => {}
                () = sleep(patience) => {}
            }
        }
        let Seen { tournament, organising, may_cancel } = seen;
        Ok(Tournament { organising, may_cancel, ..excerpt::of(&tournament, query.top, caller.id) })
    }

    /// The link to a closed club's tournament carries the club's invite, for those who may hand that out.
    pub async fn invitation(
        &self,
        id: Uuid,
        caller: &Caller,
        invite: Option<&str>,
        origin: &str,
    ) -> Result<Invitation> {
        let naming = self.identify(id, Some(caller), invite).await?;
        rooms::link(origin, &format!("tournaments/{id}"), Some(&naming.invite))
    }

    pub async fn identify(&self, id: Uuid, caller: Option<&Caller>, invite: Option<&str>) -> Result<Naming> {
        Ok(self.ask(id, caller, invite, Kind::Identify(Nothing {})).await?.naming.unwrap_or_default())
    }

    pub async fn enter(&self, id: Uuid, caller: &Caller, entry: NewEntry) -> Result<()> {
        if entry.partner.is_some_and(|partner| caller.has_blocked(partner)) {
            return Err(Code::PlayerBlocked.into());
        }
        self.limits.charge(Policy::Entries, caller.id).await?;
        let enter = Enter { partner: entry.partner.map(String::from).unwrap_or_default() };
        self.ask(id, Some(caller), entry.invite.as_deref(), Kind::Enter(enter)).await.map(drop)
    }

    pub async fn withdraw(&self, id: Uuid, caller: &Caller) -> Result<()> {
        self.ask(id, Some(caller), None, Kind::Withdraw(Nothing {})).await.map(drop)
    }

    pub async fn remove(&self, id: Uuid, caller: &Caller, player: Uuid) -> Result<()> {
        self.ask(id, Some(caller), None, Kind::Remove(player.into())).await.map(drop)
    }

    pub async fn start(&self, id: Uuid, caller: &Caller) -> Result<Tournament> {
        self.change(id, caller, Kind::Start(Nothing {})).await
    }

    pub async fn cancel(&self, id: Uuid, caller: &Caller, how: Cancellation) -> Result<Tournament> {
        let (reason, keep_repeating) =
            ("The organiser cancelled it.".to_owned(), how.keep_repeating == Some(true));
        self.change(id, caller, Kind::Cancel(Cancel { reason, keep_repeating })).await
    }

    /// With no caller, for a moderator.
    pub async fn ask(
        &self,
        id: Uuid,
        caller: Option<&Caller>,
        invite: Option<&str>,
        kind: Kind,
    ) -> Result<ActOnTournamentResponse> {
        let (caller, invite) = (caller.map(Caller::player), invite.unwrap_or_default().to_owned());
        let request = ActOnTournamentRequest { id: id.into(), caller, invite, kind: Some(kind) };
        let mut response = self.matchmaking.act_on_tournament(&request).await?;
        Error::unless(response.refusal.take()).and(Ok(response))
    }

    async fn change(&self, id: Uuid, caller: &Caller, kind: Kind) -> Result<Tournament> {
        self.ask(id, Some(caller), None, kind).await?;
        self.read(id, caller, &TournamentQuery::default(), Duration::ZERO).await
    }

    /// Matchmaking always says whether the caller may see it, but sends it only if this gateway's copy is old.
    async fn look(&self, id: Uuid, caller: &Caller, invite: Option<&str>) -> Result<Seen> {
        let watch = self.watches.find(id);
        let (known, _fetching) = match &watch {
            Some(watch) => watch.copy().await,
            None => (None, None),
        };
        let version = known.as_ref().map_or(0, |known| known.version);
        let answer = self.ask(id, Some(caller), invite, Kind::Look(version)).await?;
        let tournament = match known.filter(|_| answer.json.is_empty()) {
            Some(known) => known,
            None => Arc::new(from_json(&answer.json)?),
        };
        watch.iter().for_each(|watch| watch.keep(&tournament));
        Ok(Seen { tournament, organising: answer.organising, may_cancel: answer.may_cancel })
    }
}
