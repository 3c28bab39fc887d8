//! `mansfield load`.

use std::process::ExitCode;

pub use mansfield_load::Arguments;

use crate::process::{self, say};

/// The exit status is 1 if any request failed.
pub fn run(arguments: &Arguments) -> ExitCode {
    process::raise_open_file_limit();
    process::conclude(mansfield_load::run(arguments).and_then(|report| {
        say(&if arguments.json { serde_json::to_string(&report)? } else { report.to_string() });
        Ok(ExitCode::from(u8::from(report.errors > 0)))
    }))
}
