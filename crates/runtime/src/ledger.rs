//! The way to instruct the ledger: in batches, to whichever replica answers.

use mansfield_proto::{
    common::Refusal,
    ledger::{
        ApplyRequest, Instruction, Outcome, instruction::Kind, ledger_service_client::LedgerServiceClient,
    },
};
use tonic::Status;

use crate::{batch::Batcher, peers::Peers, telemetry};

const MOST_WAITING: usize = 16_384;
const LARGEST_BATCH: usize = 256;

#[derive(Clone)]
pub struct Ledger {
    batcher: Batcher<Instruction, Result<Outcome, Status>>,
}

impl Ledger {
    pub fn new(peers: Peers) -> Self {
        let batcher = Batcher::spawn(MOST_WAITING, LARGEST_BATCH, move |instructions: Vec<Instruction>| {
            let peers = peers.clone();
            async move {
                let request = &ApplyRequest { instructions };
                let answer =
                    peers.call(|wire| async { LedgerServiceClient::new(wire).apply(request.clone()).await });
                match answer.await {
                    Ok(response) => response.outcomes.into_iter().map(Ok).collect(),
                    Err(status) => vec![Err(status); request.instructions.len()],
                }
            }
        });
        Self { batcher }
    }

    /// The outer error means that the outcome is unknown, and the inner that the ledger refused.
    pub async fn apply(&self, id: String, kind: Kind) -> Result<Result<(), Refusal>, Status> {
        let instruction = Instruction { id, traceparent: telemetry::traceparent(), kind: Some(kind) };
        let outcome = self
            .batcher
            .submit(instruction)
            .await
            .map_err(|error| Status::unavailable(error.to_string()))??;
        Ok(outcome.refusal.map_or(Ok(()), Err))
    }
}
