//! What a room owes the ledger: written with the entry that caused it, and delivered in order.

use std::{sync::Arc, time::Duration};

use mansfield_games::Party;
use mansfield_proto::ledger::{Instruction, Payment, Release, Settle, instruction::Kind};
use mansfield_runtime::telemetry;
use prost::Message;
use tokio::{sync::Mutex, time::sleep};
use tracing::Instrument;
use uuid::Uuid;

use super::{Engine, desk::Desk, facts, shard::Shard};
use crate::room::{Room, Step};

const FIRST_RETRY: Duration = Duration::from_millis(50);
const SLOWEST_RETRY: Duration = Duration::from_secs(1);
/// A refusal means a fault that someone must mend; the fish stay held until then.
const REFUSED_RETRY: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Owed {
    pub position: i64,
    instruction: Instruction,
    written_at: i64,
}

impl Owed {
    fn new(id: String, kind: Kind, next_position: &mut i64, now: i64) -> Self {
        *next_position += 1;
        let instruction = Instruction { id, traceparent: telemetry::traceparent(), kind: Some(kind) };
        Self { position: *next_position - 1, instruction, written_at: now }
    }

    pub fn release(purse: Uuid, next_position: &mut i64, now: i64) -> Self {
        Self::new(
            format!("release/{purse}"),
            Kind::Release(Release { purse: purse.to_string() }),
            next_position,
            now,
        )
    }

    /// What the ledger must hear of the room's last entry, if anything.
    pub fn after(room: &Room, step: &Step, next_position: &mut i64, now: i64) -> Option<Self> {
        if let Some(leaver) = &step.left {
            return Some(Self::release(leaver.purse?, next_position, now));
        }
        if room.charter.practice || (step.payments.is_empty() && !step.ended) || room.players.is_empty() {
            return None;
        }
        let purse = |party| match party {
            Party::Seat(seat) => room.at(seat).and_then(|it| it.sitter.purse).unwrap_or_default().to_string(),
            Party::Pot => String::new(),
        };
        let payments = step.payments.iter().map(|payment| Payment {
            from: purse(payment.from),
            to: purse(payment.to),
            amount: payment.amount.0,
            reason: payment.reason.as_str().to_owned(),
        });
        let closing = if step.ended { room.purses_by_seat() } else { Vec::new() };
        let settle = Settle {
            room: room.id.to_string(),
            payments: payments.collect(),
            closing_purses: closing.iter().map(Uuid::to_string).collect(),
        };
        Some(Self::new(format!("{}/{}", room.id, room.seq), Kind::Settle(settle), next_position, now))
    }

    pub fn row(&self) -> (i64, Vec<u8>) {
        (self.position, self.instruction.encode_to_vec())
    }

    pub fn read((position, bytes, written_at): &(i64, Vec<u8>, i64)) -> Result<Self, ()> {
        let instruction =
            Instruction::decode(bytes.as_slice()).ok().filter(|it| it.kind.is_some()).ok_or(())?;
        Ok(Self { position: *position, instruction, written_at: *written_at })
    }
}

impl Engine {
    /// Empties one room's outbox. The room is not locked while the ledger is called, so play goes on.
    pub(super) async fn deliver(self: Arc<Self>, lock: Arc<Mutex<Desk>>) {
        loop {
            let mut desk = lock.clone().lock_owned().await;
            let Some(owed) = desk.outbox.front().cloned().filter(|_| desk.shard.is_open()) else {
                desk.delivering = false;
                return self.finish(desk);
            };
            let (shard, mut write) = (desk.shard.clone(), desk.write());
            write.cleared.push(owed.position);
            if desk.outbox.len() == 1 {
                desk.room.iter().for_each(|room| facts::settled(room, &mut write.facts));
            }
            drop(desk);

            let key = (owed.written_at, write.room);
            shard.delivering.lock().insert(key);
            let span = telemetry::child_span("engine deliver", &owed.instruction.traceparent);
            let taken = self.insist(&shard, &owed.instruction).instrument(span).await;
            if taken && self.commit(&shard, write).await.is_ok() {
                lock.lock().await.outbox.retain(|waiting| waiting.position != owed.position);
            } else if shard.is_open() {
                sleep(SLOWEST_RETRY).await;
            }
            shard.delivering.lock().remove(&key);
        }
    }

    /// False if the shard is lost first.
    async fn insist(&self, shard: &Shard, instruction: &Instruction) -> bool {
        let mut pause = FIRST_RETRY;
        while let Some(kind) = instruction.kind.clone().filter(|_| shard.is_open()) {
            match self.ledger.apply(instruction.id.clone(), kind).await {
                Ok(Ok(())) => return true,
                Ok(Err(refusal)) => {
                    tracing::error!(id = instruction.id, %refusal, "the ledger refused a settlement");
                    self.metrics.settlements_refused.add(1, &[]);
                    sleep(REFUSED_RETRY).await;
                }
                Err(_) => sleep(pause).await,
            }
            pause = (2 * pause).min(SLOWEST_RETRY);
        }
        false
    }
}
