//! Call whenever it is allowed, and lead trumps from length.

use mansfield_games::trick::Ranking;
use mansfield_games::whist::{Move, Sight, Whist, partner};
use mansfield_games::{Cards, Seats};

use super::tricks::choose_card;
use super::{Purse, RuleOfThumb};

impl RuleOfThumb for Whist {
    fn rule_of_thumb(sight: &Sight, legal: &[Move], _: Purse) -> Option<Move> {
        let mut playable = Cards::NONE;
        for &action in legal {
            let Move::Play { card } = action else { return Some(Move::Call) };
            playable = playable.with(card);
        }
        let (tricks, trumps) = (&sight.tricks, sight.trumps.trumps());
        let long_in_trumps = 2 * (tricks.hand & trumps).len() > (tricks.unseen & trumps).len();
        let friends = Seats::of(partner(tricks.seat));
        choose_card(tricks, sight.trumps, playable, friends, long_in_trumps).map(|card| Move::Play { card })
    }
}
