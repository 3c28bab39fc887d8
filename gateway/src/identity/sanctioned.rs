//! What a player who is banned or silenced is told.

use mansfield_api::{Time, moderation::Sanction};
use mansfield_runtime::database::Pool;
use time::macros::format_description;
use uuid::Uuid;

use crate::{
    error::{Code, Error},
    players,
};

pub async fn banned(pool: &Pool, player: Uuid, reason: &str) -> Error {
    match players::in_full(pool, player).await {
        Ok(player) => refusal(Code::Banned, "The operator has banned", reason, player.banned_until),
        Err(error) => error,
    }
}

pub fn silenced(silence: &Sanction) -> Error {
    refusal(Code::Silenced, "A moderator has silenced", &silence.reason, silence.until)
}

fn refusal(code: Code, deed: &str, reason: &str, until: Option<Time>) -> Error {
    let in_words = format_description!(" until [year]-[month]-[day] [hour]:[minute] UTC");
    let end = until.and_then(|until| mansfield_runtime::clock::from_ms(until.to_ms()).format(in_words).ok());
    Error { until, ..Error::new(code, format!("{deed} this player{}: {reason}", end.unwrap_or_default())) }
}
