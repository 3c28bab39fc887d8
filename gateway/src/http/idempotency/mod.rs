//! `Idempotency-Key`: a signed-in POST that is sent again is done once.
//!
//! The key is written down with a fresh id before the handler runs. An answer that was recorded is
//! repeated; when there is none, because of a crash or a 503, the handler runs again under the same id.

use std::{convert::Infallible, time::Duration};

use axum::{
    extract::{FromRequestParts, Request},
    middleware::Next,
    response::{IntoResponse, Response},
};
use http::{HeaderName, HeaderValue, Method, StatusCode, header, request::Parts};
use tracing::Instrument;
use uuid::Uuid;

use self::store::Claim;
use super::{RawJson, extract::read_body};
use crate::{
    app::App,
    identity::{self, Caller},
    problem::{Code, Problem},
};

pub mod store;

pub const KEY: HeaderName = HeaderName::from_static("idempotency-key");
pub const REPLAYED: HeaderName = HeaderName::from_static("idempotent-replayed");
const LONGEST_KEY_BYTES: usize = 255;
const LARGEST_ANSWER_BYTES: usize = 1 << 20;
/// How long a repeat waits for the first request's answer, pause by pause.
const PAUSES_MS: [u64; 8] = [20, 40, 80, 160, 320, 640, 1280, 2560];

/// The id for whatever a request makes: the same for every attempt under one key, and fresh without one.
#[derive(Clone, Copy)]
pub struct RequestId(pub Uuid);

/// Likewise, 256 secret bits. An answer that holds them must carry [`Unrecorded`].
#[derive(Clone, Copy)]
pub struct RequestSecret(pub [u8; 32]);

/// Marks an answer that must not be stored. Its handler runs again for a repeat, and must answer the same.
#[derive(Clone, Copy)]
pub struct Unrecorded;

/// Signing in has no caller for a key to belong to, and a move is made safe by its `turn`.
pub fn covers(route: &str) -> bool {
    route.starts_with("/v1/")
        && !route.ends_with("/moves")
        && !matches!(route, "/v1/guests" | "/v1/accounts" | "/v1/sessions" | "/v1/sessions/oidc")
}

pub(super) fn applies(request: &Request, route: &str) -> bool {
    request.method() == Method::POST && covers(route) && request.headers().contains_key(KEY)
}

pub(super) async fn once(app: App, request: Request, next: Next) -> Result<Response, Problem> {
    let (mut parts, body) = request.into_parts();
    let owner = if parts.uri.path().starts_with("/v1/admin/") {
        identity::admit_operator(&parts, &app).await?;
        Uuid::nil()
    } else {
        let caller = Caller::from_request_parts(&mut parts, &app).await?;
        caller.require_play()?;
        let id = caller.id;
        parts.extensions.insert(caller);
        id
    };
    let given = parts.headers.get(KEY).map_or(&[][..], HeaderValue::as_bytes);
    if !(1..=LONGEST_KEY_BYTES).contains(&given.len()) {
        return Err(Code::InvalidIdempotencyKey.into());
    }
    let body = read_body(body).await?;
    let key = app.digest("idempotency key", &[owner.as_bytes(), given]);
    let fingerprint = app.digest("request", &[parts.uri.to_string().as_bytes(), &body]);

    let mut pauses = PAUSES_MS.into_iter();
    let id = loop {
        match store::claim(&app.pool, &key, &fingerprint).await? {
            Claim::Ours(id) => break id,
            Claim::Different => return Err(Code::IdempotencyKeyReused.into()),
            Claim::Answered(status, body) => return Ok(repeat(status, body)),
            Claim::Busy => {
                let pause = pauses.next().ok_or(Problem::from(Code::RequestInProgress).with_wait(1))?;
                tokio::time::sleep(Duration::from_millis(pause)).await;
            }
        }
    };
    let secret = app.digest("request secret", &[id.as_bytes(), given]);
    parts.extensions.insert(RequestId(id));
    parts.extensions.insert(RequestSecret(secret));
    // In a task of its own, so that a client that hangs up leaves an answer for its retry.
    let running =
        async move { record(&app, &key, next.run(Request::from_parts(parts, body.into())).await).await };
    tokio::spawn(running.in_current_span()).await.map_err(Problem::internal)?
}

async fn record(app: &App, key: &[u8], response: Response) -> Result<Response, Problem> {
    let (parts, body) = response.into_parts();
    let body = axum::body::to_bytes(body, LARGEST_ANSWER_BYTES).await.map_err(Problem::internal)?;
    let stored = if parts.status.is_success() && parts.extensions.get::<Unrecorded>().is_none() {
        store::record(&app.pool, key, parts.status.as_u16(), &body).await
    } else {
        store::release(&app.pool, key, parts.status.is_client_error()).await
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

impl<S: Sync> FromRequestParts<S> for RequestId {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(parts.extensions.get().copied().unwrap_or_else(|| Self(Uuid::now_v7())))
    }
}

impl<S: Sync> FromRequestParts<S> for RequestSecret {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(parts.extensions.get().copied().unwrap_or_else(|| Self(rand::random())))
    }
}
