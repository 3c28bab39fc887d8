//! The house players' tests, in one binary.
#![expect(clippy::unwrap_used, reason = "the tests' helpers fail as the tests do")]

mod rules_of_thumb;
