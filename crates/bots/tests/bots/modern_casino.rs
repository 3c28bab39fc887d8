use mansfield_bots::{advise, review};
use mansfield_games::Seat;

use crate::support::Sitting;

/// The two hands, then the table.
fn dealt(cards: &str) -> Sitting {
    let mut sitting = Sitting::usual("modern-casino", 0);
    sitting.deal(cards);
    sitting
}

fn assert_advised(sitting: &Sitting, beginning: &str) {
    let advice = advise(&sitting.game.seen_by(sitting.game.to_act().first().unwrap()), 0).unwrap();
    assert!(advice.moves.iter().any(|advised| advised.sentence.starts_with(beginning)), "{advice:?}");
}

#[test]
fn a_build_is_explained_by_the_card_that_will_take_it_and_what_that_wins() {
    assert_advised(
        &dealt("AC TD KH QH 2H 3H 4H 5H 9C JC JD JS"),
        "Build 10 with the ace of clubs on the nine of clubs: you keep the ten of diamonds to take it, which \
         would win 3 cards, with 3 points for the ten of diamonds and the ace of clubs. An opponent takes it",
    );
}

#[test]
fn a_build_on_the_table_is_named_by_its_number() {
    let mut sitting = dealt("AC 6D KH QH 3H 9H KD QD 5C JC JD JS");
    sitting.play(r#"{"type": "build", "card": "AC", "value": 6, "with": ["5C"]}"#);
    assert_advised(
        &sitting,
        "Raise the build of 6 to 9 with the three of hearts: you keep the nine of hearts",
    );
    sitting.play(r#"{"type": "trail", "card": "KD"}"#);
    assert_advised(&sitting, "Take the build of 6 with the six of diamonds: that wins 3 cards, with 1 point");
}

#[test]
fn a_review_faults_trailing_the_ten_of_diamonds_past_a_sweep() {
    let mut sitting = dealt("TD 3C KH QH 2H 3H 4H 5H AC 9C 2S 8C");
    sitting.play(r#"{"type": "trail", "card": "TD"}"#);
    let mistake = &review(&sitting.record, Seat(0), 0).unwrap().mistakes[0];
    assert!(mistake.cost > 4.0 && mistake.sentence.contains("and sweeps the table"), "{mistake:?}");
}
