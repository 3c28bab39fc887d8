//! What may be asked of a club, and by whom.

use mansfield_api::{
    Code,
    clubs::{
        Club, ClubChange, ClubMembers, ClubRole, ClubRoomsQuery, ClubStandings, ClubStandingsQuery, Clubs,
        ClubsQuery, NewClub,
    },
};
use mansfield_proto::matchmaking::{ActOnClubResponse as Response, Naming, act_on_club_request::Kind};
use mansfield_runtime::{
    database::{Connection, Pool},
    paging::{cut_page, page_size},
    refuse,
};
use mansfield_tournament::calendar;
use serde::Serialize;
use uuid::Uuid;

use crate::{
    asker::{Asker, read, refusal, require},
    failure::Failure,
    store::{
        club_rooms,
        clubs::{self, ClubRow},
        people, to_json,
    },
    ticket,
};

const MOST_MEMBERS: i64 = 5_000;
const MOST_CLUBS_OF_A_PLAYER: i64 = 100;

pub async fn obey(pool: &Pool, id: &str, asker: &Asker, kind: Kind) -> Result<Response, Failure> {
    if let Kind::List(query) = kind {
        let query: ClubsQuery = read(&query)?;
        let (size, before) = (page_size(query.limit), query.after.unwrap_or(Uuid::max()));
        let mut rows = clubs::list(pool, asker.id, query.mine == Some(true), before, size + 1).await?;
        let next = cut_page(&mut rows, size, |club| club.id);
        return Ok(answer(&Clubs { items: rows.into_iter().map(Into::into).collect(), next }));
    }
    let (id, mut transaction) = (ticket::id("id", id)?, pool.begin().await?);
    let response = match kind {
        Kind::Create(new) => create(&mut transaction, id, asker, read(&new)?).await?,
        Kind::Join(_) => join(&mut transaction, id, asker).await.map(|()| Response::default())?,
        Kind::Change(_) | Kind::Reinvite(_) | Kind::Close(_) | Kind::Leave(_) | Kind::SetRole(_) => {
            change(&mut transaction, id, asker, kind).await?
        }
        _ => look(&mut transaction, id, asker, kind).await?,
    };
    transaction.commit().await?;
    Ok(response)
}

/// To anyone who may not see it, it does not exist.
pub async fn find(connection: &mut Connection, id: Uuid, asker: &Asker) -> Result<ClubRow, Failure> {
    let club = clubs::find(connection, id, asker.id).await?;
    Ok(club
        .filter(|club| asker.may_see(club.open, &club.invite, club.role()))
        .ok_or_else(|| refusal(Code::ClubNotFound))?)
}

/// Within a transaction.
pub async fn join(connection: &mut Connection, id: Uuid, asker: &Asker) -> Result<(), Failure> {
    let (player, named) = asker.player()?;
    people::note(connection, player, named).await?;
    clubs::lock(connection, id).await?;
    let club = find(connection, id, asker).await?;
    require(club.role() != Some(ClubRole::Removed), Code::RemovedByOrganiser)?;
    if club.role().is_none() {
        if club.members >= MOST_MEMBERS || club.known >= 2 * MOST_MEMBERS {
            return Err(refuse(Code::ClubFull, format!("A club may have {MOST_MEMBERS} members.")).into());
        }
        check_allowance(connection, player).await?;
        clubs::join(connection, id, player).await?;
    }
    Ok(())
}

async fn create(
    connection: &mut Connection,
    id: Uuid,
    asker: &Asker,
    new: NewClub,
) -> Result<Response, Failure> {
    let (player, named) = asker.player()?;
    people::note(connection, player, named).await?;
    if clubs::find(connection, id, asker.id).await?.is_none() {
        check_allowance(connection, player).await?;
        clubs::add(connection, id, &new.name, player, new.open == Some(true), &asker.invite).await?;
    }
    Ok(answer(&Club::from(find(connection, id, asker).await?)))
}

async fn check_allowance(connection: &mut Connection, player: Uuid) -> Result<(), Failure> {
    if clubs::count_of(connection, player).await? >= MOST_CLUBS_OF_A_PLAYER {
        return Err(refuse(
            Code::TooManyClubs,
            format!("A player may belong to {MOST_CLUBS_OF_A_PLAYER} clubs."),
        )
        .into());
    }
    Ok(())
}

