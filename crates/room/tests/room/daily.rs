use mansfield_games::{Record, Seat, catalogue};
use mansfield_room::{Day, Failure, Mover, Opening, Refusal, RoomStatus, Unsupported};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::*;

const MIDNIGHT: i64 = 50_000_000;

fn draw_up_try(game: &str, player: Option<Uuid>) -> Result<Opening, Refusal> {
    let day = Day { name: "1814-05-09".to_owned(), ends_at: MIDNIGHT, secret: [7; 32] };
    Opening::of_daily(game, sitter(player, Some(1)), day, 0, catalogue(), new_ids())
}

/// At the player's first turn.
fn begin(game: &str) -> Table {
    let mut table = Table::of(draw_up_try(game, FANNY).unwrap());
    let_the_house_answer(&mut table);
    table
}

fn let_the_house_answer(table: &mut Table) {
    while !table.room.is_over() && !table.room.to_act().contains(Seat(0)) {
        assert_eq!(table.wait(), Some(Mover::House));
    }
}

fn finish(table: &mut Table) {
    while !table.room.is_over() {
        table.play();
        let_the_house_answer(table);
    }
}

#[test]
fn every_game_that_offers_one_can_be_played_to_a_result_whose_proof_holds() {
    for rules in mansfield_games::all() {
        if rules.describe().daily.is_none() {
            assert_eq!(draw_up_try(rules.name(), FANNY).err(), Some(Refusal::NoDailyDeal));
            continue;
        }
        let mut table = begin(rules.name());
        assert_eq!(table.look(FANNY)["daily"]["result"], Value::Null);
        finish(&mut table);
        let (scores, result) = (table.room.scores(), table.room.daily_result().unwrap());
        match rules.name() {
            "whist" => assert_eq!([result, 26 - result], scores[..2]),
            _ => assert!(result == scores[0] - scores[1] && result != 0),
        }
        assert_eq!(table.updates.last().unwrap()["daily"]["result"], result);
        assert!(table.debts.is_empty() && !table.room.is_rated());
        table.room.note_time(MIDNIGHT);
        let record = json!(table.room.record(&table.entries()).unwrap()).to_string();
        assert_eq!(Record::read(record.as_bytes()).unwrap().replay().unwrap().shuffle, Some("verified"));
    }
}

#[test]
fn nothing_is_shown_to_another_or_recorded_until_the_day_is_over() {
    let mut table = begin("cassino");
    assert_eq!(table.room.seen_for_advice(FANNY).err(), Some(Refusal::NoAdviceDaily));
    finish(&mut table);
    table.room.note_time(MIDNIGHT - 1);
    for viewer in [MARY, None] {
        assert_eq!(table.room.check_admitted(viewer, ""), Err(Refusal::NotSeated));
        assert!(!table.room.may_watch(viewer) && table.room.check_reopening(viewer).is_err());
    }
    assert_eq!(table.room.record(&table.entries()).err(), Some(Refusal::DayNotOver));
    assert_eq!(table.room.seat_for_review(FANNY, None), Err(Refusal::DayNotOver));

    table.room.note_time(MIDNIGHT);
    assert!(table.room.check_admitted(MARY, "").is_ok() && table.room.check_recorded().is_ok());
    table.reload(catalogue());
    assert_eq!(table.room.check_recorded(), Err(Refusal::DayNotOver));
}

#[test]
fn the_seat_waits_for_its_player_until_midnight_whatever_happens_and_no_longer() {
    let mut table = begin("cassino");
    assert_eq!(table.ask(|room| room.leaving(FANNY)), Ok(false));
    assert_eq!(table.ask(|room| room.pausing(FANNY, 5)), Err(Refusal::NotHost));
    assert_eq!(table.ask(|room| room.seeding(FANNY, "luck".into())), Err(Refusal::Started));
    table.room.renew_clock(MIDNIGHT - 1);
    table.room.move_deadline(MIDNIGHT + 5000, MIDNIGHT - 1);
    assert_eq!((table.room.deadline(), table.due_at()), (Some(MIDNIGHT), Some(MIDNIGHT)));
    assert!(table.room.awaited().is_empty());

    table.now = MIDNIGHT - 1;
    table.play();
    table.now = MIDNIGHT;
    let_the_house_answer(&mut table);
    let late = table.room.moving(Seat(0), Mover::Player, &table.look(FANNY)["legal"][0].to_string()).unwrap();
    assert_eq!(table.enact([late]), Err(Failure::Refused(Refusal::DayOver)));
    assert_eq!(table.wait(), None);
    assert_eq!((table.room.status(), table.room.daily_result()), (RoomStatus::Void, None));
}

#[test]
fn where_all_act_at_once_the_house_waits_for_the_player() {
    let mut table = begin("cribbage");
    assert_eq!((table.room.to_act().iter().count(), table.due_at()), (2, Some(MIDNIGHT)));
    table.play();
    assert_eq!(table.wait(), Some(Mover::House));
}

#[test]
fn a_release_that_lacks_the_feature_leaves_the_room_alone() {
    let mut table = begin("cassino");
    assert!(table.log[0].contains(r#""opened_needing":{"features":["terms","daily"]"#));
    table.edit_log(r#""daily"]"#, r#""weekly"]"#);
    assert_eq!(table.room.left_alone(), Some(&Unsupported::Feature("weekly".into())));
}
