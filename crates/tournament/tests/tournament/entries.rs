//! Entering, coming late, not showing, withdrawing, and what an organiser may do about it.

use mansfield_api::tournaments::{EntrantStatus, RoundOutcome, TournamentStatus};
use mansfield_tournament::{Answer, Refusal, Step, Tournament};
use serde_json::json;
use uuid::Uuid;

use crate::support::*;

#[test]
fn late_entry_is_open_while_at_most_half_the_rounds_have_begun_and_missed_rounds_score_nothing() {
    let mut evening = Evening::started(swiss(4), 4);
    evening.finish_round();
    evening.enter(player(4)).unwrap();
    evening.finish_round();
    assert_eq!(evening.enter(player(5)), Err(Refusal::EntryClosed));
    let late = evening.row(player(4)).results;
    assert_eq!(
        Vec::from_iter(late[..2].iter().map(|it| (it.outcome, it.points))),
        [(RoundOutcome::Late, 0); 2]
    );
    assert_ne!(late[2].outcome, RoundOutcome::Late);
    for format in ["knockout", "round_robin"] {
        let mut evening = Evening::started(json!({"game": "cassino", "seats": 2, "format": format}), 8);
        assert_eq!(evening.enter(player(8)), Err(Refusal::EntryClosed));
    }
}

#[test]
fn a_change_that_races_the_pairing_falls_wholly_on_one_side_of_it() {
    let mut evening =
        Evening::with(json!({"game": "cassino", "seats": 2, "format": "knockout", "entry_fee": 10}), 3);
    // One fee is still on its way to the ledger, and another on its way back, as the round is paired.
    evening.tournament.enter(player(3), None, 0, Uuid::new_v4(), 0).unwrap();
    evening.tournament.withdraw(player(2)).unwrap();
    evening.ask(Tournament::start).unwrap();
    assert_eq!(evening.live()[0].players, [Some(player(0)), Some(player(1))]);
    assert_eq!((evening.released(), evening.shown().prize_fund), (vec![player(3), player(2)], 20));

    // Once paired, a withdrawal changes neither the table nor the fund.
    evening.ask(|it, _| it.withdraw(player(1))).unwrap();
    assert_eq!((evening.live()[0].players[1], evening.shown().prize_fund), (Some(player(1)), 20));
}

#[test]
fn a_fee_that_is_refused_leaves_no_entry() {
    let mut tournament = Evening::with(swiss(1), 0).tournament;
    tournament.enter(player(0), None, 0, Uuid::new_v4(), 0).unwrap();
    tournament.hear(&tournament.steps()[0], Answer::Refused, 0);
    tournament.advance(0);
    assert!(tournament.entries().is_empty() && tournament.steps().is_empty());
}

#[test]
fn a_no_show_loses_and_is_left_out_until_they_ask_to_come_back() {
    let (mut evening, absent) = (Evening::started(swiss(3), 4), player(0));
    let opponent =
        evening.table_of(absent).unwrap().players.into_iter().flatten().find(|it| *it != absent).unwrap();
    evening.miss(absent);
    evening.finish_round();
    assert_eq!((evening.row(absent).points, evening.row(opponent).results[0].points), (0, 2));
    assert_eq!(
        (evening.row(absent).status, evening.table_of(absent).is_none()),
        (EntrantStatus::Absent, true)
    );
    assert_eq!(evening.told(absent), ["tournament_round", "tournament_missed"]);
    evening.enter(absent).unwrap();
    evening.finish_round();
    assert!(evening.table_of(absent).is_some());
    assert_eq!(evening.steps.iter().filter(|step| step.is_for(absent)).count(), 1, "one fee is held");
}

#[test]
fn a_no_show_who_asks_before_the_match_is_over_misses_no_round() {
    let mut evening = Evening::started(swiss(2), 2);
    evening.enter(player(0)).unwrap();
    evening.miss(player(0));
    evening.wait(BREAK_MS);
    assert!(evening.table_of(player(0)).is_some());
}

#[test]
fn the_house_partners_the_one_of_a_pair_who_is_left() {
    let mut evening = Evening::started(json!({"game": "whist", "format": "swiss", "rounds": 2}), 4);
    let partner = evening.row(player(0)).partner.unwrap();
    evening.miss(player(0));
    evening.wait(BREAK_MS);
    assert_eq!(
        (evening.table_of(partner).unwrap().players.iter().flatten().count(), evening.row(partner).points),
        (3, 0)
    );
}

#[test]
fn only_those_who_name_each_other_are_sure_to_be_a_pair() {
    let mut evening = Evening::with(json!({"game": "whist", "format": "swiss"}), 6);
    for (one, other) in [(0, 5), (5, 0), (1, 5), (2, 77)] {
        evening.enter_with(player(one), Some(player(other))).unwrap();
    }
    evening.ask(Tournament::start).unwrap();
    assert_eq!(evening.row(player(5)).partner, Some(player(0)));
    for row in evening.shown().standings {
        assert_eq!(evening.row(row.partner.unwrap()).partner, Some(row.player.id));
    }
    assert_eq!(Evening::with(swiss(1), 1).enter_with(player(1), Some(player(0))), Err(Refusal::NoPairs));
}

#[test]
fn a_removed_entrant_is_repaid_and_stays_out() {
    let mut evening = Evening::started(swiss(2), 4);
    evening.ask(|it, _| it.remove(Some(ORGANISER), player(0))).unwrap();
    assert_eq!((evening.released(), evening.enter(player(0))), (vec![player(0)], Err(Refusal::Removed)));
    evening.finish();
    let prizes = Vec::from_iter(evening.shown().standings.iter().map(|row| row.prize));
    assert_eq!((prizes.len(), prizes.iter().sum::<i64>()), (3, 30));
}

#[test]
fn cancelling_returns_every_fee_and_voids_the_rooms() {
    let mut evening = Evening::started(swiss(2), 4);
    evening.ask(|it, now| it.cancel(Some(ORGANISER), "Rain.", false, now)).unwrap();
    let voids = evening.steps.iter().filter(|step| matches!(step, Step::Void { .. })).count();
    assert_eq!((evening.released().len(), voids, evening.tournament.heading().is_settled()), (4, 2, true));
    assert_eq!(evening.told(player(3)), ["tournament_round", "tournament_cancelled"]);
}

#[test]
fn an_organiser_who_has_entered_can_neither_cancel_nor_remove_once_round_1_is_over() {
    let mut evening = Evening::started(swiss(3), 4);
    let (playing, watching) = (Some(player(0)), Some(ORGANISER));
    assert_eq!(evening.tournament.check_may_cancel(playing), Ok(()));
    evening.live().iter().for_each(|table| evening.report(table, Some(scores(2, 8, 5))));
    evening.ask(|it, _| it.withdraw(player(0))).unwrap();
    assert_eq!(evening.ask(|it, now| it.cancel(playing, "", false, now)), Err(Refusal::OrganiserEntered));
    assert_eq!(evening.ask(|it, _| it.remove(playing, player(1))), Err(Refusal::OrganiserEntered));
    evening.ask(|it, now| it.cancel(watching, "", false, now)).unwrap();
    assert_eq!(evening.shown().summary.status, TournamentStatus::Cancelled);
}

#[test]
fn a_round_robin_takes_fifty() {
    let mut evening = Evening::with(json!({"game": "cassino", "seats": 2, "format": "round_robin"}), 50);
    assert_eq!((evening.enter(player(50)), evening.shown().summary.rounds), (Err(Refusal::Full(50)), 49));
}
