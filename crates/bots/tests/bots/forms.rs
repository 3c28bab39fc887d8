//! The house at tables that are not a game's usual one.

use mansfield_bots::arena::Contestant;
use mansfield_bots::odds::expected_crib;
use mansfield_bots::{Level, Player, advise, choose, review};
use mansfield_games::cribbage::show_points;
use mansfield_games::{Cards, Seat};

use crate::support::{Sitting, cards};

#[test]
fn every_level_the_adviser_and_the_review_see_a_match_of_each_form_to_its_end() {
    for (game, seats, options) in [
        ("cribbage", 3, "{}"),
        ("cribbage", 4, "{}"),
        ("whist", 4, r#"{"variant": "tricks"}"#),
        ("whist", 4, r#"{"variant": "tricks", "trumps": "D", "deals": 2}"#),
        ("modern-casino", 3, r#"{"variant": "royal", "target": 1}"#),
        ("piquet", 2, r#"{"variant": "rubicon"}"#),
    ] {
        let mut sitting = Sitting::new(game, seats, 10, Some(options), 3);
        while let Some(seat) = sitting.next() {
            let (seen, turn) = (sitting.game.seen_by(seat), sitting.record.moves.len());
            match Level::ALL.get(turn % 17) {
                Some(&level) => sitting.play(&choose(&seen, Player::House(level), 0, 20).unwrap()),
                None if turn % 17 == 3 => sitting.play(advise(&seen, 0).unwrap().moves[0].action.get()),
                None => sitting.play_as(Contestant::Random),
            }
        }
        assert!(review(&sitting.record, Seat(seats - 1), 0).unwrap().examined > 10, "{game} {options}");
    }
}

#[test]
fn a_crib_with_one_known_card_averages_what_counting_every_crib_gives() {
    let unseen = cards("AH 2H 3H 4H 5H 6S JS 5S TD JD 5C QC KH");
    for laid_away in cards("JH 5D").into_iter().map(Cards::of) {
        let mut points = Vec::new();
        for choice in (0..1u32 << unseen.len()).filter(|choice| choice.count_ones() == 3) {
            let others: Cards =
                (0..unseen.len()).filter(|at| choice >> at & 1 == 1).map(|at| unseen[at]).collect();
            let starters = Cards::from(&unseen[..]) - others;
            points.extend(
                starters.iter().map(|starter| f64::from(show_points(laid_away | others, starter, true))),
            );
        }
        let mean = points.iter().sum::<f64>() / points.len() as f64;
        assert!((expected_crib(laid_away, unseen[..].into()) - mean).abs() < 1e-9, "{laid_away}");
    }
}
