//! The headers that the API reads.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use http::{HeaderMap, HeaderName, header, request::Parts, uri::Authority};

use crate::error::Code;

pub const IDEMPOTENCY_KEY: HeaderName = HeaderName::from_static("idempotency-key");
pub const REPLAYED: HeaderName = HeaderName::from_static("idempotent-replayed");
pub const LAST_EVENT_ID: HeaderName = HeaderName::from_static("last-event-id");
pub const PREFER: HeaderName = HeaderName::from_static("prefer");
pub const TRACEPARENT: HeaderName = HeaderName::from_static("traceparent");

pub fn bearer(headers: &HeaderMap) -> Result<&[u8], Code> {
    let value = headers.get(header::AUTHORIZATION).ok_or(Code::Unauthenticated)?;
    match value.as_bytes().split_at_checked("Bearer ".len()) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case(b"Bearer ") => Ok(token.trim_ascii()),
        _ => Err(Code::Unauthenticated),
    }
}

/// The hops of `X-Forwarded-For`, the nearest first.
pub fn forwarded_for(headers: &HeaderMap) -> impl Iterator<Item = &[u8]> {
    let lines = headers.get_all("x-forwarded-for").into_iter().rev();
    lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b','))
}

pub fn last_event_id(headers: &HeaderMap) -> Option<u32> {
    headers.get(LAST_EVENT_ID)?.to_str().ok()?.trim().parse().ok()
}

/// Whether `Accept` ranks CSV above JSON, or names it first.
pub fn prefers_csv(headers: &HeaderMap) -> bool {
    let lines = headers.get_all(header::ACCEPT).iter().filter_map(|line| line.to_str().ok());
    let wishes = lines.flat_map(|line| line.split(',')).filter_map(|wish| {
        let mut parts = wish.split(';').map(|part| part.trim().to_ascii_lowercase());
        let kind = parts.next().filter(|kind| ["text/csv", "application/json"].contains(&kind.as_str()))?;
        let weight = parts.find_map(|part| part.strip_prefix("q=")?.parse::<f32>().ok()).unwrap_or(1.0);
        Some((weight, kind == "text/csv")).filter(|_| weight > 0.0)
    });
    wishes.min_by(|one, other| other.0.total_cmp(&one.0)).is_some_and(|(_, is_csv)| is_csv)
}

/// The origin by which the client reached this gateway, if no proxy was between them.
pub fn origin(headers: &HeaderMap) -> Option<String> {
    let host = Authority::try_from(headers.get(header::HOST)?.as_bytes()).ok()?;
    Some(format!("http://{host}"))
}

/// Signing in has no caller for a key to belong to, and a move is made safe by its `turn`.
pub fn takes_idempotency_key(method: &str, route: &str) -> bool {
    matches!(method, "POST" | "PUT" | "PATCH" | "DELETE")
        && route.starts_with("/v1/")
        && !route.ends_with("/moves")
        && !route.starts_with("/v1/providers/")
        && !matches!(
            (method, route),
            ("POST", "/v1/guests" | "/v1/accounts" | "/v1/sessions" | "/v1/sessions/oidc")
                | (
                    "POST",
                    "/v1/sessions/link"
                        | "/v1/sessions/recovery"
                        | "/v1/recoveries"
                        | "/v1/unsubscribe/{code}"
                )
        )
}

/// Whether the caller would rather have no body in the answer, as RFC 7240 has it.
pub struct Minimal(pub bool);

impl<S: Sync> FromRequestParts<S> for Minimal {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let lines = parts.headers.get_all(PREFER).iter().filter_map(|line| line.to_str().ok());
        let mut wishes = lines.flat_map(|line| line.split([',', ';']));
        Ok(Self(wishes.any(|wish| wish.trim().eq_ignore_ascii_case("return=minimal"))))
    }
}
