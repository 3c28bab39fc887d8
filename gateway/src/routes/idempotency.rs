//! `Idempotency-Key`: what goes round a signed-in change that has one.

use std::convert::Infallible;

use axum::{
    extract::{FromRequestParts, Request},
    middleware::Next,
    response::{IntoResponse, Response},
};
use http::{HeaderValue, Method, StatusCode, header, request::Parts};
use sha2::{Digest, Sha256};
use tracing::Instrument;

use super::{app::App, callers::Playing};
use crate::{
    error::{Error, Result},
    http::{
        RawJson,
        headers::{IDEMPOTENCY_KEY, REPLAYED, takes_idempotency_key},
        observe::route,
        read_body,
    },
    idempotency::{self, Attempt, Begun},
    identity::{Caller, Staff},
};

const LARGEST_ANSWER_BYTES: usize = 1 << 20;

/// Marks an answer that must not be stored, such as one that holds an attempt's secret. Its handler runs again
/// for a repeat, and must answer the same.
#[derive(Clone, Copy)]
pub struct Unrecorded;

/// An erasure accepts a key and files nothing under it: the banned may ask, and it leaves no caller to ask again.
pub fn applies(request: &Request) -> bool {
    let (method, route) = (request.method().as_str(), route(request));
    takes_idempotency_key(method, route)
        && (method, route) != ("DELETE", "/v1/me")
        && request.headers().contains_key(IDEMPOTENCY_KEY)
}

pub async fn once(app: App, request: Request, next: Next) -> Result<Response> {
    let (mut parts, body) = request.into_parts();
    let owner = if parts.uri.path().starts_with("/v1/admin/") {
        let staff = Staff::from_request_parts(&mut parts, &app).await?;
        parts.extensions.insert(staff);
        staff.account.unwrap_or_default()
    } else {
        let caller = Playing::from_request_parts(&mut parts, &app).await?;
        parts.extensions.insert(Caller::clone(&caller));
        caller.id
    };
    let given = parts.headers.get(IDEMPOTENCY_KEY).map_or(&[][..], HeaderValue::as_bytes);
    let (uri, body) = (parts.uri.to_string(), read_body(body).await?);
    // 0.1.0 read the key only of a POST, so a client may send one key with a POST and with what undoes it.
    let scoped = Sha256::new_with_prefix(format!("{} {uri} ", parts.method)).chain_update(given).finalize();
    let given = if parts.method == Method::POST { given } else { &scoped[..] };
    let (key, attempt) =
        match idempotency::begin(&app.pool, &app.signer, owner, given, &[uri.as_bytes(), &body]).await? {
            Begun::Ours { key, attempt } => (key, attempt),
            Begun::Answered { status, body } => return Ok(repeat(status, body)),
        };
    parts.extensions.insert(attempt);
    // In a task of its own, so that a client that hangs up leaves an answer for its retry.
    let running =
        async move { record(&app, &key, next.run(Request::from_parts(parts, body.into())).await).await };
    tokio::spawn(running.in_current_span()).await.map_err(Error::internal)?
}

async fn record(app: &App, key: &[u8], response: Response) -> Result<Response> {
    let (parts, body) = response.into_parts();
    let body = axum::body::to_bytes(body, LARGEST_ANSWER_BYTES).await.map_err(Error::internal)?;
    let stored = if parts.status.is_success() && parts.extensions.get::<Unrecorded>().is_none() {
        idempotency::record(&app.pool, key, parts.status.as_u16(), &body).await
    } else {
        idempotency::release(&app.pool, key, parts.status.is_client_error()).await
    };
    if let Err(error) = stored {
        tracing::warn!(%error, "could not record an answer; a repeat will run again under the same id");
    }
    Ok(Response::from_parts(parts, body.into()))
}

fn repeat(status: u16, body: Vec<u8>) -> Response {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::OK);
    let mut response = (status, [(REPLAYED, "true")], RawJson(body.into())).into_response();
    if status == StatusCode::NO_CONTENT {
        response.headers_mut().remove(header::CONTENT_TYPE);
    }
    response
}

impl<S: Sync> FromRequestParts<S> for Attempt {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(parts.extensions.get().copied().unwrap_or_else(Self::without_key))
    }
}
