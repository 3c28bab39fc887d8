//! All of a tournament but its entries and tables: enough for a list. It is stored, so members are only ever added,
//! with defaults.

use mansfield_api::{
    Time,
    tournaments::{Participant, TournamentStatus, TournamentSummary},
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{draw::Seed, terms::Terms};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub id: Uuid,
    pub organiser: Uuid,
    pub club: Option<Uuid>,
    pub created_at: i64,
    pub terms: Terms,
    pub progress: Progress,
    pub(crate) seed: Seed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub status: TournamentStatus,
    /// The last that has begun.
    pub round: u32,
    pub rounds: u32,
    pub entrants: u32,
    pub ended_at: Option<i64>,
    /// Between rounds, or once the organiser has asked for the first.
    pub(crate) next_round_at: Option<i64>,
    /// When the rooms were last known to be live.
    pub(crate) heard_at: i64,
    pub(crate) payout: Payout,
    /// It is over, it holds no fish, and everyone has been told.
    pub(crate) is_settled: bool,
    pub(crate) cancel_reason: Option<String>,
    pub(crate) next: Option<Uuid>,
    /// The dates running, just before this one, that had too few entrants.
    pub(crate) empty_dates: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Payout {
    #[default]
    Nothing,
    Owed,
    Paid,
    /// So the fees went home instead.
    Refused,
}

/// The names that a tournament is shown with. It keeps none itself, so that changing one is a single write.
pub struct Labels<'a> {
    pub name: &'a str,
    pub club_name: Option<&'a str>,
    pub person: &'a dyn Fn(Uuid) -> Participant,
}

impl Heading {
    pub fn is_over(&self) -> bool {
        self.progress.ended_at.is_some()
    }

    pub fn is_settled(&self) -> bool {
        self.progress.is_settled
    }

    pub fn is_entry_open(&self) -> bool {
        match self.progress.status {
            TournamentStatus::Open => true,
            TournamentStatus::Playing => self.terms.rounds.is_some_and(|all| 2 * self.progress.round <= all),
            TournamentStatus::Finished | TournamentStatus::Cancelled => false,
        }
    }

    pub fn is_past_first_round(&self) -> bool {
        self.progress.round + u32::from(self.progress.next_round_at.is_some()) > 1
    }

    /// For its rooms, if they are private.
    pub fn room_invite(&self) -> String {
        self.seed.invite()
    }

    pub fn summary(&self, labels: &Labels<'_>) -> TournamentSummary {
        let Self { terms, progress, .. } = self;
        TournamentSummary {
            id: self.id,
            name: labels.name.to_owned(),
            game: terms.game.clone(),
            format: terms.format,
            status: progress.status,
            seats: terms.sides.len() as u8,
            options: serde_json::from_str(terms.options_for(1)).unwrap_or_default(),
            pairs: terms.has_pairs(),
            round: progress.round,
            rounds: progress.rounds,
            entrants: progress.entrants,
            entry_open: self.is_entry_open(),
            entry_fee: terms.entry_fee,
            turn_seconds: terms.turn_seconds,
            break_seconds: terms.break_seconds,
            starts_at: terms.starts_at.map(Time::from_ms),
            repeats: terms.series.as_ref().map(|series| series.repeats),
            time_zone: terms.series.as_ref().map(|series| series.time_zone.clone()),
            organiser: (labels.person)(self.organiser),
            club: self.club,
            club_name: labels.club_name.map(str::to_owned),
            created_at: Time::from_ms(self.created_at),
            ended_at: progress.ended_at.map(Time::from_ms),
        }
    }
}
