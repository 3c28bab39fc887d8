use mansfield_bots::arena::Contestant;
use mansfield_bots::{Level, review};
use mansfield_games::{Seat, all};

use crate::support::Sitting;

/// Seat 0 draws to twenty, and is dealt `card`.
fn rash_draw(card: &str) -> Sitting {
    let mut sitting = Sitting::new("vingt-un", 2, 10, Some(r#"{"deals": 1}"#), 0);
    sitting.deal(&format!("KH QH 9C 8C {card}"));
    sitting.play(r#"{"type": "draw"}"#);
    sitting
}

#[test]
fn a_blunder_costs_the_same_whether_or_not_it_came_off() {
    let [lucky, unlucky] = ["AS", "5S"]
        .map(|card| review(&rash_draw(card).finish(Contestant::Thumb), Seat(0), 0).unwrap().mistakes);
    assert_eq!(serde_json::to_string(&lucky).unwrap(), serde_json::to_string(&unlucky).unwrap());
    let [mistake] = &lucky[..] else { panic!("{lucky:?}") };
    assert_eq!((mistake.index, mistake.deal, mistake.better.get()), (0, 0, r#"{"type":"stand"}"#));
    assert!(mistake.cost > 10.0 && mistake.sentence.contains("92% of the time"), "{mistake:?}");
}

#[test]
fn random_play_is_faulted_in_every_game_with_moves_that_could_have_been_made() {
    for rules in all() {
        let record = Sitting::usual(rules.name(), 2).finish(Contestant::Random);
        let mistakes = review(&record, Seat(1), 0).unwrap().mistakes;
        assert!((1..=5).contains(&mistakes.len()), "{}: {mistakes:?}", rules.name());
        assert!(mistakes.is_sorted_by(|one, next| one.cost >= next.cost));
        for mistake in mistakes {
            let mut amended = record.clone();
            amended.moves.truncate(mistake.index + 1);
            let made = &mut amended.moves[mistake.index];
            assert_eq!((made.seat, made.json.as_str()), (Seat(1), mistake.made.get()));
            made.json = mistake.better.get().into();
            amended.replay().unwrap();
        }
    }
}

#[test]
fn noise_is_not_reported_as_a_mistake() {
    for (game, seats, options) in [
        ("whist", 4, r#"{"variant": "short", "rubber": false}"#),
        ("cassino", 2, r#"{"target": 1}"#),
        ("commerce", 4, r#"{"deals": 3}"#),
    ] {
        let record = Sitting::new(game, seats, 10, Some(options), 4).finish(Contestant::House(Level::Sharp));
        let mistakes = review(&record, Seat(0), 9).unwrap().mistakes;
        assert!(mistakes.is_empty(), "{mistakes:?}");
    }
}

#[test]
fn a_very_long_match_is_sampled() {
    let record = Sitting::new("speculation", 4, 10, Some(r#"{"deals": 100}"#), 0).finish(Contestant::Thumb);
    let review = review(&record, Seat(0), 0).unwrap();
    assert!(review.moves > 400 && (200..=400).contains(&review.examined), "{review:?}");
}

#[test]
fn a_seat_that_was_not_at_the_table_is_refused() {
    assert_eq!(review(&rash_draw("AS").record, Seat(2), 0).unwrap_err().code, "bad_seats");
}
