//! Sharing out the fees.

use mansfield_tournament::{Step, prizes::share};
use serde_json::json;

use crate::support::*;

#[test]
fn seventy_fish_pay_35_21_and_14_or_with_a_tie_for_second_35_18_and_17() {
    assert_eq!(share(70, &[1, 2, 3, 4, 5, 6, 7]), [35, 21, 14, 0, 0, 0, 0]);
    assert_eq!(share(70, &[1, 2, 2, 4, 5, 6, 7]), [35, 18, 17, 0, 0, 0, 0]);
}

#[test]
fn with_fewer_than_four_the_winner_takes_all() {
    assert_eq!(share(30, &[1, 2, 3]), [30, 0, 0]);
    assert_eq!(share(33, &[1, 1, 3]), [17, 16, 0]);
}

#[test]
fn a_tie_that_runs_past_third_shares_what_is_left() {
    assert_eq!(share(55, &[1, 2, 3, 3, 3]), [28, 16, 4, 4, 3]);
    assert_eq!(share(50, &[1; 5]), [10; 5]);
}

#[test]
fn a_pair_halves_its_prize_and_the_house_takes_none() {
    let whist = json!({"game": "whist", "format": "swiss", "rounds": 1, "entry_fee": 5});
    let mut evening = Evening::with(whist.clone(), 1);
    evening.enter_with(player(1), Some(player(2))).unwrap();
    evening.enter_with(player(2), Some(player(1))).unwrap();
    evening.ask(|it, now| it.start(now)).unwrap();
    let mut other_way = Evening { tournament: evening.tournament.clone(), ..Evening::with(whist, 0) };
    let prizes = |evening: &Evening| [0, 1, 2].map(|number| evening.row(player(number)).prize);
    evening.score(player(1), 10, 2);
    other_way.score(player(0), 10, 2);
    assert_eq!((prizes(&evening), prizes(&other_way)), ([0, 8, 7], [15, 0, 0]));
    assert_eq!((evening.row(player(1)).partner, evening.row(player(0)).partner), (Some(player(2)), None));
}

#[test]
fn no_purse_goes_home_before_the_prizes_are_paid_and_nobody_is_told_before_all_have() {
    let mut evening = Evening::started(swiss(1), 2);
    evening.tournament.report(evening.live()[0].room, Some(scores(2, 11, 3)), 0);
    evening.tournament.advance(0);
    assert!(
        matches!(&evening.tournament.steps()[..], [Step::Pay { purses, prizes }] if purses.len() == 2 && prizes[0].1 == 20)
    );
    assert!(evening.tournament.take_news().notices.is_empty());
    evening.wait(0);
    assert_eq!((evening.released().len(), evening.told(ORGANISER)), (2, vec!["tournament_finished"]));
}
