//! `mansfield arena`: house players and outside programs against each other, with no server.

mod entry;
mod outside;
mod program;
mod records;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use indicatif::{ProgressBar, ProgressStyle};
use mansfield_bots::arena::{Arena, Played, Report};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use serde_json::json;

use self::{entry::Entry, records::Records};

const FAILED: u8 = 2;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game, such as cassino or whist
    game: String,
    /// Who is measured: novice, steady, sharp, thumb (the rule of thumb), random, greedy (Cassino only),
    /// or "exec:COMMAND", a program that reads a line of JSON for each turn and writes a line, its move
    #[arg(default_value = "steady")]
    challenger: Entry,
    /// Who takes every other side
    #[arg(default_value = "thumb")]
    field: Entry,
    /// Rounded up to whole rotations of the seats, and to at least two of them
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    matches: u64,
    /// [default: the game's usual number]
    #[arg(long)]
    seats: Option<u8>,
    /// In fish
    #[arg(long, default_value_t = 10)]
    stake: i64,
    /// The game's options, such as '{"variant": "six_card"}'
    #[arg(long, value_name = "JSON")]
    options: Option<String>,
    /// The same seed gives the same matches
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How long an outside program may take over a move, its start included
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    turn_seconds: u64,
    /// Keep the record of each match in this folder, beside any that are there
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> ExitCode {
    let printed =
        contest(&arguments).and_then(|result| writeln!(io::stdout(), "{result}").context("cannot write"));
    printed.map_or_else(
        |cause| {
            eprintln!("mansfield arena: {cause:#}");
            FAILED.into()
        },
        |()| ExitCode::SUCCESS,
    )
}

fn contest(arguments: &Arguments) -> anyhow::Result<String> {
    let Arguments { ref challenger, ref field, stake, seed, .. } = *arguments;
    let rules = mansfield_games::find(&arguments.game)?;
    let about = rules.describe().about;
    let seats = arguments.seats.unwrap_or(about.default_seats);
    let terms = rules.terms(seats, stake, arguments.options.as_deref())?;
    let options: serde_json::Value = serde_json::from_str(&terms.options)?;
    let table = json!({"game": about.id, "seats": seats, "stake": stake, "options": options});
    let enter = |entry: &Entry| entry.enter(&table, Duration::from_secs(arguments.turn_seconds));
    let arena = Arena::between(rules, terms, enter(challenger)?, enter(field)?, seed);
    let names = [challenger, field].map(Entry::to_string);
    let open = |folder| Records::open(folder, &table, rules.version(), names);
    let records = arguments.records.as_deref().map(open).transpose()?;
    // An outside program's CPU time is not ours to read until it has ended.
    let (began, is_outside) = (Instant::now(), matches!(challenger, Entry::Outside(_)));
    let clock = || if is_outside { began.elapsed() } else { cpu_time() };
    let report = play(arena, arguments.matches, clock, records)?;
    if arguments.json {
        let result = json!({
            "game": about.id, "seats": seats, "stake": stake, "options": options, "seed": seed,
            "challenger": challenger.to_string(), "field": field.to_string(), "result": report,
        });
        return Ok(result.to_string());
    }
    let Report { matches, fish_a_match: fish, share_of_wins: wins, .. } = report;
    let [share, low, high, even] =
        [wins.mean, wins.low, wins.high, report.even_share].map(|share| 100.0 * share);
    Ok([
        format!("{} for {seats}, stake {stake}: {challenger} against {field}, {matches} matches", about.name),
        format!("Fish a match   {:+.2}  (95%: {:+.2} to {:+.2})", fish.mean, fish.low, fish.high),
        format!("Share of wins  {share:.1}%  (95%: {low:.1} to {high:.1}; an equal has {even:.1})"),
        format!(
            "{:<15}{:.2} ms on average, {:.1} ms at most",
            if is_outside { "Time a move" } else { "CPU a move" },
            report.mean_thought_ms,
            report.longest_thought_ms
        ),
    ]
    .join("\n"))
}

fn play(
    mut arena: Arena,
    matches: u64,
    clock: impl Fn() -> Duration,
    mut records: Option<Records>,
) -> anyhow::Result<Report> {
    let sides = u64::from(arena.sides());
    let bar = ProgressBar::new(matches.div_ceil(sides).max(2) * sides);
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left") {
        bar.set_style(style);
    }
    loop {
        let mut broken_off = None;
        let keep = |played: &Played| {
            bar.inc(1);
            let kept = records.as_mut().map(|records| records.keep(played)).transpose()?;
            broken_off = played.net.is_none().then_some((played.moves.len(), kept));
            anyhow::Ok(())
        };
        arena.play_set_keeping(&clock, keep).map_err(|cause| {
            let Some((moves, kept)) = broken_off else { return cause };
            let record = kept.map_or("--records DIR would keep it".into(), |file| {
                format!("its record is {}", file.display())
            });
            anyhow!("{cause}\nMatch {} was broken off at move {moves}; {record}", bar.position())
        })?;
        if let Some(report) = (bar.position() >= matches).then(|| arena.report()).flatten() {
            return Ok(report);
        }
    }
}

/// Unlike the time of day, this does not count the waits of a busy machine.
fn cpu_time() -> Duration {
    let used = getrusage(UsageWho::RUSAGE_SELF).map(|usage| usage.user_time() + usage.system_time());
    Duration::from_micros(used.map_or(0, |used| used.num_microseconds().unsigned_abs()))
}
