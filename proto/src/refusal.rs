//! Short ways to say no.

use std::fmt;

use crate::common::{Refusal, RefusalKind};

impl Refusal {
    pub fn new(kind: RefusalKind, code: &str, detail: impl Into<String>) -> Self {
        Self { kind: kind.into(), code: code.to_owned(), detail: detail.into() }
    }

    pub fn invalid(code: &str, detail: impl Into<String>) -> Self {
        Self::new(RefusalKind::Invalid, code, detail)
    }

    pub fn not_found(code: &str, detail: impl Into<String>) -> Self {
        Self::new(RefusalKind::NotFound, code, detail)
    }

    pub fn forbidden(code: &str, detail: impl Into<String>) -> Self {
        Self::new(RefusalKind::Forbidden, code, detail)
    }

    pub fn conflict(code: &str, detail: impl Into<String>) -> Self {
        Self::new(RefusalKind::Conflict, code, detail)
    }

    pub fn unavailable(detail: impl Into<String>) -> Self {
        Self::new(RefusalKind::Unavailable, "unavailable", detail)
    }

    pub fn overloaded(detail: impl Into<String>) -> Self {
        Self::new(RefusalKind::Unavailable, "overloaded", detail)
    }

    pub fn not_mine() -> Self {
        Self::new(
            RefusalKind::NotMine,
            "unavailable",
            "The room is moving between servers. Send the request again.",
        )
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.code, self.detail)
    }
}

impl std::error::Error for Refusal {}
