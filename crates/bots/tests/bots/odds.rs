//! Calculated odds against brute force.

use mansfield_bots::advise;
use mansfield_bots::odds::{best_trump_holds, expected_crib};
use mansfield_games::cribbage::show_points;
use mansfield_games::{Card, Cards, Seat};

use crate::support::{Sitting, cards};

#[test]
fn the_chance_that_a_trump_holds_equals_a_count_of_every_deal() {
    for unseen in 1..=12_u8 {
        for (higher, hidden) in
            (0..=unseen).flat_map(|higher| (0..=unseen).map(move |hidden| (higher, hidden)))
        {
            let deals = (0..1_u32 << unseen).filter(|deal| deal.count_ones() == u32::from(hidden));
            let holding = deals.clone().filter(|deal| deal.trailing_zeros() >= higher.into());
            let counted = holding.count() as f64 / deals.count() as f64;
            assert!((best_trump_holds(higher, hidden, unseen) - counted).abs() < 1e-12);
        }
    }
}

/// Every set of three of these cards.
fn threes(among: Cards) -> impl Iterator<Item = [Card; 3]> {
    let after = move |card: Card| among.iter().filter(move |&other| other > card);
    among
        .iter()
        .flat_map(move |one| after(one).flat_map(move |two| after(two).map(move |three| [one, two, three])))
}

#[test]
fn the_advised_price_of_a_trump_equals_a_count_of_every_stack_that_could_beat_it() {
    let mut sitting = Sitting::new("speculation", 2, 1_000_000, None, 0);
    sitting.deal("2C 3C 4C 5C 6C 7C QH");
    sitting.play(r#"{"type": "bid", "amount": 5}"#);
    let seen = Cards::from(&cards("5C 6C 7C QH")[..]);
    // A bid is a twentieth as likely from a stack with a higher trump.
    let higher = cards("KH AH");
    let beats = |stack: &[Card; 3]| stack.iter().any(|card| higher.contains(card));
    let (beating, beaten): (Vec<_>, Vec<_>) = threes(Cards::ALL - seen).partition(beats);
    let price = 2e6 * beaten.len() as f64 / (beaten.len() as f64 + beating.len() as f64 / 20.0);
    let keep = &advise(&sitting.game.seen_by(Seat(1)), 0).unwrap().moves[0];
    assert!((keep.worth - price).abs() < 0.01, "{keep:?} against {price}");
}

#[test]
fn with_nobody_looking_the_advised_price_equals_a_count_of_the_cards_still_face_down() {
    let mut sitting = Sitting::new("speculation", 2, 1_000_000, None, 0);
    sitting.deal("2C 3C 4C 9H 6C 7C 2H");
    sitting.play(r#"{"type": "pass"}"#);
    (0..2).for_each(|_| sitting.play(r#"{"type": "turn"}"#));
    sitting.play(r#"{"type": "bid", "amount": 5}"#);
    let (unseen, higher) = (Cards::ALL - Cards::from(&cards("2H 2C 9H")[..]), cards("TH JH QH KH AH"));
    let (mut deals, mut holding) = (0.0, 0.0);
    for three in threes(unseen) {
        for fourth in unseen.iter().filter(|&card| card > three[2]) {
            deals += 1.0;
            holding += f64::from(!three.iter().chain([&fourth]).any(|card| higher.contains(card)));
        }
    }
    let keep = &advise(&sitting.game.seen_by(Seat(1)), 0).unwrap().moves[0];
    assert!((keep.worth - 2e6 * holding / deals).abs() < 0.01, "{keep:?}");
}

#[test]
fn the_expected_crib_equals_a_count_of_every_crib() {
    for hand in ["5H JH 2C 3C 9D KS", "JS JD 5C 5D 4H", "7C 8C JC AS AD AH"] {
        let hand = cards(hand);
        let (laid_away, unseen) = (Cards::from(&hand[..2]), Cards::ALL - Cards::from(&hand[..]));
        let scores: Vec<f64> = threes(unseen)
            .flat_map(|[one, two, three]| [(one, two, three), (two, three, one), (three, one, two)])
            .map(|(one, two, starter)| show_points(laid_away.with(one).with(two), starter, true).into())
            .collect();
        let counted = scores.iter().sum::<f64>() / scores.len() as f64;
        assert!((expected_crib(laid_away, unseen) - counted).abs() < 1e-9);
    }
}
