//! What the other services must be told of a player: whether they belong on leaderboards, what they are called, whom they have
//! blocked, and that they are banned or gone. The news is written down with the change, and any gateway delivers it.

use std::time::Duration;

use mansfield_api::notices::NoticeAbout;
use mansfield_proto::{
    common::Player,
    engine::{Command, Decline, Leave, command::Kind},
};
use mansfield_runtime::{
    clients::{Engines, Matchmaking},
    jobs::Job,
};
use uuid::Uuid;

use super::store::{self, Listing};
use crate::{
    notices::{NewNotice, Notices},
    rooms::lists,
};

const TOLD_AT_ONCE: u32 = 32;
/// Other gateways may take a banned player's requests for this long.
const LAST_REQUEST: Duration = Duration::from_secs(5);
const PATIENCE: Duration = Duration::from_secs(2);

pub async fn deliver(job: Job<'_>, notices: &Notices, matchmaking: &Matchmaking, engines: &Engines) {
    let pool = &notices.pool;
    let tell = |listing: Listing| async move {
        for pause in [Duration::ZERO, LAST_REQUEST].into_iter().filter(|_| listing.is_out) {
            tokio::time::sleep(pause).await;
            // Someone who is gone needs no reason.
            let player = store::find(pool, listing.player).await?;
            if let Some(reason) = player.map_or(Some(String::new()), |player| player.ban_reason) {
                withdraw(listing.player, &reason, notices, matchmaking, engines).await?;
            }
        }
        // Someone who is gone is taken out of tournaments and clubs by their erasure.
        if let Some(player) = store::find(pool, listing.player).await? {
            let is_banned = player.ban_reason.is_some();
            matchmaking.update_player(player.into(), is_banned).await?;
        }
        matchmaking.set_avoided(listing.player, &listing.blocked).await?;
        matchmaking.set_listed(listing.player, listing.listed).await?;
        anyhow::Ok(store::finish_listing(pool, &listing).await?)
    };
    job.work(TOLD_AT_ONCE, |most| store::claim_listings(pool, most), tell).await;
}

/// So that a banned player is not matched in the moment before [`deliver`] comes to them, as it will anyway.
pub async fn withdraw_now(
    player: Uuid,
    reason: &str,
    notices: &Notices,
    matchmaking: &Matchmaking,
    engines: &Engines,
) {
    let _ =
        tokio::time::timeout(PATIENCE, withdraw(player, reason.trim(), notices, matchmaking, engines)).await;
}

/// Tickets go first, since one that is too late to cancel has become a seat. Matchmaking being away keeps no
/// opponent waiting.
async fn withdraw(
    player: Uuid,
    reason: &str,
    notices: &Notices,
    matchmaking: &Matchmaking,
    engines: &Engines,
) -> anyhow::Result<()> {
    let cancelling = async {
        for ticket in matchmaking.tickets(player, None).await? {
            let about = NoticeAbout {
                game: Some(ticket.game),
                reason: Some(reason.to_owned()),
                ..Default::default()
            };
            let cause = ticket.id.parse()?;
            // First, since a ticket that has been cancelled would not be found by a second try.
            notices.tell(vec![NewNotice { player, kind: "ticket_cancelled", cause, about }]).await?;
            matchmaking.cancel_ticket(cause, player).await?;
        }
        anyhow::Ok(())
    };
    cancelling.await.and(leave_rooms(player, engines).await)
}

/// Gives up every seat, kept or taken, and every room that the player hosts.
async fn leave_rooms(player: Uuid, engines: &Engines) -> anyhow::Result<()> {
    let (listed, id) = (lists::of_player(engines, player).await?, player.to_string());
    let seats = listed.rooms.into_iter().map(|room| (room.id, Kind::Leave(Leave {})));
    let others = listed.unseated.into_iter().map(|room| {
        (room.id, if room.host == id { Kind::Leave(Leave {}) } else { Kind::Decline(Decline {}) })
    });
    let mut outcome = Ok(());
    for (room, kind) in Vec::from_iter(seats.chain(others)) {
        let caller = Some(Player { id: id.clone(), ..Player::default() });
        let leave = Command { caller, kind: Some(kind), ..Command::default() };
        outcome = outcome.and(engines.act(room.parse()?, leave).await.map(drop).map_err(Into::into));
    }
    outcome
}
