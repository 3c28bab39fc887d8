//! The adviser: the best few moves, and why.

use mansfield_games::{Refusal, Seen};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::position::{Position, Turn};
use crate::positions::in_game;
use crate::words::{capitalised, rounded};
use crate::{Purse, Unit, search, to_json};

const SUGGESTIONS: usize = 3;

/// The best few moves for the seat that is to act, judged on what it can see.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Advice {
    pub unit: Unit,
    /// One to three, best first.
    pub moves: Vec<Suggestion>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Suggestion {
    /// Ready to post.
    #[serde(rename = "move")]
    #[schema(value_type = mansfield_games::json::Move)]
    pub action: Box<RawValue>,
    /// What the move is expected to bring, in the advice's `unit`. More is better.
    pub worth: f64,
    pub sentence: String,
}

/// Advises the seat that saw `seen`. The same arguments give the same advice.
pub fn advise(seen: &Seen, seed: u64) -> Result<Advice, Refusal> {
    in_game!(seen.game, advise_in(seen, seed))
}

fn advise_in<P: Position>(seen: &Seen, seed: u64) -> Result<Advice, Refusal> {
    let chance = &mut SmallRng::seed_from_u64(seed);
    let (position, mut moves) = Turn::of(seen, Purse::Own)?.study::<P>();
    if moves.len() > SUGGESTIONS {
        let raced = search::race(&position, &moves, P::BUDGET.counsel, chance);
        moves = raced.iter().take(SUGGESTIONS).map(|weighed| weighed.action).collect();
    }
    // A race flatters its winner and drops the rest early, so the figures come from fresh worlds.
    let mut weighed = search::measure(&position, &moves, P::BUDGET.counsel, chance);
    search::sort(&mut weighed);
    let suggest = |&search::Weighed { action, worth, .. }| {
        let sentence =
            format!("{}: {}.", capitalised(&position.name(action)), position.reason(action, worth));
        Ok(Suggestion { action: to_json(&action)?, worth: rounded(worth), sentence })
    };
    Ok(Advice { unit: P::UNIT, moves: weighed.iter().map(suggest).collect::<Result<_, Refusal>>()? })
}
