//! House players. A bot is given only what its seat has seen in the current deal.

mod level;
pub mod thumb;

use mansfield_games::cassino::Cassino;
use mansfield_games::commerce::Commerce;
use mansfield_games::cribbage::Cribbage;
use mansfield_games::quadrille::Quadrille;
use mansfield_games::speculation::Speculation;
use mansfield_games::vingt_un::VingtUn;
use mansfield_games::whist::Whist;
use mansfield_games::{Refusal, Seen};

pub use level::{Level, Player, UnknownLevel};
pub use thumb::{Purse, RuleOfThumb};

/// Chooses a move, as JSON, for the seat that saw `seen`. The same arguments give the same move.
pub fn choose(seen: &Seen, player: Player, _seed: u64, _effort_percent: u8) -> Result<String, Refusal> {
    match seen.game {
        "cassino" => choose_in::<Cassino>(seen, player),
        "speculation" => choose_in::<Speculation>(seen, player),
        "whist" => choose_in::<Whist>(seen, player),
        "cribbage" => choose_in::<Cribbage>(seen, player),
        "vingt-un" => choose_in::<VingtUn>(seen, player),
        "commerce" => choose_in::<Commerce>(seen, player),
        "quadrille" => choose_in::<Quadrille>(seen, player),
        other => Err(Refusal::new("unknown_game", format!("the house does not play {other}"))),
    }
}

fn choose_in<G: RuleOfThumb>(seen: &Seen, player: Player) -> Result<String, Refusal> {
    let purse = if player == Player::StandIn { Purse::Borrowed } else { Purse::Own };
    let action = seen
        .knowledge::<G>()
        .and_then(|knowledge| G::rule_of_thumb(&knowledge.sight(), &knowledge.legal(), purse))
        .ok_or_else(|| Refusal::new("not_your_turn", format!("{} has no move to make", seen.seat)))?;
    serde_json::to_string(&action).map_err(|error| Refusal::new("bad_move", error))
}
