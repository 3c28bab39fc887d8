//! Table talk. It is kept for a day, so that whoever heard it can report it.

use mansfield_proto::engine::{Say, command::Kind};
use mansfield_runtime::database::Pool;
use uuid::Uuid;

use super::commands::Rooms;
use crate::{
    error::{Code, Error, Result},
    identity::Caller,
    limits::Policy,
};

impl Rooms {
    pub async fn say(&self, room: Uuid, caller: &Caller, text: String) -> Result<()> {
        if !self.table_talk {
            return Err(Error::new(Code::TalkOff, "The operator has turned table talk off."));
        }
        caller.require_voice()?;
        self.limits.charge(Policy::Talk, caller.id).await?;
        let (rooms, caller) = (self.clone(), caller.clone());
        // In a task of its own, or a speaker who hung up would be heard and leave no trace.
        let saying = tokio::spawn(async move {
            let seated = rooms.ask(room, &caller, None, Kind::Say(Say { text: text.clone() })).await?;
            let seated: Vec<Uuid> = serde_json::from_slice(&seated).unwrap_or_default();
            // It has been heard, and sending it again would say it twice.
            if let Err(error) = keep(&rooms.pool, room, &caller, &text, &seated).await {
                tracing::warn!(%error, %room, "a line of talk could not be kept");
            }
            Ok(())
        });
        saying.await.map_err(Error::internal)?
    }
}

async fn keep(pool: &Pool, room: Uuid, speaker: &Caller, text: &str, seated: &[Uuid]) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO talk (id, room, player, name, text, hearers)
         SELECT $1, $2, id, name, $4, ARRAY(
             SELECT unnest($5::uuid[]) EXCEPT SELECT player FROM mutes WHERE muted = $3
             EXCEPT SELECT player FROM blocks WHERE blocked = $3
         ) FROM players WHERE id = $3",
    );
    insert
        .bind(Uuid::now_v7())
        .bind(room)
        .bind(speaker.id)
        .bind(text)
        .bind(seated)
        .execute(pool)
        .await
        .map(drop)
}

pub async fn prune(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    let delete = sqlx::query(
        "DELETE FROM talk WHERE id IN (SELECT id FROM talk WHERE at < now() - interval '1 day' LIMIT $1)",
    );
    Ok(delete.bind(i64::from(most)).execute(pool).await?.rows_affected())
}
