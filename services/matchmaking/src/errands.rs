//! The steps that span two services: holds, openings and releases.
//!
//! Each is written on its ticket first and is safe to repeat, so whichever replica finds one due runs it.

use std::{collections::HashSet, sync::Arc, time::Duration};

use mansfield_proto::{
    common::Player,
    engine::{Command, Guest, Open, command},
    ledger::{Hold, Release, instruction::Kind},
};
use mansfield_runtime::telemetry;
use time::OffsetDateTime;
use tokio::{task::JoinSet, time::timeout};
use tracing::Instrument;
use uuid::Uuid;

use crate::{
    Matchmaker,
    desk::Failure,
    store::{errands, tickets},
    ticket::{State, Ticket},
};

const LOOK_INTERVAL: Duration = Duration::from_millis(500);
const MOST_UNDER_WAY: usize = 512;

impl Matchmaker {
    /// Until the role is told to stop; then waits for those under way.
    pub async fn run_errands(self: &Arc<Self>) {
        let mut under_way = JoinSet::new();
        let looking = async {
            loop {
                while under_way.try_join_next().is_some() {}
                let due = errands::take_due(&self.pool, MOST_UNDER_WAY - under_way.len()).await;
                let mut rooms = HashSet::new();
                for ticket in self.note("look for errands", due).unwrap_or_default() {
                    if ticket.room.is_none_or(|room| rooms.insert(room)) {
                        let (matchmaker, span) = (self.clone(), telemetry::span("matchmaking.errand", ""));
                        under_way.spawn(async move { matchmaker.attempt(ticket).await }.instrument(span));
                    }
                }
                let _ = timeout(LOOK_INTERVAL, self.errand_due.notified()).await;
            }
        };
        self.context.shutdown.run_until_cancelled(looking).await;
        under_way.join_all().await;
    }

    /// Tries once to do what the ticket is owed. If that fails, the ticket falls due again.
    pub async fn attempt(&self, ticket: Ticket) {
        let errand = async {
            match (ticket.state, ticket.room) {
                (State::Holding, _) => match self.hold(&ticket).await {
                    Err(Failure::Refused(_)) => Ok(()),
                    outcome => outcome,
                },
                (State::Claimed, Some(room)) => self.open(room).await,
                (State::Cancelled | State::Expired, _) => self.release(&ticket).await,
                (State::Waiting | State::Claimed | State::Matched, _) => Ok(()),
            }
        };
        let error = match timeout(errands::LEASE, errand).await {
            Ok(Ok(())) => return,
            Ok(Err(Failure::Refused(refusal))) => refusal.to_string(),
            Ok(Err(Failure::Unknown(status))) => status.message().to_owned(),
            Err(_) => "no answer in time".to_owned(),
        };
        self.metrics.errands_failed.add(1, &[]);
        tracing::warn!(ticket = %ticket.id, state = ?ticket.state, error, "an errand will be tried again");
    }

    /// A ticket whose buy-in is refused is torn up, since nothing was done for it.
    pub async fn hold(&self, ticket: &Ticket) -> Result<(), Failure> {
        let hold = Hold {
            purse: ticket.purse.into(),
            player: ticket.player.into(),
            amount: ticket.buy_in,
            room: String::new(),
        };
        if let Err(refusal) = self.ledger.apply(format!("{}/hold", ticket.purse), Kind::Hold(hold)).await? {
            errands::hold_refused(&self.pool, ticket).await?;
            return Err(refusal.into());
        }
        errands::held(&self.pool, ticket).await?;
        self.ticket_arrived.notify_one();
        Ok(())
    }

    async fn release(&self, ticket: &Ticket) -> Result<(), Failure> {
        let release = Release { purse: ticket.purse.into() };
        self.ledger.apply(format!("{}/release", ticket.purse), Kind::Release(release)).await??;
        Ok(errands::released(&self.pool, ticket).await?)
    }

    async fn open(&self, room: Uuid) -> Result<(), Failure> {
        let table = tickets::claimed_for(&self.pool, room).await?;
        let Some(Ticket { queue, .. }) = table.first() else { return Ok(()) };
        let guests = table.iter().map(|ticket| Guest {
            player: Some(Player {
                id: ticket.player.into(),
                name: ticket.name.clone(),
                bot_account: ticket.bot_account,
            }),
            purse: ticket.purse.into(),
            seat: ticket.seat.map(i32::cast_unsigned),
        });
        let seats = queue.seats.cast_unsigned();
        let open = Open {
            game: queue.game.clone(),
            seats,
            stake: queue.stake,
            options_json: Some(queue.options.clone()),
            bots: seats.saturating_sub(table.len() as u32),
            guests: guests.collect(),
            ..Open::default()
        };
        self.engines
            .act(room, Command { kind: Some(command::Kind::Open(open)), ..Command::default() })
            .await?;
        if errands::opened(&self.pool, room).await? {
            self.metrics.ended("matched", table.len() as u64);
            for ticket in &table {
                self.metrics
                    .wait
                    .record((OffsetDateTime::now_utc() - ticket.created_at).as_seconds_f64(), &[]);
            }
        }
        Ok(())
    }
}
