//! Why a room says no.

use mansfield_api::Code;

use crate::limits::{
    LONGEST_PAUSE_SECONDS, MOST_CHANGES_BY_A_PLAYER, MOST_ENTRIES_BEFORE_START, TURN_SECONDS, WAIT_SECONDS,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Rules(#[from] mansfield_games::Refusal),
    #[error("This room needs a newer server, which is on its way.")]
    NotForThisRelease,

    #[error("There is no such room. If it is private, give its invite.")]
    NoSuchRoom,
    #[error("You have no seat in this room.")]
    NotSeated,
    #[error("Only the host of a private room may do that.")]
    NotHost,
    #[error("That player has no seat in this room.")]
    NoSuchPlayer,

    #[error("That room is open already.")]
    AlreadyOpen,
    #[error("`turn_seconds` must be from {} to {}.", TURN_SECONDS.start(), TURN_SECONDS.end())]
    BadTurnSeconds,
    #[error("`wait_seconds` must be from {} to {}.", WAIT_SECONDS.start(), WAIT_SECONDS.end())]
    BadWaitSeconds,
    #[error("`invited` may name at most {free}, with these seats and bots.")]
    TooManyInvited { free: usize },
    #[error("`invited` names someone twice, or someone who is there already.")]
    InvitedTwice,
    #[error("The room needs 1 to {seats} players.")]
    BadPlayerCount { seats: u8 },
    #[error("`bots` may be at most {free}, with {seats} seats.")]
    TooManyBots { free: usize, seats: u8 },
    #[error("Two guests are the same player, or have the same seat.")]
    GuestsClash,

    #[error("`seat` must be from 0 to {}.", seats - 1)]
    NoSuchSeat { seats: u8 },
    #[error("Seat {0} is taken. Choose another, or none.")]
    SeatTaken(u8),
    #[error("Every seat is taken. You may watch.")]
    Full,
    #[error("The empty seats are kept for those who are invited.")]
    SeatKept,
    #[error("That player has declined an invitation to this room.")]
    Declined,
    #[error("Nobody has sat down yet.")]
    NobodySeated,
    #[error("You cannot remove yourself. Leave instead.")]
    RemovingOneself,
    #[error("Fewer seats would need a larger buy-in. Start with bots.")]
    BuyInWouldRise,
    #[error("The room has changed {MOST_ENTRIES_BEFORE_START} times without starting. Open another.")]
    TooManyChanges,
    #[error("You have made {MOST_CHANGES_BY_A_PLAYER} changes to this room, which is the most.")]
    TooManyOwnChanges,

    #[error("The match has started.")]
    Started,
    #[error("The match has not started.")]
    NotStarted,
    #[error("The host has paused the match.")]
    Paused,
    #[error("The room is over.")]
    Over,
    #[error("The record shows every card, so it waits until the room is over.")]
    NotOver,

    #[error("That game has no daily deal.")]
    NoDailyDeal,
    #[error("Others have yet to play these cards, so that waits until the day is over.")]
    DayNotOver,
    #[error("The day is over, and its deal can no longer be played.")]
    DayOver,
    #[error("No advice is given in the daily deal.")]
    NoAdviceDaily,

    #[error("`turn` is {given}, but your seat is at turn {current}.")]
    EarlyTurn { given: u32, current: u32 },
    #[error("You made another move at that `turn`. Look at the room again.")]
    OtherMoveMade,
    #[error("The house played that turn before your move arrived.")]
    PlayedByHouse,
    #[error("You have left and resumed too often. Make a move instead.")]
    TooManyResumes,
    #[error("`seconds` may be at most {LONGEST_PAUSE_SECONDS}.")]
    PauseTooLong,
    #[error("Only {left} seconds of pause are left.")]
    PausesUsed { left: u32 },
    #[error("Advice is given only in practice rooms.")]
    NotAdvised,
    #[error("Table talk is off in this room.")]
    TalkOff,

    #[error("`{member}` is empty.")]
    EmptyText { member: &'static str },
    #[error("`{member}` is too long: the most is {most} characters.")]
    LongText { member: &'static str, most: usize },
    #[error("`{member}` holds the control character U+{:04X}.", *sign as u32)]
    ControlInText { member: &'static str, sign: char },
}

/// What an engine met in a log, and must leave to the release that wrote it. None of these names a card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsupported {
    #[error("entry {0} is of an unknown form")]
    Entry(u32),
    #[error("version {version} of the rules of {game:?} is unknown")]
    Rules { game: String, version: u32 },
    #[error("it needs the feature {0:?}")]
    Feature(String),
    #[error("the rules refuse entry {seq}: {code}")]
    Refused { seq: u32, code: &'static str },
}

impl Refusal {
    pub fn code(&self) -> Code {
        match self {
            Self::Rules(refusal) => Code::Rules(refusal.code),
            Self::NotForThisRelease => Code::Unavailable,
            Self::NoSuchRoom => Code::RoomNotFound,
            Self::NotSeated => Code::NotSeated,
            Self::NotHost => Code::NotHost,
            Self::NoSuchPlayer => Code::PlayerNotFound,
            Self::AlreadyOpen => Code::RoomExists,
            Self::BadTurnSeconds => Code::BadTurnSeconds,
            Self::BadPlayerCount { .. } | Self::BuyInWouldRise => {
                Code::Rules(mansfield_games::code::BAD_SEATS)
            }
            Self::TooManyBots { .. } => Code::BadBots,
            Self::GuestsClash | Self::NoSuchSeat { .. } | Self::RemovingOneself => Code::BadSeat,
            Self::BadWaitSeconds => Code::BadWaitSeconds,
            Self::TooManyInvited { .. } | Self::InvitedTwice => Code::BadInvited,
            Self::SeatKept => Code::SeatKept,
            Self::Declined => Code::InvitationDeclined,
            Self::NobodySeated => Code::NobodySeated,
            Self::SeatTaken(_) => Code::SeatTaken,
            Self::Full => Code::RoomFull,
            Self::TooManyChanges | Self::TooManyOwnChanges | Self::TooManyResumes => Code::TooManyChanges,
            Self::Started => Code::RoomStarted,
            Self::NotStarted => Code::RoomNotStarted,
            Self::Paused => Code::RoomPaused,
            Self::Over | Self::DayOver => Code::RoomOver,
            Self::NotOver => Code::RoomNotOver,
            Self::NoDailyDeal => Code::NoDailyDeal,
            Self::DayNotOver => Code::DayNotOver,
            Self::EarlyTurn { .. } | Self::OtherMoveMade => Code::WrongTurn,
            Self::PlayedByHouse => Code::PlayedByHouse,
            Self::PauseTooLong => Code::BadPause,
            Self::PausesUsed { .. } => Code::PausesUsed,
            Self::NotAdvised | Self::NoAdviceDaily => Code::NotPractice,
            Self::TalkOff => Code::TalkOff,
            Self::EmptyText { .. } | Self::LongText { .. } | Self::ControlInText { .. } => Code::BadText,
        }
    }
}

pub fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Checks text that a person typed, and that others will be shown.
pub fn require_one_line(member: &'static str, text: &str, most: usize) -> Result<(), Refusal> {
    require(!text.trim().is_empty(), Refusal::EmptyText { member })?;
    require(text.chars().count() <= most, Refusal::LongText { member, most })?;
    text.chars()
        .find(|sign| sign.is_control())
        .map_or(Ok(()), |sign| Err(Refusal::ControlInText { member, sign }))
}
