//! What Whist and Quadrille share.

use mansfield_games::trick::{Ranking, TricksSight};
use mansfield_games::{Card, Cards};

/// Drops each move whose card is as good as an earlier move's, because no card still in play ranks
/// between them.
pub fn drop_equals<M: Copy>(
    moves: &mut Vec<M>,
    sight: &TricksSight,
    ranking: impl Ranking,
    card_of: impl Fn(M) -> Option<Card>,
) {
    let in_play = sight.unseen | Cards::from(sight.trick.cards());
    let standing = |card: Card| {
        let suit = ranking.suit_of(card);
        (suit, (in_play & suit).iter().filter(|&other| ranking.beats(other, card)).count())
    };
    let mut met = Vec::new();
    moves.retain(|&action| {
        let Some(standing) = card_of(action).map(standing) else { return true };
        let fresh = !met.contains(&standing);
        met.push(standing);
        fresh
    });
}
