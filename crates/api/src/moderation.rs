//! Reports, and what moderators do about them.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::{Time, notices::Sender};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"player": "8d1f3c52-7e0a-4b6d-a1c4-52e9d07b3f18", "reason": "Rude to the whole table"})))]
pub struct NewReport {
    /// Give one of `player`, `club` and `tournament`. A report of a club or a tournament is of whoever named it.
    pub player: Option<Uuid>,
    pub club: Option<Uuid>,
    pub tournament: Option<Uuid>,
    /// The club's, for someone who is not a member.
    pub invite: Option<String>,
    /// Its talk is attached. Without it, that of each room in which the caller has lately heard the player.
    pub room: Option<Uuid>,
    /// For the moderators alone.
    #[schema(min_length = 1, max_length = 1000)]
    pub reason: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ReportMade {
    pub id: Uuid,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Report {
    pub id: Uuid,
    pub player: Sender,
    /// Null once the reporter has been erased, when `reason` is empty too.
    #[schema(required)]
    pub by: Option<Sender>,
    /// As the reporter gave it.
    #[schema(required)]
    pub room: Option<Uuid>,
    #[schema(required)]
    pub club: Option<Uuid>,
    #[schema(required)]
    pub tournament: Option<Uuid>,
    /// What that club or tournament was called.
    #[schema(required)]
    pub named: Option<String>,
    pub reason: String,
    /// What the reporter could hear, oldest first.
    pub talk: Vec<KeptTalk>,
    /// `open`, `dismissed`, `silenced`, `renamed`, `banned` or `closed`.
    pub status: String,
    pub created_at: Time,
    #[schema(required)]
    pub closed_at: Option<Time>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct KeptTalk {
    pub room: Uuid,
    pub player: Uuid,
    /// As it was then.
    pub name: String,
    pub text: String,
    pub at: Time,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Reports {
    pub items: Vec<Report>,
    #[schema(required)]
    pub next: Option<Uuid>,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ReportsQuery {
    /// Only those of this status. `open` is the queue.
    pub status: Option<String>,
    /// Only those about this player.
    pub player: Option<Uuid>,
    /// The `next` of the page before.
    pub after: Option<Uuid>,
    /// 50 by default, and at most 200.
    pub limit: Option<u32>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"reason": "It was said in fun"})))]
pub struct Dismissal {
    /// Goes in the log, and is shown to the reporter.
    #[schema(min_length = 1, max_length = 200)]
    pub reason: Option<String>,
}

/// A ban or a silence.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"reason": "Rude at the table"})))]
pub struct Sanction {
    /// Goes in the log, and is shown to the player.
    #[schema(min_length = 1, max_length = 200)]
    pub reason: String,
    /// When it ends by itself. Without it, it is for good.
    pub until: Option<Time>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"reason": "That name is an insult"})))]
pub struct Renaming {
    /// Without one, a name is invented.
    #[schema(min_length = 1, max_length = 40)]
    pub name: Option<String>,
    /// Goes in the log, and is shown to the player.
    #[schema(min_length = 1, max_length = 200)]
    pub reason: String,
}

/// A new name for a club or a tournament.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "A whist club", "reason": "That name is an insult"})))]
pub struct Retitling {
    #[schema(min_length = 1, max_length = 60)]
    pub name: String,
    /// Goes in the log, and is shown to whoever chose the old name.
    #[schema(min_length = 1, max_length = 200)]
    pub reason: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"reason": "It was advertising"})))]
pub struct Closure {
    /// Goes in the log, and is shown to the organiser.
    #[schema(min_length = 1, max_length = 200)]
    pub reason: String,
}
