//! A player's fish, unfinished rooms and waiting tickets.

use std::sync::Arc;

use mansfield_api::me::{Standing, Unseated};
use mansfield_runtime::clients::{Engines, Ledger, Matchmaking};
use uuid::Uuid;

use super::lookout::Lookout;
use crate::{
    error::{Code, Error, Result},
    rooms::lists,
};

pub struct Standings {
    pub ledger: Ledger,
    pub engines: Engines,
    pub matchmaking: Matchmaking,
    pub lookout: Arc<Lookout>,
}

impl Standings {
    /// While matchmaking is away a player is shown no tickets, rather than no fish either. Asking it counts as
    /// seeing the tickets' owner, for one more minute.
    pub async fn of(&self, player: Uuid, blocked: &[Uuid]) -> Result<Standing> {
        let (wallet, rooms, tickets) = tokio::join!(
            self.ledger.wallet(player),
            lists::of_player(&self.engines, player),
            self.matchmaking.tickets(player, None),
        );
        let (wallet, listed) = (wallet?, rooms?);
        let Unseated { invitations, hosting } = lists::unseated(player, blocked, &listed.unseated);
        let rooms = listed.rooms.into_iter().map(|room| room.id).collect();
        let tickets = tickets.unwrap_or_default().into_iter().map(|ticket| ticket.id).collect();
        Ok(Standing { balance: wallet.balance, held: wallet.held, rooms, tickets, invitations, hosting })
    }

    /// The refusal says what is left for the player to do, which may be only to wait. A daily deal keeps nobody
    /// waiting, so it need not be played out.
    pub async fn require_idle(&self, player: Uuid) -> Result<()> {
        let Standing { held, mut rooms, tickets, .. } = self.of(player, &[]).await?;
        if !rooms.is_empty() {
            let daily = lists::daily_of_player(&self.engines, player).await?;
            rooms.retain(|room| !daily.contains(room));
        }
        if held == 0 && rooms.is_empty() {
            return Ok(());
        }
        let waiting = lists::waiting_of_player(&self.engines, player).await?;
        let detail = match (tickets.first(), waiting.first(), rooms.first()) {
            (Some(ticket), ..) => format!("Cancel your ticket {ticket} first."),
            (_, Some(room), _) => format!("Leave the room {room} first."),
            (.., Some(room)) => format!(
                "Your match in the room {room} is not over. Ask again when you, or the house in your place, \
                 have played it out."
            ),
            _ => format!(
                "{held} of your fish are still held, for a tournament or a match that has just ended. Ask again when they \
                 are back in your wallet."
            ),
        };
        Err(Error::new(Code::StillPlaying, detail))
    }
}
