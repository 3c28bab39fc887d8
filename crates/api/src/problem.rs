//! An error, as RFC 9457 has it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Time;

/// What went wrong, and what to change.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(examples(json!({
    "type": "/docs#error-unknown_member", "title": "Unprocessable Entity", "status": 422,
    "code": "unknown_member", "detail": "Remove `stakes`: it is not a member of this request."
})))]
pub struct Problem {
    /// Where the reference page explains the code.
    pub r#type: String,
    pub title: String,
    pub status: u16,
    /// Stable, for programs. Later releases may add codes.
    pub code: String,
    /// For people.
    pub detail: String,
    /// The limit that a 429 ran into.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub policy: Option<String>,
    /// Seconds to wait, as in the `Retry-After` header.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u32>,
    /// When a ban or a silence ends, if it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Time>,
}
