//! Draw to a fixed total, a little higher when an ace makes it safe; split aces and eights.

use mansfield_games::Card;
use mansfield_games::vingt_un::{Move, Sight, VingtUn, total};

use super::{Purse, RuleOfThumb};

const STAND_ON: u8 = 16;
const STAND_ON_SOFT: u8 = 18;

impl RuleOfThumb for VingtUn {
    fn rule_of_thumb(sight: &Sight, legal: &[Move], purse: Purse) -> Option<Move> {
        legal.first()?;
        // A split doubles what is at stake.
        let worth_splitting = purse == Purse::Own && matches!(sight.hand.first()?.rank(), Card::ACE | 8);
        let total = total(sight.hand);
        let soft = total != sight.hand.iter().map(Card::pips).sum::<u8>();
        Some(if worth_splitting && legal.contains(&Move::Split) {
            Move::Split
        } else if total < if soft { STAND_ON_SOFT } else { STAND_ON } && legal.contains(&Move::Draw) {
            Move::Draw
        } else {
            Move::Stand
        })
    }
}
