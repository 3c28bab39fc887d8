//! Clubs, which matchmaking looks after.

use std::sync::Arc;

use mansfield_api::{
    clubs::{
        self as api, Club, ClubChange, ClubMembers, ClubRole, ClubRoom, ClubRooms, ClubRoomsQuery,
        ClubStandings, ClubStandingsQuery, ClubsQuery, NewClub,
    },
    rooms::{Invitation, RoomSummary},
};
use mansfield_proto::matchmaking::{
    self as wire, ActOnClubRequest, ActOnClubResponse, Naming, Nothing, SetRole, act_on_club_request::Kind,
};
use mansfield_runtime::clients::{Engines, Matchmaking};
use uuid::Uuid;

use crate::{
    error::{Code, Error, Result},
    identity::Caller,
    limits::{Limits, Policy},
    players::names,
    rooms,
    signer::Signer,
    wire::{from_json, present, raw, to_json},
};

#[derive(Clone)]
pub struct Clubs {
    pub matchmaking: Matchmaking,
    pub engines: Engines,
    pub limits: Arc<Limits>,
    pub signer: Signer,
}

impl Clubs {
    pub async fn create(&self, id: Uuid, caller: &Caller, new: NewClub) -> Result<Club> {
        caller.require_voice()?;
        let new = NewClub { name: names::check_title(&new.name)?, ..new };
        self.limits.charge(Policy::Events, caller.id).await?;
        let invite = rooms::invite_of(&self.signer, id, id);
        from_json(&self.ask(id, Some(caller), Some(&invite), Kind::Create(to_json(&new))).await?.json)
    }

    pub async fn list(&self, caller: &Caller, query: &ClubsQuery) -> Result<api::Clubs> {
        from_json(&self.ask(Uuid::nil(), Some(caller), None, Kind::List(to_json(query))).await?.json)
    }

    pub async fn look(&self, id: Uuid, caller: &Caller, invite: Option<&str>) -> Result<Club> {
        from_json(&self.ask(id, Some(caller), invite, Kind::Look(Nothing {})).await?.json)
    }

    pub async fn change(&self, id: Uuid, caller: Option<&Caller>, change: ClubChange) -> Result<()> {
        caller.filter(|_| change.name.is_some()).map_or(Ok(()), Caller::require_voice)?;
        let change =
            ClubChange { name: change.name.as_deref().map(names::check_title).transpose()?, ..change };
        self.ask(id, caller, None, Kind::Change(to_json(&change))).await.map(drop)
    }

    pub async fn close(&self, id: Uuid, caller: Option<&Caller>) -> Result<()> {
        self.ask(id, caller, None, Kind::Close(Nothing {})).await.map(drop)
    }

    pub async fn invitation(&self, id: Uuid, caller: &Caller, origin: &str) -> Result<Invitation> {
        let club = self.look(id, caller, None).await?;
        let invite = if club.open { None } else { Some(club.invite.ok_or(Code::NotOrganiser)?) };
        rooms::link(origin, &format!("clubs/{id}"), invite.as_deref())
    }

    /// The invite follows from the `attempt`, so that sending it again changes nothing more.
    pub async fn change_invite(&self, id: Uuid, caller: &Caller, attempt: Uuid) -> Result<()> {
        self.ask(id, Some(caller), None, Kind::Reinvite(rooms::invite_of(&self.signer, id, attempt)))
            .await
            .map(drop)
    }

    pub async fn identify(&self, id: Uuid, caller: Option<&Caller>, invite: Option<&str>) -> Result<Naming> {
        Ok(self.ask(id, caller, invite, Kind::Identify(Nothing {})).await?.naming.unwrap_or_default())
    }

    pub async fn join(&self, id: Uuid, caller: &Caller, invite: Option<&str>) -> Result<()> {
        self.limits.charge(Policy::Entries, caller.id).await?;
        self.ask(id, Some(caller), invite, Kind::Join(Nothing {})).await.map(drop)
    }

    pub async fn leave(&self, id: Uuid, caller: &Caller) -> Result<()> {
        self.ask(id, Some(caller), None, Kind::Leave(Nothing {})).await.map(drop)
    }

    pub async fn set_role(&self, id: Uuid, caller: &Caller, player: Uuid, role: ClubRole) -> Result<()> {
        let set = SetRole { player: player.into(), role: to_json(&role) };
        self.ask(id, Some(caller), None, Kind::SetRole(set)).await.map(drop)
    }

    pub async fn members(&self, id: Uuid, caller: &Caller) -> Result<ClubMembers> {
        from_json(&self.ask(id, Some(caller), None, Kind::ListMembers(Nothing {})).await?.json)
    }

    pub async fn standings(
        &self,
        id: Uuid,
        caller: &Caller,
        query: &ClubStandingsQuery,
    ) -> Result<ClubStandings> {
        from_json(&self.ask(id, Some(caller), None, Kind::GetStandings(to_json(query))).await?.json)
    }

    /// Matchmaking knows which rooms are the club's, and the engine how they stand.
    pub async fn rooms(&self, id: Uuid, caller: &Caller, query: &ClubRoomsQuery) -> Result<ClubRooms> {
        let page = self.ask(id, Some(caller), None, Kind::ListRooms(to_json(query))).await?;
        let listed = self.engines.summaries(page.rooms.iter().map(|it| it.room.clone()).collect()).await?;
        let items = listed.into_iter().filter_map(|listed| {
            let is_over = serde_json::from_slice::<RoomSummary>(&listed.json).ok()?.ended_at.is_some();
            let invite = present(page.rooms.iter().find(|it| it.room == listed.id)?.invite.clone());
            (is_over == (query.ended == Some(true))).then(|| ClubRoom { room: raw(listed.json), invite })
        });
        Ok(ClubRooms { items: items.collect(), next: page.next.parse().ok() })
    }

    pub async fn require_member(&self, id: Uuid, caller: &Caller) -> Result<()> {
        let role = self.look(id, caller, None).await?.role;
        role.filter(|role| *role != ClubRole::Removed).map(drop).ok_or(Code::NotMember.into())
    }

    /// Shows the members a room that has been opened for the club, or gives them its new invite.
    pub async fn add_room(&self, room_json: &[u8]) -> Result<()> {
        let room = rooms::read(room_json)?;
        let (Some(club), Some(invite)) = (room.club, room.invite) else { return Ok(()) };
        match self.ask(club, None, None, Kind::AddRoom(wire::ClubRoom { room: room.id.into(), invite })).await
        {
            // A room outlives its club.
            Err(error) if error.is(Code::ClubNotFound) => Ok(()),
            added => added.map(drop),
        }
    }

    /// With no caller, for a moderator.
    async fn ask(
        &self,
        id: Uuid,
        caller: Option<&Caller>,
        invite: Option<&str>,
        kind: Kind,
    ) -> Result<ActOnClubResponse> {
        let (caller, invite) = (caller.map(Caller::player), invite.unwrap_or_default().to_owned());
        let mut response = self
            .matchmaking
            .act_on_club(&ActOnClubRequest { id: id.into(), caller, invite, kind: Some(kind) })
            .await?;
        Error::unless(response.refusal.take()).and(Ok(response))
    }
}
