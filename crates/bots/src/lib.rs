//! House players, the adviser and the review. Each is given only what one seat has seen in the current
//! deal, and is a pure function of that and a seed.

mod advice;
pub mod arena;
mod level;
pub mod odds;
mod position;
mod positions;
mod reasons;
mod review;
mod search;
mod sharp;
pub mod thumb;
mod words;

use mansfield_games::{Refusal, Seen, code};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::value::RawValue;

pub use advice::{Advice, Suggestion, advise};
pub use level::{Level, Player, UnknownLevel};
use position::{Move, Position, Turn};
use positions::in_game;
pub use review::{Mistake, Review, review};
pub use sharp::training::train;
pub use thumb::{Purse, RuleOfThumb};
pub use words::Unit;

/// How often a novice does not follow the rule of thumb.
const SLIP_CHANCE: f64 = 0.15;

/// Chooses a move, as JSON, for the seat that saw `seen`. The same arguments give the same move.
/// `effort_percent` scales the search; at 0 the move is the rule of thumb's.
pub fn choose(seen: &Seen, player: Player, seed: u64, effort_percent: u8) -> Result<String, Refusal> {
    in_game!(seen.game, choose_in(seen, player, seed, effort_percent))
}

fn choose_in<P: Position>(seen: &Seen, player: Player, seed: u64, effort: u8) -> Result<String, Refusal> {
    let purse = if player == Player::StandIn { Purse::Borrowed } else { Purse::Own };
    let turn = Turn::of(seen, purse)?;
    let considered = match player {
        Player::House(level) if effort > 0 && turn.legal.len() > 1 => {
            consider::<P>(&turn, level, effort.min(100).into(), &mut SmallRng::seed_from_u64(seed))
        }
        _ => None,
    };
    to_json(&considered.unwrap_or(turn.habit)).map(|json| json.get().into())
}

/// `None` leaves the move to habit.
fn consider<P: Position>(
    turn: &Turn<P::Game>,
    level: Level,
    effort_percent: usize,
    chance: &mut SmallRng,
) -> Option<Move<P>> {
    let search =
        |budget: usize, chance: &mut SmallRng| search::best::<P>(turn, budget * effort_percent / 100, chance);
    match level {
        Level::Novice if !chance.random_bool(SLIP_CHANCE) => None,
        Level::Novice => {
            let (position, mut slips) = (turn.study::<P>().0, turn.legal.clone());
            slips.retain(|&action| position.is_slip(action));
            slips.choose(chance).copied()
        }
        Level::Steady => P::steady(turn, effort_percent, chance).or_else(|| search(P::BUDGET.steady, chance)),
        Level::Sharp => P::sharp(turn, effort_percent, chance).or_else(|| search(P::BUDGET.sharp, chance)),
    }
}

/// The levels that are worth offering at a game, weakest first. The others play it too, but no better.
pub fn levels(game: &str) -> Result<&'static [Level], Refusal> {
    fn levels_in<P: Position>() -> Result<&'static [Level], Refusal> {
        Ok(P::LEVELS)
    }
    in_game!(game, levels_in())
}

fn to_json(action: &impl serde::Serialize) -> Result<Box<RawValue>, Refusal> {
    serde_json::value::to_raw_value(action).map_err(|error| Refusal::new(code::BAD_MOVE, error))
}
