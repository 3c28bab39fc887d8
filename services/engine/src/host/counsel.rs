//! Long answers, worked out with the room unlocked: records, advice and reviews.

use std::sync::Arc;

use mansfield_games::Record;
use mansfield_proto::{
    common::Refusal,
    engine::{Command, command::Kind},
};
use uuid::Uuid;

use super::{Engine, commands::check_admitted, database_away, desk::Desk, no_database};
use crate::{room::entry::Entry, store};

impl Engine {
    pub(super) async fn counsel(
        self: &Arc<Self>,
        room: Uuid,
        caller: Option<Uuid>,
        command: Command,
    ) -> Result<Vec<u8>, Refusal> {
        let read = async |desk: &mut Desk| {
            check_admitted(desk.room()?, caller, &command.invite)?;
            desk.room()?.check_recorded()?;
            desk.room()?.record(&self.read_log(desk).await?)
        };
        let record = self.at_desk(self.lock(room).await?, read).await?;
        match command.kind {
            Some(Kind::GetRecord(asked)) if !asked.steps => Ok(record),
            _ => self.thinkers.consult(move || read_back(&record)?.steps().map_err(unreplayable)).await,
        }
    }

    /// The whole log, as far as the room in memory has come.
    pub(super) async fn read_log(&self, desk: &Desk) -> Result<Vec<Entry>, Refusal> {
        let seq = desk.room()?.seq;
        let stored = store::log::entries(&self.context.pool, desk.id, 1, seq).await.map_err(database_away)?;
        if stored.len() != seq as usize {
            return Err(crate::room::no_such_room());
        }
        Entry::read_all(&stored).map_err(|_| no_database())
    }
}

fn read_back(record: &[u8]) -> Result<Record, Refusal> {
    Record::read(record).map_err(unreplayable)
}

fn unreplayable(cause: impl std::fmt::Display) -> Refusal {
    Refusal::conflict("no_replay", format!("This match cannot be replayed here: {cause}."))
}
