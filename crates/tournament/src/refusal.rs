//! Why a request was not done.

use mansfield_api::Code;

use crate::limits::LARGEST_FEE;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", .0.detail)]
    Rules(#[from] mansfield_games::Refusal),
    #[error("{0}")]
    BadTerms(String),
    #[error("Make `entry_fee` from 0 to {LARGEST_FEE} fish.")]
    BadFee,
    #[error("Make `turn_seconds` from 5 to 604,800.")]
    BadTurnSeconds,
    #[error("Give `time_zone` as a name such as Europe/London, or UTC.")]
    BadTimeZone,
    #[error("Give `{0}` as a date such as 2026-10-01, or as an RFC 3339 time.")]
    BadDate(&'static str),
    #[error("`partner` must be another player.")]
    OwnPartner,
    #[error("Players enter this tournament singly, so leave out `partner`.")]
    NoPairs,
    #[error("It is too late to enter this tournament.")]
    EntryClosed,
    #[error("This tournament has all the {0} players that it can take.")]
    Full(usize),
    #[error("The organiser has removed you from this tournament.")]
    Removed,
    #[error("Your last fee is still on its way back. Try again shortly.")]
    BeingRepaid,
    #[error("That player has not entered.")]
    NotEntered,
    #[error("The tournament is over.")]
    Over,
    #[error("It takes {0} players to start. Wait for more, or cancel.")]
    TooFew(usize),
    #[error("You have entered, and round 1 is over. So you can no longer cancel, or remove anyone.")]
    OrganiserEntered,
}

impl Refusal {
    pub fn code(&self) -> Code {
        match self {
            Self::Rules(refusal) => Code::Rules(refusal.code),
            Self::BadTerms(_) | Self::BadFee => Code::BadTournament,
            Self::BadTurnSeconds => Code::BadTurnSeconds,
            Self::BadTimeZone => Code::BadTimeZone,
            Self::BadDate(_) => Code::BadDate,
            Self::OwnPartner | Self::NoPairs => Code::BadPartner,
            Self::EntryClosed => Code::EntryClosed,
            Self::Full(_) => Code::TournamentFull,
            Self::Removed => Code::RemovedByOrganiser,
            Self::BeingRepaid => Code::Unavailable,
            Self::NotEntered => Code::PlayerNotFound,
            Self::Over => Code::TournamentOver,
            Self::TooFew(_) => Code::TooFewEntrants,
            Self::OrganiserEntered => Code::OrganiserEntered,
        }
    }
}

pub(crate) fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
