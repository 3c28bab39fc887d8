//! A tournament's room does not wait long for someone who has not come.

use mansfield_api::tournaments::Fixture;
use mansfield_games::catalogue;
use mansfield_room::{Mover, Request};
use uuid::Uuid;

use crate::support::*;

fn table(turn_seconds: u32) -> Table {
    let request = Request {
        guests: vec![sitter(EDMUND, None)],
        turn_seconds: Some(turn_seconds),
        ..request("cassino", 2)
    };
    let fixture = Fixture { id: Uuid::from_u128(5), round: 1, table: 1 };
    Table::of(draw_up(request, catalogue()).unwrap().organised(Some(fixture), None))
}

#[test]
fn a_no_show_holds_up_a_long_clock_for_two_minutes_and_no_more() {
    let mut table = table(1800);
    table.play();
    let absent = table.whose_turn();
    assert_eq!((table.wait(), table.now), (Some(Mover::Clock), 120_000));
    assert_eq!(table.due_at(), Some(120_000 + 1_800_000), "whoever has come has the whole clock");
    table.play();
    assert_eq!((table.wait(), table.now), (Some(Mover::House), 120_000 + BOT_DELAY_MS));

    table.reload(catalogue());
    let no_shows = Vec::from_iter(table.room.people().filter(|it| it.no_show).map(|it| Some(it.sitter.id)));
    assert_eq!(no_shows, [absent]);
}

#[test]
fn a_short_clock_is_not_lengthened_nor_a_slow_one_cut() {
    assert_eq!([30, 3600].map(|seconds| table(seconds).due_at()), [Some(30_000), Some(3_600_000)]);
}

#[test]
fn a_later_turn_that_runs_out_makes_no_no_show() {
    let mut table = table(60);
    table.play();
    table.play();
    assert_eq!(table.wait(), Some(Mover::Clock));
    assert!(table.room.people().all(|player| !player.no_show && !player.played_by_house));
}

#[test]
fn an_older_release_leaves_it_alone() {
    assert!(table(60).log[0].contains(r#""opened_needing":{"features":["tournament"]"#));
}
