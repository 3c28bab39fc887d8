//! `mansfield replay`: referees a record with no server.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use mansfield_games::{Failure, MAX_RECORD_BYTES, Record};
use serde_json::json;

const FAULT: u8 = 1;
const NO_RECORD: u8 = 2;

#[derive(clap::Args)]
pub struct Arguments {
    /// The record of a match, or - for standard input
    file: PathBuf,
    /// Print where the match stands as JSON, instead of its story
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> ExitCode {
    let from_input = arguments.file == Path::new("-");
    let name = if from_input { "standard input".into() } else { arguments.file.display().to_string() };
    let read = if from_input { read(io::stdin()) } else { File::open(&arguments.file).and_then(read) };
    let bytes = match read {
        Ok(bytes) => bytes,
        Err(error) => return complain(NO_RECORD, &format!("cannot read {name}: {error}")),
    };
    let (story, result) = match Record::read(&bytes) {
        Ok(record) if arguments.json => (String::new(), record.replay()),
        Ok(record) => record.story(),
        Err(invalid) => (String::new(), Err(invalid.into())),
    };
    match result {
        Err(Failure::Invalid(cause)) => complain(NO_RECORD, &format!("{name} is no valid record: {cause}")),
        Err(Failure::Fault(fault)) if arguments.json => {
            print(&format!("{}\n", json!({ "error": fault })), FAULT)
        }
        Err(Failure::Fault(fault)) => {
            print(&story, FAULT);
            complain(FAULT, &fault.to_string())
        }
        Ok(verdict) if arguments.json => print(&format!("{}\n", json!(verdict)), 0),
        Ok(_) => print(&story, 0),
    }
}

/// Stops one byte past the limit, which is enough for the record to be refused.
fn read(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn print(text: &str, status: u8) -> ExitCode {
    match io::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            complain(NO_RECORD, &format!("cannot write: {error}"))
        }
        _ => status.into(),
    }
}

fn complain(status: u8, message: &str) -> ExitCode {
    eprintln!("mansfield replay: {message}");
    status.into()
}
