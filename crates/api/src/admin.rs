//! The operator's requests and answers.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::{
    Time,
    me::Standing,
    moderation::Sanction,
    players::Player,
    staff::{Actor, Role},
};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"reason": "A fault at the table"})))]
pub struct OperatorReason {
    /// Goes in the log, and is shown to the players concerned.
    #[schema(min_length = 1, max_length = 200)]
    pub reason: String,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    /// The `next` of the page before.
    pub after: Option<Uuid>,
    /// 50 by default, and at most 200.
    pub limit: Option<u32>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Audit {
    pub ok: bool,
    /// When the books are right, `in_wallets` plus `held`.
    pub minted: i64,
    /// The house's included.
    pub in_wallets: i64,
    /// Pots included.
    pub held: i64,
    /// Settlements that the engines have still to deliver.
    pub pending_settlements: u32,
    pub problems: Vec<String>,
}

/// What the audit that runs by itself last found.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct LatestAudit {
    /// No problem is known.
    pub ok: bool,
    pub problems: Vec<String>,
    /// When the ledger last finished checking every balance against its entries. Null until it has.
    #[schema(required)]
    pub books_checked_at: Option<Time>,
    /// When the open purses were last compared with the rooms and tickets. Null until they have been.
    #[schema(required)]
    pub purses_checked_at: Option<Time>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Stuck {
    /// At most 200.
    pub settlements: Vec<UnsentSettlement>,
    /// At most 500.
    pub purses: Vec<OverduePurse>,
    /// Players whose erasure, or whose new name, has not reached every room in five minutes. At most 200.
    pub erasures: Vec<Uuid>,
}

/// The first instruction that a room owes the ledger.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct UnsentSettlement {
    pub room: String,
    pub since: Time,
    /// This one, and those that wait behind it.
    pub instructions: u32,
    /// The ledger's last refusal. Null if it has given none.
    #[schema(required)]
    pub refusal: Option<String>,
}

/// A purse that is open, though at no table and in no queue.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct OverduePurse {
    pub id: Uuid,
    /// When the audit first saw it so.
    pub since: Time,
    /// Its room's `settlement`, its `ticket`'s next step, or the `operator`, since nothing else has it.
    pub waits_for: String,
    /// Null for the house's. This and the next two are also null while the ledger is away.
    #[schema(required)]
    pub player: Option<Uuid>,
    #[schema(required)]
    pub room: Option<Uuid>,
    #[schema(required)]
    pub fish: Option<i64>,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct AdminRoomsQuery {
    pub game: Option<String>,
    /// Only this player's rooms.
    pub player: Option<Uuid>,
    /// List finished and void rooms, in place of live ones.
    pub ended: Option<bool>,
    /// The `next` of the page before.
    pub after: Option<String>,
    /// 50 by default, and at most 200.
    pub limit: Option<u32>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Engines {
    pub items: Vec<Engine>,
    /// Shards that no engine has just now, whose rooms are waiting.
    pub unowned_shards: usize,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Engine {
    pub id: String,
    pub url: String,
    pub shards: u32,
    pub live_rooms: u32,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct SearchQuery {
    /// An id, or the start of a name in any case.
    pub search: Option<String>,
    /// Only those who hold a role.
    pub staff: Option<bool>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct AdminPlayer {
    #[serde(flatten)]
    pub player: Player,
    /// Null unless the player is banned.
    #[schema(required)]
    pub ban_reason: Option<String>,
    /// Null unless the ban ends by itself.
    #[schema(required)]
    pub banned_until: Option<Time>,
    #[schema(required)]
    pub silence: Option<Sanction>,
    #[schema(required)]
    pub role: Option<Role>,
    /// Who vouches for the player: an OpenID Connect issuer, or `partner:` and a partner's id.
    #[schema(required)]
    pub issuer: Option<String>,
    /// What that one calls them.
    #[schema(required)]
    pub external_id: Option<String>,
    pub created_at: Time,
    /// To within about an hour.
    pub seen_at: Time,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct AdminPlayers {
    pub items: Vec<AdminPlayer>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct AdminPlayerStanding {
    #[serde(flatten)]
    pub player: AdminPlayer,
    #[serde(flatten)]
    pub standing: Standing,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"amount": 500, "reason": "For the evening that the server spoilt"})))]
pub struct NewGrant {
    /// Negative to take fish away. Fish at tables cannot be taken.
    #[schema(minimum = -1_000_000_000, maximum = 1_000_000_000)]
    pub amount: i64,
    /// Goes in the log, and on the player's statement.
    #[schema(min_length = 1, max_length = 200)]
    pub reason: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Granted {
    pub balance: i64,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct AdminLog {
    pub items: Vec<AdminLogEntry>,
    #[schema(required)]
    pub next: Option<Uuid>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct AdminLogEntry {
    pub id: Uuid,
    pub at: Time,
    /// Where the request came from.
    pub address: String,
    /// Null for the admin token.
    #[schema(required)]
    pub actor: Option<Actor>,
    /// `grant`, `ban`, `unban`, `silence`, `unsilence`, `rename`, `dismiss_report`, `set_role`, `erase`, `make_player`,
    /// `make_link`, `make_recovery_link`, `open_room`, `set_webhook`, `void_room`, `resend_settlement`,
    /// `release_purse` or `retry_webhook`.
    pub act: String,
    /// The id of the player, room, purse or webhook.
    pub target: String,
    #[schema(required)]
    pub amount: Option<i64>,
    /// Of a ban or a silence that ends by itself.
    #[schema(required)]
    pub until: Option<Time>,
    /// Of `set_role`, the role given.
    pub reason: String,
    /// `done`, the code of the refusal, or `pending` when the outcome is not known.
    pub outcome: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct FailedWebhooks {
    pub items: Vec<FailedWebhook>,
    #[schema(required)]
    pub next: Option<Uuid>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct FailedWebhook {
    pub id: Uuid,
    /// Its `webhook-id` header.
    pub message: String,
    pub url: String,
    pub r#type: String,
    pub attempts: i32,
    /// What went wrong last.
    pub error: String,
    /// Null once it has been given up, and while its receiver is held for a 410.
    #[schema(required)]
    pub next_attempt_at: Option<Time>,
    pub created_at: Time,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct History {
    /// Of the reports that are kept.
    pub reported: i64,
    pub reports_made: i64,
    /// Of those that they made.
    pub reports_dismissed: i64,
    /// The newest 200 things that moderators have done about the player, with no `address`.
    pub acts: Vec<AdminLogEntry>,
}
