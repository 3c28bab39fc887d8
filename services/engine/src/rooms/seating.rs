//! Opening a room and sitting down in one, within what the engine and the player are allowed.

use mansfield_api::{Code, tournaments::Fixture};
use mansfield_proto::{
    common::Player,
    engine::{self, Guest, Open, OpenDaily, Sit},
};
use mansfield_room::{Luck, Opening, Origin, Request, Sitter, Terms};
use mansfield_runtime::clock;
use uuid::Uuid;

use super::{hosted::HostedRoom, services::Services, wire};
use crate::{
    entropy::{no_randomness, unguessable},
    error::{Error, Result, id_of},
};

const INVITE_BYTES: usize = 12;

pub async fn open(services: &Services, hosted: &mut HostedRoom, host: Option<Player>, open: Open) -> Result {
    let host_id = host.as_ref().map(|host| id_of("caller", &host.id)).transpose()?;
    if let Some(room) = hosted.room_if_open()? {
        return Ok(room.check_reopening(host_id)?);
    }
    let key = services.entropy.shuffle_key().ok_or_else(no_randomness)?;
    let luck = Luck { secret: key.secret, shuffled_as: key.name, new_id: Uuid::new_v4 };
    let fixture = |it: &engine::Fixture| {
        id_of("tournament", &it.id).map(|id| Fixture { id, round: it.round, table: it.table })
    };
    let tournament = open.tournament.as_ref().map(fixture).transpose()?;
    let club = (!open.club.is_empty()).then(|| id_of("club", &open.club)).transpose()?;
    let request = request(open, host, services.settings.room_wait_seconds)?;
    let is_partners = request.terms.origin == Origin::Partner;
    let opening = Opening::draw_up(request, services.catalogue, luck)?.organised(tournament, club);
    check_space(services)?;
    if let Some(host) = host_id {
        check_allowance(services, host).await?;
        hosted.welcome(host);
    }
    for guest in opening.players.iter().filter(|guest| is_partners && guest.level.is_none()) {
        check_allowance(services, guest.id).await?;
    }
    hosted.open(opening).await
}

pub async fn open_daily(
    services: &Services,
    hosted: &mut HostedRoom,
    player: Option<Player>,
    open: OpenDaily,
) -> Result {
    let player = wire::sitter(player.unwrap_or_default(), None, String::new())?;
    if let Some(room) = hosted.room_if_open()? {
        return Ok(room.check_reopening(Some(player.id))?);
    }
    let now = clock::now_ms();
    let today = services.days.today(now).await?;
    if today.name != open.day {
        return Err(Error::new(Code::Unavailable, "The day has just turned. Ask again."));
    }
    check_space(services)?;
    check_allowance(services, player.id).await?;
    hosted.welcome(player.id);
    hosted.open(Opening::of_daily(&open.game, player, today, now, services.catalogue, Uuid::new_v4)?).await
}

pub async fn sit(services: &Services, hosted: &mut HostedRoom, player: Option<Player>, sit: Sit) -> Result {
    let sitter = wire::sitter(player.unwrap_or_default(), sit.seat, sit.seed)?;
    let Some(sitter) = hosted.room()?.sitting(sitter)? else { return Ok(()) };
    check_allowance(services, sitter.id).await?;
    hosted.welcome(sitter.id);
    hosted.seat(vec![sitter]).await
}

fn check_space(services: &Services) -> Result {
    if services.metrics.rooms_in_memory.count() > services.settings.rooms_per_engine {
        return Err(services.metrics.shed("There is no room for another table just now."));
    }
    Ok(())
}

async fn check_allowance(services: &Services, player: Uuid) -> Result {
    let most = services.settings.rooms_per_player;
    if services.store.live_rooms_of(player).await.map_err(|_| Error::NoDatabase)? >= most.into() {
        return Err(Error::new(
            Code::TooManyRooms,
            format!("A player may sit in or host {most} unfinished rooms at once."),
        ));
    }
    Ok(())
}

fn request(open: Open, host: Option<Player>, usual_wait_seconds: u32) -> Result<Request> {
    let private = open.private || open.unseated || !open.invited.is_empty();
    let terms = open.terms.map_or(Terms::usual(private, open.practice, host.is_some()), wire::terms);
    let guest = |guest: Guest| {
        let needs_purse = terms.for_fish && terms.origin != Origin::Partner;
        let purse =
            (needs_purse || !guest.purse.is_empty()).then(|| id_of("purse", &guest.purse)).transpose()?;
        Ok(Sitter { purse, ..wire::sitter(guest.player.unwrap_or_default(), guest.seat, String::new())? })
    };
    let bot_level = match open.bot_level.as_str() {
        "" => Default::default(),
        word => word
            .parse()
            .map_err(|_| Error::new(Code::BadBots, "`bot_level` must be novice, steady or sharp."))?,
    };
    let invite = match (private, open.invite) {
        (false, _) => None,
        (true, given) if given.is_empty() => {
            Some(hex::encode(unguessable::<INVITE_BYTES>().ok_or_else(no_randomness)?))
        }
        (true, given) => Some(given),
    };
    Ok(Request {
        game: open.game,
        seats: wire::small(open.seats),
        stake: open.stake,
        options: open.options_json,
        turn_seconds: open.turn_seconds,
        talk: !open.no_talk,
        terms,
        invite,
        host: host.map(|host| wire::sitter(host, open.seat, open.seed)).transpose()?,
        host_sits: !open.unseated,
        invited: open.invited.into_iter().map(wire::invitee).collect::<Result<_>>()?,
        guests: open.guests.into_iter().map(guest).collect::<Result<_>>()?,
        bots: open.bots as usize,
        bot_level,
        at: clock::now_ms(),
        wait_seconds: open.wait_seconds,
        usual_wait_seconds,
    })
}
