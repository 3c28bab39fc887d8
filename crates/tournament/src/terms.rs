//! What is fixed when a tournament is made. It is stored, so members are only ever added, with defaults.

use mansfield_api::tournaments::{Format, NewTournament, TieBreak};
use mansfield_games::{Margins, Rules, Seat};
use mansfield_room::limits::{TURN_SECONDS, USUAL_TURN_SECONDS};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    calendar::{self, Series},
    knockout, limits,
    refusal::{Refusal, require},
    round_robin, scoring,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub game: String,
    pub format: Format,
    /// The side of each seat.
    pub sides: Vec<u8>,
    /// Each round's in turn, and round again.
    pub options: Vec<String>,
    /// None where the entrants decide it.
    pub rounds: Option<u32>,
    pub entry_fee: i64,
    pub turn_seconds: u32,
    pub break_seconds: u32,
    pub starts_at: Option<i64>,
    pub series: Option<Series>,
    /// Whether ties are broken by the margins of matches.
    pub by_spread: bool,
    pub skunk: Option<i32>,
}

impl Terms {
    /// Its rooms are for counters, so this only sets the unit that they are shown in.
    pub const STAKE: i64 = 1;

    pub fn check(asked: &NewTournament, now: i64) -> Result<Self, Refusal> {
        let (rules, format) = (mansfield_games::find(&asked.game)?, asked.format);
        let seats =
            asked.seats.map_or_else(|| usual_seats(rules, format), |it| it.try_into().unwrap_or(u8::MAX));
        let given = asked.options.as_ref().map(|options| options.0.get());
        let rounds = match format {
            Format::WhistDrive => drive(rules, seats, given)?,
            _ => vec![rules.terms(seats, Self::STAKE, given)?],
        };
        let sides = sides(rules, seats);
        let count = scoring::count_sides(&sides);
        check(count == 2 || format == Format::Swiss, || {
            let game = rules.describe().about.name;
            format!("This format is for two sides, and {game} for {seats} has {count}. Choose a Swiss.")
        })?;

        let entry_fee = asked.entry_fee.unwrap_or(0);
        require((0..=limits::LARGEST_FEE).contains(&entry_fee), Refusal::BadFee)?;
        let turn_seconds = asked.turn_seconds.unwrap_or(USUAL_TURN_SECONDS);
        require(TURN_SECONDS.contains(&turn_seconds), Refusal::BadTurnSeconds)?;
        let break_seconds = asked.break_seconds.unwrap_or(limits::USUAL_BREAK_SECONDS);
        check(break_seconds <= limits::LONGEST_BREAK_SECONDS, || {
            "Make `break_seconds` at most 604,800.".into()
        })?;
        let (starts_at, series) = dates(asked, now)?;
        let margins = rounds.first().and_then(|terms| rules.margins(terms));
        Ok(Self {
            game: rules.name().to_owned(),
            format,
            sides,
            options: rounds.into_iter().map(|terms| terms.options).collect(),
            rounds: number_of_rounds(format, asked.rounds)?,
            entry_fee,
            turn_seconds,
            break_seconds,
            starts_at,
            series,
            by_spread: margins.is_some(),
            skunk: margins.and_then(|Margins { skunk }| skunk).filter(|_| format != Format::Knockout),
        })
    }

    /// Of a round, counted from 1.
    pub fn options_for(&self, round: u32) -> &str {
        self.options.iter().cycle().nth(round.saturating_sub(1) as usize).map_or("{}", String::as_str)
    }

    /// Whether an entrant is two people.
    pub fn has_pairs(&self) -> bool {
        self.format != Format::WhistDrive && self.side_count() < self.sides.len()
    }

    pub(crate) fn people_in_entrant(&self) -> usize {
        1 + usize::from(self.has_pairs())
    }

    pub(crate) fn side_count(&self) -> usize {
        scoring::count_sides(&self.sides)
    }

    /// Enough for two entrants. The house may partner one.
    pub(crate) fn fewest_people(&self) -> usize {
        self.people_in_entrant() + 1
    }

    pub(crate) fn most_people(&self) -> usize {
        match self.format {
            Format::RoundRobin => limits::MOST_IN_A_ROUND_ROBIN * self.people_in_entrant(),
            _ => limits::MOST_ENTRANTS,
        }
    }

