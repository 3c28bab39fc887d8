//! From what the services say to what clients read.

use mansfield_runtime::clock;
use serde::Serialize;
use serde_json::value::RawValue;
use time::OffsetDateTime;
use utoipa::ToSchema;

/// An RFC 3339 time.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[schema(value_type = String, format = DateTime)]
pub struct Time(#[serde(with = "time::serde::rfc3339")] pub OffsetDateTime);

impl Time {
    pub fn from_ms(ms: i64) -> Self {
        Self(clock::from_ms(ms))
    }
}

/// Protobuf's way to say "none" is an empty string.
pub fn present(text: String) -> Option<String> {
    (!text.is_empty()).then_some(text)
}

/// JSON that another service wrote, passed on as it is.
pub fn raw(json: impl Into<Vec<u8>>) -> Box<RawValue> {
    serde_json::from_slice(&json.into()).unwrap_or_default()
}

/// How many items a `?limit=` gets.
pub fn page_size(limit: Option<u32>) -> u32 {
    limit.filter(|limit| *limit > 0).unwrap_or(50).min(200)
}
