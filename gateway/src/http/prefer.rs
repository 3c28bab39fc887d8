//! The `Prefer` header of RFC 7240.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use http::{HeaderName, request::Parts};

pub const PREFER: HeaderName = HeaderName::from_static("prefer");

/// Whether the caller would rather have no body in the answer.
pub struct Minimal(pub bool);

impl<S: Sync> FromRequestParts<S> for Minimal {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let lines = parts.headers.get_all(PREFER).iter().filter_map(|line| line.to_str().ok());
        let mut wishes = lines.flat_map(|line| line.split([',', ';']));
        Ok(Self(wishes.any(|wish| wish.trim().eq_ignore_ascii_case("return=minimal"))))
    }
}
