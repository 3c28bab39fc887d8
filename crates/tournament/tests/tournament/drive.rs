//! The Whist drive.

use std::collections::HashMap;

use mansfield_api::tournaments::RoundOutcome;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::*;

fn drive(rounds: u32) -> Value {
    json!({"game": "whist", "format": "whist_drive", "rounds": rounds})
}

#[test]
fn the_worked_example() {
    let mut evening = Evening::started(drive(3), 12);
    let mut names = HashMap::<Uuid, String>::new();
    for (table, first) in evening.live().iter().zip([1, 3, 5]) {
        let labels =
            [format!("U{first}"), format!("U{}", first + 1), format!("D{first}"), format!("D{}", first + 1)];
        names.extend(table.players.iter().flatten().copied().zip(labels));
    }
    let seating = |evening: &Evening| {
        let name = |table: &[Option<Uuid>], seat: usize| names[&table[seat].unwrap()].clone();
        let line = |it: &[Option<Uuid>]| {
            format!("{} {} v {} {}", name(it, 0), name(it, 2), name(it, 1), name(it, 3))
        };
        Vec::from_iter(evening.live().iter().map(|table| line(&table.players)))
    };
    let play = |evening: &mut Evening, tricks: [i32; 3]| {
        evening
            .live()
            .iter()
            .zip(tricks)
            .for_each(|(table, it)| evening.report(table, Some(scores(4, it, 13 - it))));
        evening.wait(BREAK_MS);
    };
    play(&mut evening, [8, 5, 7]);
    assert_eq!(seating(&evening), ["U1 D3 v U6 D1", "U2 D4 v U4 D6", "U5 D2 v U3 D5"]);
    play(&mut evening, [6, 9, 4]);
    assert_eq!(seating(&evening), ["U5 D1 v U6 D6", "U2 D2 v U1 D4", "U4 D5 v U3 D3"]);

    let standings = evening.shown().standings;
    let row = |name: String| standings.iter().find(|row| names[&row.player.id] == name).unwrap();
    let totals = |way| Vec::from_iter((1..=6).map(|number| row(format!("{way}{number}")).points));
    assert_eq!((totals("U"), totals("D")), (vec![14, 14, 14, 12, 11, 13], vec![15, 9, 11, 17, 16, 10]));
    // With 14 tricks and one deal each, the three share fourth place.
    assert_eq!(
        ["D4", "D5", "D1", "U1", "U2", "U3", "U6"].map(|name| row(name.into()).place),
        [1, 2, 3, 4, 4, 4, 7]
    );
}

#[test]
fn trumps_go_hearts_clubs_diamonds_spades_and_round_again() {
    let terms = check(drive(6)).unwrap();
    let options =
        Vec::from_iter((1..=6).map(|round| serde_json::from_str::<Value>(terms.options_for(round)).unwrap()));
    assert_eq!(String::from_iter(options.iter().map(|it| it["trumps"].as_str().unwrap())), "HCDSHC");
    assert!(options.iter().all(|it| it["variant"] == "tricks" && it["deals"] == 1));
}

#[test]
fn level_tricks_are_parted_by_deals_won() {
    let mut evening = Evening::started(drive(2), 8);
    for tricks in [[7, 9], [7, 9]] {
        evening
            .live()
            .iter()
            .zip(tricks)
            .for_each(|(table, it)| evening.report(table, Some(scores(4, it, 13 - it))));
        evening.wait(BREAK_MS);
    }
    let ranks = Vec::from_iter(
        evening.shown().standings.iter().map(|row| (row.points, row.tie_breaks[0], row.place)),
    );
    assert_eq!(ranks[..3], [(18, 2, 1), (15, 1, 2), (14, 2, 3)]);
    assert!(ranks.is_sorted_by(|one, other| (one.0, one.1) >= (other.0, other.1)));
}

#[test]
fn a_latecomer_takes_a_house_players_place_with_six_for_each_deal_missed() {
    let mut evening = Evening::started(drive(4), 7);
    evening.finish_round();
    evening.enter(player(7)).unwrap();
    evening.finish_round();
    assert_eq!(Vec::from_iter(evening.live().iter().map(|it| it.players.iter().flatten().count())), [4, 4]);
    let row = evening.row(player(7));
    assert_eq!(
        (row.points, row.results[1].outcome, row.seat.unwrap().from_table),
        (12, RoundOutcome::Late, None)
    );
}

#[test]
fn a_latecomer_to_full_tables_begins_another() {
    let mut evening = Evening::started(drive(4), 4);
    evening.enter(player(4)).unwrap();
    evening.finish_round();
    assert_eq!(evening.table_of(player(4)).unwrap().players, [Some(player(4)), None, None, None]);
}

#[test]
fn the_house_is_spread_over_the_tables() {
    let people = |count| {
        Vec::from_iter(
            Evening::started(drive(1), count).live().iter().map(|it| it.players.iter().flatten().count()),
        )
    };
    assert_eq!(
        [people(2), people(5), people(9), people(14)],
        [vec![2], vec![3, 2], vec![3, 3, 3], vec![4, 4, 3, 3]]
    );
}

#[test]
fn between_rounds_each_is_shown_the_seat_that_the_notice_then_gives() {
    let mut evening = Evening::started(drive(2), 10);
    evening.live().iter().for_each(|table| evening.report(table, Some(scores(4, 4, 9))));
    let promised = evening.shown().standings;
    evening.wait(BREAK_MS);
    for row in promised {
        let (seat, notice) =
            (row.seat.unwrap(), evening.notices.iter().rfind(|it| it.player == row.player.id).unwrap());
        let about = &notice.about;
        assert_eq!((about.round, about.table, about.partner), (Some(2), Some(seat.table), seat.partner));
        assert_eq!(
            (about.from_table, about.room),
            (seat.from_table, evening.table_of(row.player.id).map(|it| it.room))
        );
        let step = if row.points == 9 {
            0
        } else if seat.moves_up {
            1
        } else {
            2
        };
        assert_eq!(seat.table, (seat.from_table.unwrap() - 1 + step) % 3 + 1);
    }
}

#[test]
fn a_no_show_takes_no_tricks_and_costs_their_partner_none() {
    let mut evening = Evening::started(drive(3), 4);
    let seats = evening.live()[0].players.clone();
    let (absent, partner) = (seats[2].unwrap(), seats[0].unwrap());
    evening.miss(absent);
    evening.wait(BREAK_MS);
    assert_eq!((evening.row(absent).points, evening.row(partner).points), (0, 9));
    assert!(evening.table_of(absent).is_none());
    evening.enter(absent).unwrap();
    evening.finish_round();
    assert_eq!((evening.live().len(), evening.row(absent).seat.unwrap().moves_up), (1, false));
}
