use mansfield_bots::{Player, advise, choose};
use mansfield_games::Seat;

use crate::support::Sitting;

/// Seat 0 is the eldest of seven, and hearts are trumps.
fn holding(hand: &str) -> Sitting {
    let others = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD 3H 4H 5H 6H 7H 8H";
    let mut sitting = Sitting::new("loo", 7, 10, None, 0);
    sitting.deal(&format!("{hand} {others} 2H"));
    sitting
}

#[test]
fn a_stand_in_stays_only_on_a_hand_that_cannot_be_looed() {
    for (hand, stays) in [("AH KH QH 2C 3C", false), ("JC 2C 3C AS AD", true), ("2C 3C 4C 5C 7C", true)] {
        let action = choose(&holding(hand).game.seen_by(Seat(0)), Player::StandIn, 0, 100).unwrap();
        assert_eq!(action.contains("stay"), stays, "{hand}");
    }
}

#[test]
fn advice_to_stay_names_the_trumps_and_the_risk_of_a_loo() {
    let best = advise(&holding("JC AH KH 2C 3C").game.seen_by(Seat(0)), 0).unwrap().moves.remove(0);
    let sentence = best.sentence;
    assert!(
        sentence.contains("you keep 3 trumps, headed by Pam.") && sentence.ends_with("looed 0% of the time."),
        "{sentence}"
    );
}
