use mansfield_bots::arena::Contestant;
use mansfield_bots::{Advice, Unit, advise};
use mansfield_games::cassino::Cassino;
use mansfield_games::{Game, Seat, Unheard, all};

use crate::support::Sitting;

fn advice(sitting: &Sitting) -> Advice {
    advise(&sitting.game.seen_by(sitting.game.to_act().first().unwrap()), 0).unwrap()
}

#[test]
fn advice_is_ordered_and_ready_to_post_in_every_game() {
    for rules in all() {
        let mut sitting = Sitting::usual(rules.name(), 5);
        for turn in 0..50 {
            if sitting.next().is_none() {
                break;
            }
            if turn % 7 != 0 {
                sitting.play_as(Contestant::Thumb);
                continue;
            }
            let Advice { moves, .. } = advice(&sitting);
            assert!((1..=3).contains(&moves.len()), "{moves:?}");
            assert!(moves.is_sorted_by(|one, next| one.worth >= next.worth), "{moves:?}");
            for suggestion in &moves {
                assert!(
                    suggestion.worth.is_finite() && !suggestion.sentence.contains("NaN"),
                    "{suggestion:?}"
                );
            }
            sitting.play(moves[turn % moves.len()].action.get());
        }
    }
}

#[test]
fn a_seat_that_is_not_to_act_is_refused() {
    let mut sitting = Sitting::usual("whist", 0);
    sitting.deal("");
    assert_eq!(advise(&sitting.game.seen_by(Seat(2)), 0).unwrap_err().code, "not_your_turn");
}

#[test]
fn a_holder_is_told_the_fair_price_of_a_trump() {
    let mut sitting = Sitting::new("speculation", 4, 10, Some(r#"{"variant": "austen"}"#), 0);
    sitting.deal("2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC QH");
    for action in [r#"{"type": "bid", "amount": 12}"#, r#"{"type": "pass"}"#, r#"{"type": "pass"}"#] {
        sitting.play(action);
    }
    let Advice { unit, moves } = advice(&sitting);
    assert_eq!((unit, moves[0].action.get()), (Unit::Fish, r#"{"type":"keep"}"#));
    assert_eq!(
        moves[0].sentence,
        "Refuse 12 fish: your queen holds 58% of the time, so it is worth 23 fish."
    );
}

#[test]
fn a_holder_who_has_seen_a_higher_trump_sells() {
    let mut sitting = Sitting::new("speculation", 2, 10, None, 0);
    sitting.deal("2C 3C 4C AH 6C 7C QH");
    sitting.play(r#"{"type": "bid", "amount": 1}"#);
    assert_eq!(
        advice(&sitting).moves[0].sentence,
        "Sell for 1 fish: you have the ace of hearts, so your queen is worth nothing to you."
    );
}

#[test]
fn a_dealer_who_faces_twenty_one_draws_to_twenty() {
    let mut sitting = Sitting::new("vingt-un", 2, 25, None, 0);
    sitting.deal("5C 6C KH QH TD");
    sitting.play(r#"{"type": "draw"}"#);
    // Four of the 49 unseen cards tie; any other loses the two stakes that standing does.
    let moves = advice(&sitting).moves;
    assert_eq!((moves[0].action.get(), moves[0].worth), (r#"{"type":"draw"}"#, -45.92));
    assert_eq!((moves[1].action.get(), moves[1].worth), (r#"{"type":"stand"}"#, -50.0));
}

#[test]
fn a_discard_keeps_the_fives_from_the_other_crib() {
    let mut sitting = Sitting::new("cribbage", 2, 10, Some(r#"{"variant": "six_card"}"#), 0);
    sitting.deal("5C 5H 5D JS 2C 9H");
    assert_eq!(advice(&sitting).moves[0].action.get(), r#"{"type":"discard","cards":["9H","2C"]}"#);
}

/// The lead in round points of the seat to act, by trying every order of play.
fn best_lead(game: &Cassino, seat: Seat) -> i32 {
    if game.to_act().is_empty() {
        let points = game.tallies().map(|tally| i32::from(tally.points));
        return points[seat.index()] - points[1 - seat.index()];
    }
    let mut legal = Vec::new();
    game.legal(seat, &mut legal);
    let lead = |action| {
        let mut game = *game;
        game.apply(seat, action, &mut Unheard);
        -best_lead(&game, seat.next(2))
    };
    legal.into_iter().map(lead).max().unwrap()
}

#[test]
fn the_last_cards_at_cassino_are_worth_what_trying_every_order_gives() {
    for seed in 0..8 {
        let mut sitting = Sitting::usual("cassino", seed);
        sitting.deal("");
        (0..40 + seed % 2).for_each(|_| sitting.play_as(Contestant::Thumb));
        let seat = sitting.next().unwrap();
        let game = sitting.game.seen_by(seat).knowledge::<Cassino>().unwrap().sample(&mut sitting.chance);
        let best = &advice(&sitting).moves[0];
        assert_eq!(best.worth, f64::from(best_lead(&game, seat)), "{best:?}");
    }
}
