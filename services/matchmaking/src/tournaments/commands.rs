//! What may be asked of a tournament, and by whom.

use std::{sync::Arc, time::Duration};

use mansfield_api::{
    Code,
    clubs::ClubRole,
    tournaments::{self as api, NewTournament, TournamentsQuery},
};
use mansfield_proto::{
    common::Refusal,
    matchmaking::{ActOnTournamentResponse as Response, Naming, act_on_tournament_request::Kind},
};
use mansfield_runtime::{
    clock,
    paging::{cut_page, page_size},
    refuse,
};
use mansfield_tournament::{Entry, Heading, Labels, Terms, Tournament};
use tokio::time::timeout;
use uuid::Uuid;

use super::{Tournaments, changes::Taker};
use crate::{
    asker::{Asker, read, refusal, require},
    clubs,
    failure::Failure,
    store::{
        self, from_json, people, ratings, to_json,
        tournament_lists::{self, Access},
        tournaments::{Billing, Stored},
    },
    ticket,
};

const MOST_MADE_BY_A_PLAYER: i64 = 50;
const MOST_ENTERED_BY_A_PLAYER: i64 = 100;
/// How long an answer waits for rooms to open or fees to return, so that the caller's next look finds it done.
const PATIENCE: Duration = Duration::from_millis(1500);

impl Tournaments {
    pub async fn obey(&self, id: &str, asker: &Asker, kind: Kind) -> Result<Response, Failure> {
        if let Kind::List(query) = kind {
            return self.list(asker, read(&query)?).await;
        }
        let id = ticket::id("id", id)?;
        if let Kind::Create(new) = kind {
            return self.create(id, asker, read(&new)?).await.map(|()| Response::default());
        }
        let access = tournament_lists::access(&self.pool, id, asker.id).await?;
        let access = access.filter(|it| it.admits(asker)).ok_or_else(|| refusal(Code::TournamentNotFound))?;
        let may_organise =
            || require(asker.id.is_none() || access.is_organised_by(asker), Code::NotOrganiser);
        match kind {
            Kind::Look(known) => return self.look(id, asker, &access, known).await,
            Kind::Identify(_) => {
                return Ok(Response { naming: Some(access.naming(asker)), ..Response::default() });
            }
            Kind::Enter(entry) => {
                let partner = (!entry.partner.is_empty()).then(|| ticket::id("partner", &entry.partner));
                self.enter(id, asker, &access, partner.transpose()?).await?;
            }
            Kind::Withdraw(_) => {
                let (player, _) = asker.player()?;
                self.take_own(&self.change(id, Taker::Caller, |it, _| it.withdraw(player)).await?, player)
                    .await?;
            }
            Kind::Remove(player) => {
                let player = may_organise().and(ticket::id("player", &player))?;
                self.take_own(
                    &self.change(id, Taker::Caller, |it, _| it.remove(asker.id, player)).await?,
                    player,
                )
                .await?;
            }
            Kind::Start(_) => {
                may_organise()?;
                self.change(id, Taker::Caller, Tournament::start).await?;
                self.see_through(id).await;
            }
            Kind::Cancel(cancel) => {
                may_organise()?;
                self.cancel(id, asker, &cancel.reason, cancel.keep_repeating).await?;
            }
            Kind::Rename(name) if asker.id.is_none() => {
                store::tournaments::rename(&self.pool, id, &name).await?
            }
            Kind::Rename(_) | Kind::Create(_) | Kind::List(_) => return Err(refusal(Code::Forbidden).into()),
        }
        Ok(Response::default())
    }

    /// For a moderator who is closing the club.
    pub async fn cancel_all_of(&self, club: Uuid, moderator: &Asker) -> Result<(), Failure> {
        for id in tournament_lists::of_club(&self.pool, club).await? {
            self.cancel(id, moderator, "Its club has been closed.", false).await?;
        }
        Ok(())
    }

    async fn cancel(
        &self,
        id: Uuid,
        asker: &Asker,
        reason: &str,
        keep_repeating: bool,
    ) -> Result<(), Failure> {
        self.change(id, Taker::Caller, |it, now| it.cancel(asker.id, reason, keep_repeating, now)).await?;
        self.see_through(id).await;
        Ok(())
    }