    pub(crate) fn rounds_for(&self, people: usize) -> u32 {
        let entrants = people.div_ceil(self.people_in_entrant()).max(2);
        self.rounds.unwrap_or(match self.format {
            Format::Knockout => knockout::rounds(entrants),
            _ => round_robin::rounds(entrants),
        })
    }

    pub(crate) fn tie_breaks(&self) -> &'static [TieBreak] {
        match self.format {
            Format::Knockout => &[],
            Format::WhistDrive => &[TieBreak::Wins],
            _ if self.by_spread => &[TieBreak::Wins, TieBreak::NetSpread, TieBreak::WinningSpreads],
            _ => &[TieBreak::OpponentsPoints],
        }
    }

    pub(crate) fn turn_ms(&self) -> i64 {
        i64::from(self.turn_seconds) * 1000
    }
}

fn sides(rules: &dyn Rules, seats: u8) -> Vec<u8> {
    (0..seats).map(|seat| rules.side_of(seats, Seat(seat))).collect()
}

fn usual_seats(rules: &dyn Rules, format: Format) -> u8 {
    let about = rules.describe().about;
    let suits = |seats: &u8| format == Format::Swiss || scoring::count_sides(&sides(rules, *seats)) == 2;
    let mut choices = [about.default_seats].into_iter().chain(about.min_seats..=about.max_seats);
    choices.find(suits).unwrap_or(about.default_seats)
}

/// The terms of each round in turn. Options may be given only if the drive keeps to them anyway.
fn drive(rules: &dyn Rules, seats: u8, given: Option<&str>) -> Result<Vec<mansfield_games::Terms>, Refusal> {
    check(!rules.drive().is_empty(), || {
        format!("{} cannot be played as a drive. Choose another format.", rules.describe().about.name)
    })?;
    let rounds = rules.drive().iter().map(|options| rules.terms(seats, Terms::STAKE, Some(options)));
    let rounds: Vec<_> = rounds.collect::<Result<_, _>>()?;
    let read = |json: &str| serde_json::from_str::<Map<String, Value>>(json).ok();
    let is_kept_to = |given: Map<String, Value>| {
        let mut each = rounds.iter().filter_map(|terms| read(&terms.options));
        each.all(|own| given.iter().all(|(name, value)| own.get(name) == Some(value)))
    };
    check(read(given.unwrap_or("{}")).is_some_and(is_kept_to), || {
        "A drive plays one deal a round, and names the trumps itself. Leave out `options`.".into()
    })?;
    Ok(rounds)
}

fn number_of_rounds(format: Format, asked: Option<u32>) -> Result<Option<u32>, Refusal> {
    let usual = match format {
        Format::Swiss => Some(limits::USUAL_SWISS_ROUNDS),
        Format::WhistDrive => Some(limits::USUAL_DRIVE_ROUNDS),
        Format::Knockout | Format::RoundRobin => None,
    };
    check(usual.is_some() || asked.is_none(), || {
        "In this format the number of entrants decides the rounds. Leave out `rounds`.".into()
    })?;
    check(asked.is_none_or(|rounds| limits::ROUNDS.contains(&rounds)), || {
        format!("Make `rounds` from 1 to {}.", limits::ROUNDS.end())
    })?;
    Ok(asked.or(usual))
}

fn dates(asked: &NewTournament, now: i64) -> Result<(Option<i64>, Option<Series>), Refusal> {
    let (starts_at, zone) = (asked.starts_at.map(|time| time.to_ms()), asked.time_zone.as_deref());
    calendar::zone(zone)?;
    check(starts_at.is_none_or(|at| at >= now - limits::START_JUST_PAST_MS), || {
        "`starts_at` has passed. Choose a later time, or leave it out and start by hand.".into()
    })?;
    check(starts_at.is_none_or(|at| at <= now + limits::FURTHEST_START_MS), || {
        "Make `starts_at` no more than a year away.".into()
    })?;
    check(asked.repeats.is_none() || starts_at.is_some(), || {
        "A tournament that repeats needs `starts_at`, for its first date.".into()
    })?;
    let series = asked.repeats.zip(starts_at).map(|(repeats, first_at)| Series::new(repeats, zone, first_at));
    Ok((starts_at, series.transpose()?))
}

fn check(holds: bool, reason: impl FnOnce() -> String) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::BadTerms(reason())) }
}
