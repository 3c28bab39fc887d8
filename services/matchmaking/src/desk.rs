//! What a player can do with a ticket.

use mansfield_proto::common::Refusal;
use mansfield_runtime::database::unavailable;
use tonic::Status;
use uuid::Uuid;

use crate::{
    Matchmaker,
    store::tickets::{self, Entered},
    ticket::{State, Ticket},
};

pub enum Failure {
    Refused(Refusal),
    /// It may or may not have been done.
    Unknown(Status),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Status> for Failure {
    fn from(status: Status) -> Self {
        Self::Unknown(status)
    }
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        Self::Unknown(unavailable(error))
    }
}

impl Matchmaker {
    pub async fn create(&self, wanted: Ticket) -> Result<Ticket, Failure> {
        let most = self.tickets_per_player;
        let ticket = match tickets::enter(&self.pool, &wanted, most).await? {
            Entered::Ticket(ticket) if ticket.player == wanted.player && ticket.queue == wanted.queue => {
                *ticket
            }
            Entered::Ticket(_) => {
                return Err(Refusal::conflict("id_reused", "That id was used for another ticket.").into());
            }
            Entered::TooMany => {
                let detail = format!("You may wait in at most {most} queues. Cancel a ticket first.");
                return Err(Refusal::conflict("too_many_tickets", detail).into());
            }
        };
        if ticket.state != State::Holding {
            return Ok(ticket);
        }
        self.hold(&ticket).await?;
        self.find(ticket.id, ticket.player).await
    }

    pub async fn find(&self, id: Uuid, player: Uuid) -> Result<Ticket, Failure> {
        let found = tickets::find(&self.pool, id, player).await?;
        Ok(found.ok_or_else(|| Refusal::not_found("ticket_not_found", "You have no ticket with that id."))?)
    }

    pub async fn cancel(&self, id: Uuid, player: Uuid) -> Result<Ticket, Failure> {
        if let Some(ticket) = tickets::cancel(&self.pool, id, player).await? {
            self.metrics.ended("cancelled", 1);
            // The ticket is cancelled even while the ledger is away, and the fish follow.
            self.attempt(ticket.clone()).await;
            return Ok(ticket);
        }
        let ticket = self.find(id, player).await?;
        match ticket.room {
            Some(room) => {
                Err(Refusal::conflict("ticket_matched", format!("Too late: you have a seat in room {room}."))
                    .into())
            }
            None => Ok(ticket),
        }
    }
}
