//! Odds that can be calculated outright.

use mansfield_games::cribbage::{combinations, show_points};
use mansfield_games::{Card, Cards};

/// At Speculation, the chance that none of `higher` trumps, among `unseen` cards, is one of the
/// `hidden` that lie face down on the table.
pub fn best_trump_holds(higher: u8, hidden: u8, unseen: u8) -> f64 {
    choices(unseen.saturating_sub(hidden), higher) / choices(unseen, higher)
}

/// At Cribbage, what a hand scores on average, over every starter.
pub fn expected_hand(hand: Cards, unseen: Cards) -> f64 {
    let points = unseen.iter().map(|starter| f64::from(show_points(hand, starter, false)));
    points.sum::<f64>() / f64::from(unseen.len())
}

/// What a crib with these cards scores on average, over every way of filling it and every starter.
pub fn expected_crib(laid_away: Cards, unseen: Cards) -> f64 {
    let (count, wanted) = (f64::from(unseen.len()), 5 - laid_away.len());
    let in_suit = |card: Card| unseen.in_suit(card.suit()).len();
    let flushes = (laid_away.first().filter(|card| laid_away.in_suit(card.suit()) == laid_away))
        .map_or(0.0, |card| choices(in_suit(card), wanted));
    let own_nob: f64 = laid_away.in_rank(Card::KNAVE).iter().map(|knave| f64::from(in_suit(knave))).sum();
    let other_nob: f64 = unseen.in_rank(Card::KNAVE).iter().map(|knave| f64::from(in_suit(knave) - 1)).sum();
    (total_combinations(laid_away, wanted, unseen, Card::ACE) + 5.0 * flushes) / choices(unseen.len(), wanted)
        + (own_nob + f64::from(wanted - 1) * other_nob / (count - 1.0)) / count
}

/// The fifteens, pairs and runs of `cards`, summed over every way of adding `wanted` more of rank
/// `lowest` or above. Suits do not matter, so one choice of each rank stands for all.
fn total_combinations(cards: Cards, wanted: u8, unseen: Cards, lowest: u8) -> f64 {
    if wanted == 0 {
        return combinations(cards).into();
    }
    let mut total = 0.0;
    for rank in lowest..=Card::KING {
        let (of_rank, mut cards) = (unseen.in_rank(rank), cards);
        for (taken, card) in (1..=wanted).zip(of_rank) {
            cards = cards.with(card);
            total +=
                choices(of_rank.len(), taken) * total_combinations(cards, wanted - taken, unseen, rank + 1);
        }
    }
    total
}

/// The ways of choosing `taken` things from `among`.
fn choices(among: u8, taken: u8) -> f64 {
    (0..taken).map(|chosen| f64::from(among.saturating_sub(chosen)) / f64::from(chosen + 1)).product()
}
