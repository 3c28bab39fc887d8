//! Why a request was not done.

use std::borrow::Cow;

pub use mansfield_api::Code;
use mansfield_api::Time;
use mansfield_proto::common::{Refusal, RefusalKind};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{detail}")]
pub struct Error {
    pub status: u16,
    /// Not a [`Code`], because a service of a later release may give one that this gateway does not know.
    pub code: Cow<'static, str>,
    pub detail: Cow<'static, str>,
    pub policy: Option<&'static str>,
    pub wait_seconds: Option<u32>,
    /// Of a ban or a silence.
    pub until: Option<Time>,
}

impl Error {
    pub fn new(code: Code, detail: impl Into<Cow<'static, str>>) -> Self {
        let (status, code) = (code.status(), code.as_str().into());
        Self { status, code, detail: detail.into(), policy: None, wait_seconds: None, until: None }
    }

    /// A fault of ours. The cause goes to the log, never to the client.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Self::new(Code::Internal, "The server made a mistake, and has logged it.")
    }

    /// For the `refusal` that most answers between services carry.
    pub fn unless(refusal: Option<Refusal>) -> Result<()> {
        refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    pub fn with_policy(self, policy: &'static str) -> Self {
        Self { policy: Some(policy), ..self }
    }

    pub fn with_wait(self, seconds: u32) -> Self {
        Self { wait_seconds: Some(seconds), ..self }
    }

    pub fn is(&self, code: Code) -> bool {
        self.code == code.as_str()
    }

    /// Whether it is sure that nothing was done.
    pub fn is_refusal(&self) -> bool {
        self.status < 500
    }
}

/// The code's own meaning serves as the detail.
impl From<Code> for Error {
    fn from(code: Code) -> Self {
        Self::new(code, code.meaning())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.kind() {
            RefusalKind::TooFewFish => 402,
            RefusalKind::Forbidden => 403,
            RefusalKind::NotFound => 404,
            RefusalKind::Conflict => 409,
            RefusalKind::Invalid => 422,
            RefusalKind::TooMany => 429,
            RefusalKind::Unspecified => 500,
            RefusalKind::Unavailable | RefusalKind::NotMine => 503,
        };
        let (code, detail) = (refusal.code.into(), refusal.detail.into());
        Self { status, code, detail, policy: None, wait_seconds: None, until: None }
    }
}

impl From<tonic::Status> for Error {
    fn from(status: tonic::Status) -> Self {
        tracing::warn!(code = ?status.code(), error = status.message(), "a call to another service failed");
        Self::new(Code::Unavailable, "A service behind the gateway did not answer. Send the request again.")
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        tracing::warn!(%error, "a Postgres statement failed");
        Self::new(Code::Unavailable, "The database did not answer. Send the request again.")
    }
}
