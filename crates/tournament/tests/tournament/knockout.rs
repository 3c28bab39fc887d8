//! The knock-out.

use mansfield_api::tournaments::EntrantStatus;
use mansfield_tournament::{knockout, limits::MOST_ROOMS_FOR_A_TIE};
use serde_json::{Value, json};

use crate::support::*;

fn cup() -> Value {
    json!({"game": "cassino", "seats": 2, "format": "knockout", "entry_fee": 10})
}

#[test]
fn the_best_two_can_meet_only_in_the_final_and_byes_go_to_the_highest() {
    assert_eq!(knockout::first_round(2), [(0, Some(1))]);
    assert_eq!(knockout::first_round(6), [(0, None), (3, Some(4)), (1, None), (2, Some(5))]);
    let evening = Evening::started(cup(), 6);
    let shown = evening.shown();
    assert_eq!((shown.summary.rounds, &shown.bracket[0][0].sides), (3, &vec![vec![player(0)], vec![]]));
    assert_eq!((shown.bracket[0][2].winner, evening.told(player(1))), (Some(0), vec!["tournament_bye"]));
    assert_eq!(evening.live()[1].players, [Some(player(2)), Some(player(5))]);
}

#[test]
fn beaten_semi_finalists_share_third() {
    let mut evening = Evening::started(cup(), 7);
    evening.score(player(6), 11, 3);
    evening.finish();
    let rows =
        Vec::from_iter(evening.shown().standings.iter().map(|row| (row.player.id, row.place, row.prize)));
    let expected = [(0, 1, 35), (2, 2, 21), (3, 3, 7), (6, 3, 7), (1, 5, 0), (4, 5, 0), (5, 5, 0)];
    assert_eq!(rows, expected.map(|(number, place, prize)| (player(number), place, prize)));
    assert_eq!(
        [0, 2].map(|it| evening.row(player(it)).status),
        [EntrantStatus::Present, EntrantStatus::KnockedOut]
    );
}

#[test]
fn a_drawn_match_is_played_again() {
    let mut evening = Evening::started(cup(), 2);
    let first = evening.live()[0].room;
    evening.score(player(1), 5, 5);
    assert_ne!(evening.live()[0].room, first);
    evening.score(player(1), 6, 5);
    assert_eq!((evening.row(player(1)).prize, evening.told(player(1)).len()), (20, 3));
}

#[test]
fn a_tie_that_is_never_decided_goes_to_the_higher_seed() {
    let mut evening = Evening::started(cup(), 2);
    (0..MOST_ROOMS_FOR_A_TIE).for_each(|_| evening.score(player(1), 5, 5));
    assert_eq!(evening.row(player(0)).prize, 20);
}
