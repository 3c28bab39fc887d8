//! Why something that was asked for is not known to be done.

use mansfield_proto::common::Refusal;
use mansfield_runtime::{batch::Unanswered, database::unavailable, refuse};
use tonic::Status;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// It may or may not have been done.
    #[error("{}", .0.message())]
    Unknown(#[from] Status),
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        Self::Unknown(unavailable(error))
    }
}

impl From<Unanswered> for Failure {
    fn from(cause: Unanswered) -> Self {
        Self::Unknown(Status::unavailable(cause.to_string()))
    }
}

impl From<mansfield_tournament::Refusal> for Failure {
    fn from(refusal: mansfield_tournament::Refusal) -> Self {
        Self::Refused(refuse(refusal.code(), refusal.to_string()))
    }
}

impl Failure {
    /// For an answer that has a place for a refusal.
    pub fn into_refusal(self) -> Result<Option<Refusal>, Status> {
        match self {
            Self::Refused(refusal) => Ok(Some(refusal)),
            Self::Unknown(status) => Err(status),
        }
    }
}

impl From<Failure> for Status {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(refusal) => Self::aborted(refusal.detail),
            Failure::Unknown(status) => status,
        }
    }
}