async fn change(
    connection: &mut Connection,
    id: Uuid,
    asker: &Asker,
    kind: Kind,
) -> Result<Response, Failure> {
    clubs::lock(connection, id).await?;
    if let Kind::Leave(_) = kind {
        // Whoever has left may no longer see the club, and a repeat must still succeed.
        let (player, club) = (asker.player()?.0, clubs::find(connection, id, asker.id).await?);
        require(club.is_none_or(|club| club.organisers != [player]), Code::LastOrganiser)?;
        return Ok(clubs::leave(connection, id, player).await.map(|()| Response::default())?);
    }
    let mut club = find(connection, id, asker).await?;
    require(asker.id.is_none() || club.is_organised_by_caller(), Code::NotOrganiser)?;
    match kind {
        Kind::Change(change) => {
            let ClubChange { name, open } = read(&change)?;
            if let Some(name) = name.filter(|name| *name != club.name) {
                (club.name, club.named_by) = (name, asker.id);
            }
            club.open = open.unwrap_or(club.open);
        }
        Kind::Reinvite(invite) => club.invite = invite,
        Kind::SetRole(set) => {
            let (player, role) = (ticket::id("player", &set.player)?, read(&set.role)?);
            require(role == ClubRole::Organiser || club.organisers != [player], Code::LastOrganiser)?;
            require(clubs::set_role(connection, id, player, role).await?, Code::PlayerNotFound)?;
            return Ok(Response::default());
        }
        _ => {
            return Ok(require(clubs::delete(connection, id).await?, Code::ClubBusy)
                .map(|()| Response::default())?);
        }
    }
    clubs::save(connection, &club).await?;
    Ok(answer(&Club::from(club)))
}

/// An invite shows only what the club is called, and how large it is.
async fn look(connection: &mut Connection, id: Uuid, asker: &Asker, kind: Kind) -> Result<Response, Failure> {
    let club = find(connection, id, asker).await?;
    let is_inside = club.has_caller() || asker.id.is_none();
    match kind {
        Kind::Identify(_) => {
            let text = |id: Option<&Uuid>| id.map(Uuid::to_string).unwrap_or_default();
            let (named_by, organiser) = (text(club.named_by.as_ref()), text(club.organisers.first()));
            let invite =
                if club.is_organised_by_caller() && !club.open { club.invite } else { String::new() };
            Ok(Response {
                naming: Some(Naming { name: club.name, named_by, organiser, invite }),
                ..Response::default()
            })
        }
        Kind::ListMembers(_) => {
            require(is_inside || club.open, Code::NotMember)?;
            Ok(answer(&ClubMembers {
                items: clubs::members(connection, id, club.is_organised_by_caller()).await?,
            }))
        }
        Kind::GetStandings(query) => {
            require(is_inside || club.open, Code::NotMember)?;
            let ClubStandingsQuery { game, from, to, time_zone } = read(&query)?;
            let span = calendar::span(from.as_deref(), to.as_deref(), time_zone.as_deref())?;
            let game = game.filter(|game| !game.is_empty()).as_deref().map(mansfield_games::find).transpose();
            let game = game.map_err(mansfield_tournament::Refusal::from)?.map(|rules| rules.name());
            Ok(answer(&ClubStandings { items: club_rooms::standings(connection, id, game, span).await? }))
        }
        Kind::AddRoom(room) => {
            require(is_inside, Code::NotMember)?;
            club_rooms::add(connection, id, ticket::id("room", &room.room)?, &room.invite).await?;
            Ok(Response::default())
        }
        Kind::ListRooms(query) => {
            let query: ClubRoomsQuery = read(&query)?;
            let (is_over, size) = (query.ended == Some(true), page_size(query.limit));
            require(is_inside, Code::NotMember)?;
            require(!is_over || club.is_organised_by_caller(), Code::NotOrganiser)?;
            let mut rooms =
                club_rooms::list(connection, id, is_over, query.after.unwrap_or(Uuid::max()), size + 1)
                    .await?;
            let next = cut_page(&mut rooms, size, |last| last.room.clone()).unwrap_or_default();
            Ok(Response { rooms, next, ..Response::default() })
        }
        _ => Ok(answer(&Club::from(club))),
    }
}

fn answer(value: &impl Serialize) -> Response {
    Response { json: to_json(value).into(), ..Response::default() }
}
