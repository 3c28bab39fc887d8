//! What Whist and Quadrille share.

use mansfield_games::trick::{Ranking, TricksSight};
use mansfield_games::{Card, Cards};

/// Keeps the cards that are worth weighing.
pub fn shortlist<M: Copy>(
    moves: &mut Vec<M>,
    sight: &TricksSight,
    ranking: impl Ranking,
    card_of: impl Fn(M) -> Option<Card>,
) {
    drop_wasteful(moves, sight, ranking, &card_of);
    drop_equals(moves, sight, ranking, card_of);
}

/// Drops each card that does no more for this trick than a lower one of its suit. Such a card is now and then right, to
/// unblock, but a search picks it far more often by noise.
fn drop_wasteful<M: Copy>(
    moves: &mut Vec<M>,
    sight: &TricksSight,
    ranking: impl Ranking,
    card_of: impl Fn(M) -> Option<Card>,
) {
    let Some(best) = sight.trick.winning(ranking) else { return };
    let playable: Cards = moves.iter().filter_map(|&action| card_of(action)).collect();
    let (wins, is_last) = (|card| ranking.beats(card, best.card), sight.trick.cards().len() == 3);
    let is_wasteful = |card: Card| {
        let mut lower = (playable & ranking.suit_of(card)).iter().filter(|&other| ranking.beats(card, other));
        lower.any(|other| !wins(card) || is_last && wins(other))
    };
    moves.retain(|&action| !card_of(action).is_some_and(is_wasteful));
}

/// Drops each move whose card is as good as an earlier move's, because no card still in play ranks
/// between them.
fn drop_equals<M: Copy>(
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
