//! Who sits in a room.

use mansfield_api::rooms::SitterKind;
use mansfield_bots::Level;
use mansfield_games::Seat;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    charter::Charter,
    limits,
    refusal::{Refusal, require, require_one_line},
};

/// The house's players are Jane Austen's.
const HOUSE_NAMES: [&str; 11] = [
    "Mrs Norris",
    "Mr Collins",
    "Lady Bertram",
    "Henry Crawford",
    "Mrs Jennings",
    "Mr Hurst",
    "Mary Crawford",
    "Mr Woodhouse",
    "Lady Middleton",
    "Tom Musgrave",
    "Mrs Bates",
];

/// Someone as they sit down, and as the log keeps them. Not `Debug`: it holds a seed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sitter {
    pub id: Uuid,
    pub name: String,
    /// Of a person. Release 0.1.0 stored none, and ignores it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<SitterKind>,
    /// Only a house bot has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot_account: bool,
    /// Only in a room for fish.
    pub purse: Option<Uuid>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen_seat: Option<Seat>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub seed: String,
}

pub struct Player {
    pub sitter: Sitter,
    /// Provisional until the start, unless it was chosen.
    pub seat: Seat,
    pub played_by_house: bool,
    /// In a tournament: the house made the seat's first move.
    pub no_show: bool,
    /// The `seq` of each of the seat's moves.
    pub(crate) moves: Vec<u32>,
    pub(crate) moves_by_house: usize,
    /// The `seq` of the last that was the player's own.
    pub(crate) moved_seq: u32,
    pub(crate) timeouts_running: u8,
    pub(crate) resumes: u32,
    /// The turn at which resuming last renewed the clock; it does so once a turn.
    pub(crate) renewed_at_turn: Option<u32>,
}

impl Sitter {
    pub(crate) fn check(&self, seats: u8) -> Result<(), Refusal> {
        if !self.seed.is_empty() {
            require_one_line("seed", &self.seed, limits::SEED_CHARACTERS)?;
        }
        require(self.chosen_seat.is_none_or(|seat| seat.0 < seats), Refusal::NoSuchSeat { seats })
    }

    /// Bots whose names differ from those `seated` as far as the names go round.
    pub(crate) fn house_bots(
        charter: &Charter,
        count: usize,
        level: Level,
        seated: &[&Self],
        mut new_id: impl FnMut() -> Uuid,
    ) -> Vec<Self> {
        // The commitment is public, so the names tell nothing of the secret.
        let first: usize = mansfield_games::commitment(&charter.secret).bytes().map(usize::from).sum();
        let mut names = HOUSE_NAMES;
        names.rotate_left(first % HOUSE_NAMES.len());
        names.sort_by_key(|name| seated.iter().any(|sitter| sitter.name == *name));
        let bot =
            |name: &str| Self { id: new_id(), name: name.to_owned(), level: Some(level), ..Self::default() };
        names.into_iter().cycle().take(count).map(bot).collect()
    }
}

impl Player {
    pub(crate) fn new(sitter: Sitter, seat: Seat) -> Self {
        let (played_by_house, moves, timeouts_running, resumes, renewed_at_turn) = Default::default();
        Self {
            sitter,
            seat,
            played_by_house,
            no_show: false,
            moves,
            moves_by_house: 0,
            moved_seq: 0,
            timeouts_running,
            resumes,
            renewed_at_turn,
        }
    }

    pub fn is_house_bot(&self) -> bool {
        self.sitter.level.is_some()
    }

    /// A person who has yet to make their first move.
    pub(crate) fn is_awaited_first(&self) -> bool {
        self.moves.is_empty() && !self.is_house_bot()
    }

    pub fn left_most_to_house(&self) -> bool {
        2 * self.moves_by_house > self.moves.len()
    }

    pub fn turn(&self) -> u32 {
        self.moves.len() as u32
    }
}
