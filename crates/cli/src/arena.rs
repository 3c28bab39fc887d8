//! `mansfield arena`: house players against each other, with no server.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use mansfield_bots::arena::{Arena, Contestant, Report};
use mansfield_games::Refusal;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use serde_json::json;

const FAILED: u8 = 2;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game, such as cassino or whist
    game: String,
    /// Who is measured: novice, steady, sharp, thumb (the rule of thumb), random, or greedy (Cassino only)
    #[arg(default_value = "steady")]
    challenger: Contestant,
    /// Who takes every other side
    #[arg(default_value = "thumb")]
    field: Contestant,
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
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> ExitCode {
    let printed = contest(&arguments).map_err(|refusal| refusal.detail).and_then(|result| {
        writeln!(io::stdout(), "{result}").map_err(|error| format!("cannot write: {error}"))
    });
    printed.map_or_else(
        |cause| {
            eprintln!("mansfield arena: {cause}");
            FAILED.into()
        },
        |()| ExitCode::SUCCESS,
    )
}

fn contest(arguments: &Arguments) -> Result<String, Refusal> {
    let Arguments { challenger, field, stake, seed, .. } = *arguments;
    let rules = mansfield_games::find(&arguments.game)?;
    let about = rules.describe().about;
    let seats = arguments.seats.unwrap_or(about.default_seats);
    let terms = rules.terms(seats, stake, arguments.options.as_deref())?;
    let report = play(Arena::new(rules, terms.clone(), challenger, field, seed), arguments.matches)?;
    if arguments.json {
        let options: serde_json::Value = serde_json::from_str(&terms.options).unwrap_or_default();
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
            "CPU a move     {:.2} ms on average, {:.1} ms at most",
            report.mean_thought_ms, report.longest_thought_ms
        ),
    ]
    .join("\n"))
}

fn play(mut arena: Arena, matches: u64) -> Result<Report, Refusal> {
    let sides = u64::from(arena.sides());
    let bar = ProgressBar::new(matches.div_ceil(sides).max(2) * sides);
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left") {
        bar.set_style(style);
    }
    loop {
        arena.play_set(cpu_time)?;
        bar.inc(sides);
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