    async fn create(&self, id: Uuid, asker: &Asker, new: NewTournament) -> Result<(), Failure> {
        let ((organiser, named), now) = (asker.player()?, clock::now_ms());
        let mut transaction = self.pool.begin().await?;
        people::note(&mut transaction, organiser, named).await?;
        let (exists, unfinished) = tournament_lists::made_by(&mut transaction, organiser, id).await?;
        if !exists {
            let terms = Terms::check(&new, now)?;
            if unfinished >= MOST_MADE_BY_A_PLAYER {
                return Err(too_many("organise", MOST_MADE_BY_A_PLAYER).into());
            }
            if let Some(club) = new.club {
                store::clubs::lock(&mut transaction, club).await?;
                require(
                    clubs::find(&mut transaction, club, asker).await?.is_organised_by_caller(),
                    Code::NotOrganiser,
                )?;
            }
            let heading =
                Tournament::new(id, organiser, new.club, terms, Uuid::new_v4(), now).heading().clone();
            let billing =
                Billing { name: new.name, named_by: Some(organiser), listed: new.listed == Some(true) };
            store::tournaments::add(&mut transaction, heading, &billing).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Entering a club's tournament joins the club.
    async fn enter(
        &self,
        id: Uuid,
        asker: &Asker,
        access: &Access,
        partner: Option<Uuid>,
    ) -> Result<(), Failure> {
        let ((player, named), stored) = (asker.player()?, self.read(id, access.version).await?);
        let mut transaction = self.pool.begin().await?;
        people::note(&mut transaction, player, named).await?;
        if !access.has_entered {
            if tournament_lists::entered_by(&mut transaction, player).await? >= MOST_ENTERED_BY_A_PLAYER {
                return Err(too_many("enter", MOST_ENTERED_BY_A_PLAYER).into());
            }
            if let Some(club) = access.club.filter(|_| stored.tournament.heading().is_entry_open()) {
                clubs::join(&mut transaction, club, asker).await?;
            }
        }
        let rating =
            ratings::find(&mut transaction, &[player], &[&stored.tournament.heading().terms.game]).await?;
        transaction.commit().await?;

        let (rating, purse) = (rating.first().map_or(0, |rating| rating.figure()), Uuid::now_v7());
        let entered =
            self.change(id, Taker::Caller, |it, now| it.enter(player, partner, rating, purse, now)).await?;
        let held = self.take_own(&entered, player).await?;
        Ok(require(held.tournament.entries().get(&player).is_some_and(Entry::counts), Code::EntryClosed)?)
    }

    /// The hold or the release of one player's fee.
    async fn take_own(&self, stored: &Arc<Stored>, player: Uuid) -> Result<Arc<Stored>, Failure> {
        let own = stored.tournament.steps().into_iter().filter(|step| step.is_for(player));
        let (after, refused) = self.take(stored, own.collect()).await?;
        refused.map_or(Ok(after), |refusal| Err(refusal.into()))
    }

    /// In a task of its own, which goes on after the answer. If it fails, the tournament falls due.
    async fn see_through(&self, id: Uuid) {
        let tournaments = self.clone();
        drop(timeout(PATIENCE, tokio::spawn(async move { tournaments.carry_on(id).await })).await);
    }

    async fn look(&self, id: Uuid, asker: &Asker, access: &Access, known: i64) -> Result<Response, Failure> {
        let (organising, mut response) = (access.is_organised_by(asker), Response::default());
        if organising || known != access.version {
            let stored = self.read(id, access.version).await?;
            response.organising = organising;
            response.may_cancel = organising && stored.tournament.check_may_cancel(asker.id).is_ok();
            if known != access.version {
                let shown =
                    Vec::from_iter(stored.tournament.entries().keys().copied().chain([access.organiser]));
                let people = people::find(&self.pool, &shown).await?;
                let person = &|id| people.participant(id);
                let labels = Labels { name: &access.name, club_name: access.club_name.as_deref(), person };
                // The names were read at this version, which may be the older.
                response.json = to_json(&stored.tournament.show(&labels, access.version)).into();
            }
        }
        Ok(response)
    }

    async fn list(&self, asker: &Asker, query: TournamentsQuery) -> Result<Response, Failure> {
        if let Some(club) = query.club {
            clubs::find(&mut self.pool.acquire().await?, club, asker).await?;
        }
        let size = page_size(query.limit);
        let mut rows = tournament_lists::list(&self.pool, asker.id, &query, size + 1).await?;
        let next = cut_page(&mut rows, size, |last| last.id);
        let people = people::find(&self.pool, &Vec::from_iter(rows.iter().map(|row| row.organiser))).await?;
        let person = &|id| people.participant(id);
        // One that a later release has made may not be readable.
        let items = rows.iter().filter_map(|row| {
            let labels = Labels { name: &row.name, club_name: row.club_name.as_deref(), person };
            Some(from_json::<Heading>(&row.heading).ok()?.summary(&labels))
        });
        Ok(Response {
            json: to_json(&api::Tournaments { items: items.collect(), next }).into(),
            ..Response::default()
        })
    }
}

impl Access {
    fn club_role(&self) -> Option<ClubRole> {
        self.role.as_deref().map(store::clubs::role_named)
    }

    fn admits(&self, asker: &Asker) -> bool {
        let (open, invite) = (self.open.unwrap_or(true), self.invite.as_deref().unwrap_or_default());
        self.has_entered || asker.may_see(open, invite, self.club_role())
    }

    /// A club's is run by whoever are its organisers now.
    fn is_organised_by(&self, asker: &Asker) -> bool {
        match self.club {
            Some(_) => self.club_role() == Some(ClubRole::Organiser),
            None => asker.id == Some(self.organiser),
        }
    }

    fn naming(&self, asker: &Asker) -> Naming {
        let is_needed = self.open == Some(false) && self.is_organised_by(asker);
        Naming {
            name: self.name.clone(),
            named_by: self.named_by.map(String::from).unwrap_or_default(),
            organiser: self.organiser.into(),
            invite: self.invite.clone().filter(|_| is_needed).unwrap_or_default(),
        }
    }
}

fn too_many(verb: &str, most: i64) -> Refusal {
    refuse(Code::TooManyTournaments, format!("A player may {verb} {most} unfinished tournaments at once."))
}
