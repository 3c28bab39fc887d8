//! The `mansfield` program. It only parses and dispatches.

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use mansfield_engine::Entropy;

mod arena;
mod audit;
mod backup;
mod load;
mod migrate;
mod process;
mod replay;
mod serve;
mod settings;
mod up;
mod welcome;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The card games of Jane Austen's novels, hosted
#[derive(Parser)]
#[command(name = "mansfield", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the whole platform, with a private Postgres and Redis unless it is given URLs
    Up(Box<up::Arguments>),
    /// Run one role as its own process
    Serve(Box<serve::Arguments>),
    /// Bring every schema up to date; safe to run twice, or twice at once
    Migrate(migrate::Arguments),
    /// Check the books; the exit status is 1 if they are wrong, and 2 if they could not be read
    Audit(audit::Arguments),
    /// Copy the database to a file, with pg_dump; safe during play
    Backup(backup::Backup),
    /// Put a backup in the place of the database, all or nothing
    Restore(backup::Restore),
    /// Referee the record of a match, and check its shuffle
    Replay(replay::Arguments),
    /// Match house players or your own programs, on duplicate packs with the seats rotated
    Arena(arena::Arguments),
    /// Play many matches at once against a gateway of your own, and measure it
    Load(load::Arguments),
}

/// Does what the command line asks. Nothing that it is told can change where its engine gets its luck.
pub fn run(entropy: &'static dyn Entropy) -> ExitCode {
    process::conclude(
        settings::read().map(|(Arguments { command }, warnings)| dispatch(command, &warnings, entropy)),
    )
}

fn dispatch(command: Command, warnings: &[String], entropy: &'static dyn Entropy) -> ExitCode {
    // Those two have a log, whose format must be kept.
    if !matches!(command, Command::Up(_) | Command::Serve(_)) {
        warnings.iter().for_each(|warning| eprintln!("mansfield: {warning}"));
    }
    match command {
        Command::Up(arguments) => process::run(up::run(*arguments, warnings, entropy)),
        Command::Serve(arguments) => process::run(serve::run(*arguments, warnings, entropy)),
        Command::Migrate(arguments) => process::run(migrate::run(arguments)),
        Command::Audit(arguments) => process::run(audit::run(arguments)),
        Command::Backup(arguments) => process::run(backup::backup(arguments)),
        Command::Restore(arguments) => process::run(backup::restore(arguments)),
        Command::Load(arguments) => load::run(&arguments),
        Command::Replay(arguments) => replay::run(arguments),
        Command::Arena(arguments) => arena::run(arguments),
    }
}
