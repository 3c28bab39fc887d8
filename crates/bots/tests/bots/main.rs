//! The house players' tests, in one binary.
#![expect(clippy::unwrap_used, reason = "the tests' helpers fail as the tests do")]

mod advice;
mod arena;
mod fair_play;
mod forms;
mod levels;
mod loo;
mod modern_casino;
mod odds;
mod piquet;
mod review;
mod rules_of_thumb;
mod sharp;
mod support;
