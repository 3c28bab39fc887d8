//! The rules' tests, in one binary.

mod support;
mod worked_records;
