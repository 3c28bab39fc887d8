//! Keep the cards that already score most, and peg what can be pegged without leaving 5 or 21.

use mansfield_games::cribbage::{Cribbage, Move, Sight, combinations};
use mansfield_games::{Card, Cards};

use super::{Purse, RuleOfThumb};

/// Merits are in tenths of a point.
const POINT: i32 = 10;

impl RuleOfThumb for Cribbage {
    fn rule_of_thumb(sight: &Sight, legal: &[Move], _: Purse) -> Option<Move> {
        legal.iter().copied().max_by_key(|action| match *action {
            Move::Discard { cards } => {
                promise(sight.hand - cards) + if sight.dealing { promise(cards) } else { -promise(cards) }
            }
            Move::Play { card } => pegging(sight, card),
        })
    }
}

/// What cards score as they are, with a little for fives and neighbours, which a starter often helps.
fn promise(cards: Cards) -> i32 {
    let ranks = cards.rank_bits();
    let neighbours = (ranks & ranks >> 1).count_ones() as i32;
    POINT * i32::from(combinations(cards)) + 8 * i32::from(cards.in_rank(5).len()) + 4 * neighbours
}

fn pegging(sight: &Sight, card: Card) -> i32 {
    let count = sight.count.with(card);
    // Four ranks in thirteen count ten, and would make 15 or 31; nothing makes 15 from under 5.
    let safety = match count.total() {
        5 | 21 => -7,
        0..5 => 3,
        6..15 | 22..31 => -1,
        _ => 1,
    };
    POINT * i32::from(count.points()) + safety + i32::from(card.pips()) / 4
}
