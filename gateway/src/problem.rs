//! Every error, as RFC 9457 has it.

use std::borrow::Cow;

use axum::response::{IntoResponse, Response};
use http::{HeaderValue, StatusCode, header};
use mansfield_proto::common::{Refusal, RefusalKind};
use serde::Serialize;
use utoipa::ToSchema;

pub use crate::codes::Code;

#[derive(Clone, Debug)]
pub struct Problem {
    pub status: StatusCode,
    pub code: Cow<'static, str>,
    pub detail: Cow<'static, str>,
    policy: Option<&'static str>,
    retry_after: Option<u32>,
}

/// What went wrong, and what to change.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem, examples(json!({
    "type": "/docs#error-unknown_member", "title": "Unprocessable Entity", "status": 422,
    "code": "unknown_member", "detail": "Remove `stakes`: it is not a member of this request."
})))]
pub struct ProblemBody<'a> {
    /// Where the reference page explains the code.
    r#type: String,
    title: &'a str,
    status: u16,
    /// Stable, for programs. Later releases may add codes.
    code: &'a str,
    /// For people.
    detail: &'a str,
    /// The limit that a 429 ran into.
    #[serde(skip_serializing_if = "Option::is_none")]
    policy: Option<&'a str>,
    /// Seconds to wait, as in the `Retry-After` header.
    #[serde(skip_serializing_if = "Option::is_none")]
    retry_after: Option<u32>,
}

impl Code {
    pub fn because(self, detail: impl Into<Cow<'static, str>>) -> Problem {
        let (code, status, _) = self.entry();
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        Problem::new(status, code, detail)
    }
}

impl Problem {
    pub fn new(
        status: StatusCode,
        code: impl Into<Cow<'static, str>>,
        detail: impl Into<Cow<'static, str>>,
    ) -> Self {
        let passes = matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
        let retry_after = passes.then_some(1);
        Self { status, code: code.into(), detail: detail.into(), policy: None, retry_after }
    }

    pub fn with_policy(self, policy: &'static str) -> Self {
        Self { policy: Some(policy), ..self }
    }

    pub fn with_wait(self, seconds: u32) -> Self {
        Self { retry_after: Some(seconds), ..self }
    }

    /// A fault of ours. The cause goes to the log, never to the client.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Code::Internal.because("The server made a mistake, and has logged it.")
    }

    /// For the `refusal` that most answers between services carry.
    pub fn unless(refusal: Option<Refusal>) -> Result<(), Self> {
        refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
    }
}

/// The code's own meaning serves as the detail.
impl From<Code> for Problem {
    fn from(code: Code) -> Self {
        code.because(code.entry().2)
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.kind() {
            RefusalKind::Invalid => StatusCode::UNPROCESSABLE_ENTITY,
            RefusalKind::NotFound => StatusCode::NOT_FOUND,
            RefusalKind::Forbidden => StatusCode::FORBIDDEN,
            RefusalKind::Conflict => StatusCode::CONFLICT,
            RefusalKind::TooFewFish => StatusCode::PAYMENT_REQUIRED,
            RefusalKind::TooMany => StatusCode::TOO_MANY_REQUESTS,
            RefusalKind::Unavailable | RefusalKind::NotMine => StatusCode::SERVICE_UNAVAILABLE,
            RefusalKind::Unspecified => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self::new(status, refusal.code, refusal.detail)
    }
}

impl From<tonic::Status> for Problem {
    fn from(status: tonic::Status) -> Self {
        tracing::warn!(code = ?status.code(), error = status.message(), "a call to another service failed");
        Code::Unavailable.because("A service behind the gateway did not answer. Send the request again.")
    }
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        tracing::warn!(%error, "a Postgres statement failed");
        Code::Unavailable.because("The database did not answer. Send the request again.")
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let body = ProblemBody {
            r#type: format!("/docs#error-{}", self.code),
            title: self.status.canonical_reason().unwrap_or_default(),
            status: self.status.as_u16(),
            code: &self.code,
            detail: &self.detail,
            policy: self.policy,
            retry_after: self.retry_after,
        };
        let mut response = (self.status, axum::Json(body)).into_response();
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        if let Some(seconds) = self.retry_after {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
